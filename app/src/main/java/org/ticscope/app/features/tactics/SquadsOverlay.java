package org.ticscope.app.features.tactics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.calls.CallValues;
import org.ticscope.sim.extension.mind.tactics.Blackboards;
import org.ticscope.sim.extension.mind.tactics.Blackboards.Posting;
import org.ticscope.sim.extension.mind.tactics.Mail;
import org.ticscope.sim.extension.mind.tactics.Squads;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** One monster's squad: its members, its blackboard, and the messages of the last second. */
final class SquadsOverlay extends Overlay {
    private static final int MOST_MEMBERS = 40;
    private static final int MOST_ROWS = 8;
    private static final int MOST_MESSAGES = 8;

    SquadsOverlay() {
        super(
                "squad",
                "Squad",
                "A monster's squad, with its roles, blackboard and messages.",
                Switch.MENU,
                List.of(
                        new LegendEntry(Ink.EXTENSION, Symbol.DOTS, "To the leader"),
                        new LegendEntry(Ink.EXTENSION, Symbol.DIAMOND, "Shared place"),
                        new LegendEntry(Ink.SOUND, Symbol.DASHES, "Message, to the place it is about")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Featured featured = Featured.in(frame, view, seat -> true);
        if (featured == null || featured.seat() == null) {
            return map -> new Plot(map).notes(Ink.EXTENSION, List.of("Only monsters with minds have squads"));
        }
        Minds minds = Minds.in(world);
        String name = Squads.nameOf(featured.seat());
        Set<List<Object>> said = new HashSet<>();
        List<Mail.Sent> messages = Mail.in(minds).batches().stream()
                .filter(batch -> world.level.time - batch.time() <= Mail.TICS_KEPT)
                .flatMap(batch -> batch.messages().stream())
                .filter(sent -> sent.squad().equals(name) || sent.listener() == featured.mobj().id)
                .filter(sent -> said.add(List.of(sent.sender(), sent.text())))
                .limit(MOST_MESSAGES)
                .toList();
        return new Team(
                world,
                name,
                Squads.of(world).named(name),
                Blackboards.in(minds).postings().of(name),
                messages);
    }

    private record Team(
            World world, String name, List<Integer> members, Map<String, Posting> board, List<Mail.Sent> messages)
            implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            List<Mobj> mobjs = members.stream()
                    .limit(MOST_MEMBERS)
                    .map(world.level::mobj)
                    .filter(Objects::nonNull)
                    .toList();
            mobjs.stream().skip(1).forEach(mobj -> map.line(mobj, mobjs.get(0), map.dotted(Ink.EXTENSION, 1.5)));
            mobjs.forEach(mobj -> map.ring(mobj, map.pen(Ink.EXTENSION, 1.5)));
        }

        @Override
        public void draw(MapPainter map) {
            var plot = new Plot(map);
            Map<Integer, String> titles = new TreeMap<>(Map.of(members.get(0), "leader"));
            board.forEach((key, posting) -> {
                if (posting.value() instanceof Point place) {
                    plot.mark(place, Symbol.DIAMOND, 6, Ink.EXTENSION);
                    plot.label(key, place, Ink.EXTENSION);
                } else if (posting.value() instanceof Blackboards.Claim && isMember(posting.writer())) {
                    titles.merge(posting.writer(), key, (one, other) -> one + ", " + other);
                }
            });
            titles.forEach((id, title) ->
                    Optional.ofNullable(world.level.mobj(id)).ifPresent(mobj -> map.label(title, mobj, Ink.EXTENSION)));
            for (Mail.Sent sent : messages) {
                Mobj sender = world.level.mobj(sent.sender());
                if (sender != null) {
                    map.arrow(
                            Focus.x(sender),
                            Focus.y(sender),
                            sent.place().x(),
                            sent.place().y(),
                            map.dashed(Ink.SOUND, 1.5));
                    map.label("“" + sent.text() + "”", sender, Ink.SOUND);
                }
            }
        }

        private boolean isMember(int mobj) {
            return Collections.binarySearch(members, mobj) >= 0;
        }

        @Override
        public void drawOnTop(MapPainter map) {
            List<String> lines =
                    new ArrayList<>(List.of("Squad " + name + ": " + English.count(members.size(), "member")));
            board.entrySet().stream()
                    .limit(MOST_ROWS)
                    .forEach(entry -> lines.add(entry.getKey() + ": " + inWords(entry.getValue())));
            if (board.size() > MOST_ROWS) {
                lines.add("and " + (board.size() - MOST_ROWS) + " more");
            }
            new Plot(map).notes(Ink.EXTENSION, lines);
        }

        private String inWords(Posting posting) {
            if (posting.value() instanceof Blackboards.Claim) {
                return isMember(posting.writer()) ? OverlayPhrases.name(world, posting.writer()) : "free";
            }
            return CallValues.text(posting.value());
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return board.entrySet().stream()
                    .filter(entry -> entry.getValue().value() instanceof Point place
                            && place.distanceTo(new Point(x, y)) <= reach)
                    .map(entry -> "“" + entry.getKey() + "”, shared by "
                            + OverlayPhrases.name(world, entry.getValue().writer()) + " "
                            + English.count(world.level.time - entry.getValue().time(), "tic") + " ago.")
                    .findFirst()
                    .orElse(null);
        }
    }
}
