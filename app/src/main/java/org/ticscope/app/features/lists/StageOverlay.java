package org.ticscope.app.features.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.ListStage;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.probe.EventKind;

/** Pads, patrol paths, the routes being walked, messages and soft locks. A run with none of them shows nothing. */
final class StageOverlay extends Overlay {
    private static final int MESSAGE_TICS = 70;
    private static final int MOST_ROUTES = 40;

    StageOverlay() {
        super(
                "lists",
                "Pads and routes",
                "The pads, patrol paths, routes and messages of AI lists.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.EXTENSION, Symbol.DIAMOND, "Pad"),
                        new LegendEntry(Ink.EXTENSION, Symbol.DASHES, "Patrol path"),
                        LegendEntry.of(Ink.PATH, "Planned route")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        AiLists lists = AiLists.in(world);
        Movement movement = world.extensions.find(Movement.class);
        // Pads would only clutter the names of places, where minds alone decide.
        boolean onlyOtherBrains = lists.reason().isEmpty()
                && Brain.allIn(world).stream().anyMatch(brain -> !brain.reason().isEmpty());
        if (movement == null && (onlyOtherBrains || world.extensions.find(AiLists.class) == null)) {
            return Sketch.NOTHING;
        }
        List<List<Spot>> routes = new ArrayList<>();
        List<Mobj> locked = new ArrayList<>();
        for (Mobj mobj : world.level.thinkers.mobjs()) {
            Chr chr = lists.character(mobj.id);
            Route route = chr != null && chr.saved() != null
                    ? chr.route()
                    : movement == null ? null : movement.routeOf(mobj.id);
            if (route != null
                    && mobj.health > 0
                    && (routes.size() < MOST_ROUTES || mobj.id == view.selectedThinker())) {
                routes.add(Spots.from(Spot.of(mobj), route.corners()));
            }
            if (chr != null && !chr.lockedLoop().isEmpty()) {
                locked.add(mobj);
            }
        }
        Map<Integer, String> speech = new TreeMap<>();
        lists.messages().stream()
                .filter(message -> message.shown() && world.tic - message.tic() < MESSAGE_TICS)
                .forEach(message -> speech.put(message.runner(), message.text()));
        Sketch search = realSearch(frame);
        return new Shown(world, lists.stage(), routes, locked, speech, search == null ? Sketch.NOTHING : search);
    }

    /** The search that the cursor is inside, as far as it has got. */
    static @Nullable SearchSketch realSearch(Frame frame) {
        TicRecording recording = frame.recording();
        if (recording == null || frame.cursor().step() >= recording.size()) {
            return null;
        }
        int now = frame.cursor().step();
        int search = recording.topic(now) == PathTopic.SEARCH && recording.kind(now) == EventKind.ENTER
                ? now
                : recording.parent(now);
        if (search == TicRecording.NONE || recording.topic(search) != PathTopic.SEARCH) {
            return null;
        }
        var log = new SearchLog();
        recording.playTo(log, search, now);
        return new SearchSketch(log, log.closedCount);
    }

    private record Shown(
            World world,
            ListStage stage,
            List<List<Spot>> routes,
            List<Mobj> locked,
            Map<Integer, String> speech,
            Sketch search)
            implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            for (int path : stage.paths().keySet()) {
                List<Spot> stops = stage.placesOf(path);
                for (int i = 0; i < stops.size(); i++) {
                    Spot next = stops.get((i + 1) % stops.size());
                    map.line(
                            Spots.x(stops.get(i)),
                            Spots.y(stops.get(i)),
                            Spots.x(next),
                            Spots.y(next),
                            map.dashed(Ink.EXTENSION, 1.2).alpha(0.7));
                }
            }
            search.drawUnder(map);
            routes.forEach(route -> Spots.path(map, route, map.dotted(Ink.PATH, 2)));
            stage.pads()
                    .values()
                    .forEach(pad ->
                            map.symbol(Symbol.DIAMOND, Spots.x(pad), Spots.y(pad), 5, map.colour(Ink.EXTENSION)));
        }

        @Override
        public void draw(MapPainter map) {
            search.draw(map);
            int row = 0;
            for (Map.Entry<Integer, String> said : speech.entrySet()) {
                Mobj speaker = said.getKey() > 0 ? world.level.mobj(said.getKey()) : null;
                if (speaker != null) {
                    map.label("“" + said.getValue() + "”", speaker, Ink.TEXT);
                } else {
                    map.label(
                            said.getValue(), map.viewport().x(), map.viewport().mapY(48 + 24 * row++), Ink.TEXT);
                }
            }
            for (Mobj mobj : locked) {
                map.ring(mobj, map.dashed(Ink.FAIL, 2));
                map.label("soft-locked", mobj, Ink.FAIL);
            }
            stage.pads()
                    .forEach((number, pad) -> map.label("pad " + number, Spots.x(pad), Spots.y(pad), Ink.EXTENSION));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return stage.pads().entrySet().stream()
                    .filter(pad -> Spots.isNear(pad.getValue(), x, y, reach))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .map(pad -> "Pad " + pad + ": a point that AI lists can name."
                            + stage.paths().entrySet().stream()
                                    .filter(path -> path.getValue().contains(pad))
                                    .map(path -> " It is on path " + path.getKey() + ".")
                                    .collect(Collectors.joining()))
                    .orElse(search.explain(x, y, reach, subject));
        }
    }
}
