package org.ticscope.app.picture.overlays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.recent.Recent.Footstep;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;

/** Where the player, monsters and missiles have lately been. */
public final class TrailsOverlay extends Overlay {
    private static final int TICS = 4 * World.TICS_PER_SECOND;
    private static final int SELECTED_TICS = 5 * TICS;
    private static final int MOST_TRAILS = 24;
    private static final int SHADES = 4;

    /** A longer step is a teleport or an edit. */
    private static final double LONGEST_STEP = 64;

    private final OverlaySources sources;

    public TrailsOverlay(OverlaySources sources) {
        super(
                "trails",
                "Trails",
                "Where each mover has been in the last 4 seconds, and the selected one in the last 20.",
                Switch.TOOLBAR,
                List.of(
                        new LegendEntry(Ink.PATH, Symbol.DOTS, "The selection's steps"),
                        new LegendEntry(Ink.SEE, Symbol.LINE, "Monster"),
                        new LegendEntry(Ink.PLAYER, Symbol.LINE, "Player"),
                        new LegendEntry(Ink.PROJECTILE, Symbol.LINE, "Missile")));
        this.sources = sources;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Recent recent = sources.recent(session, frame, view);
        Mobj selected = view.selectedMobj(frame.world());
        Mobj player = world.viewedPlayer().mobj;
        List<Mobj> movers = sources.isPlayingInCrowd(world)
                ? Stream.ofNullable(player).filter(mobj -> mobj != selected).toList()
                : Focus.nearest(
                        world,
                        selected != null ? selected : player,
                        sources.isBrief(view) ? MOST_TRAILS / 3 : MOST_TRAILS,
                        mobj -> mobj != selected
                                && (mobj.isPlayer() || mobj.target != null || Brain.conductIn(world, mobj.id) != null));
        List<Trail> trails = trailsOf(recent, movers, TICS);
        if (selected != null) {
            trails.addAll(trailsOf(recent, List.of(selected), SELECTED_TICS));
        }
        return new Trails(world, frame.cursor().tic(), trails);
    }

    private static List<Trail> trailsOf(Recent recent, List<Mobj> mobjs, int tics) {
        var ids = new BitSet();
        mobjs.forEach(mobj -> ids.set(mobj.id));
        Map<Integer, List<Footstep>> steps = recent.trails(ids, tics);
        return mobjs.stream()
                .map(mobj -> new Trail(mobj, steps.getOrDefault(mobj.id, List.of()), tics))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private record Trail(Mobj mobj, List<Footstep> steps, int tics) {}

    private record Trails(World world, int tic, List<Trail> trails) implements Sketch {
        @Override
        public void draw(MapPainter map) {}

        @Override
        public void drawUnder(MapPainter map) {
            for (Trail trail : trails) {
                boolean chosen = trail.tics() == SELECTED_TICS;
                Ink ink = chosen
                        ? Ink.PATH
                        : trail.mobj().isPlayer()
                                ? Ink.PLAYER
                                : trail.mobj().has(Flags.MISSILE) ? Ink.PROJECTILE : Ink.SEE;
                List<Footstep> steps = trail.steps();
                int start = 0;
                for (int i = 1; i <= steps.size(); i++) {
                    boolean broken = i == steps.size()
                            || distance(
                                            steps.get(i),
                                            steps.get(i - 1).x(),
                                            steps.get(i - 1).y())
                                    > LONGEST_STEP;
                    if (broken || shade(trail, i) != shade(trail, start)) {
                        stroke(
                                map,
                                steps.subList(start, broken ? i : i + 1),
                                map.pen(ink, chosen ? 2.5 : 2, 0.9 - 0.2 * shade(trail, start)));
                        start = i;
                    }
                }
                if (chosen && !trail.mobj().isPlayer() && map.viewport().scale() >= 0.9) {
                    steps.forEach(step -> map.fillCircle(
                            step.x(), step.y(), 2.4 / map.viewport().scale(), map.colour(ink)));
                }
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            for (Trail trail : trails) {
                Optional<Footstep> near = trail.steps().stream()
                        .filter(step -> distance(step, x, y) <= reach)
                        .min(Comparator.comparingDouble(step -> distance(step, x, y)));
                if (near.isPresent()) {
                    return OverlayPhrases.name(world, trail.mobj().id) + " stepped here in tic "
                            + near.get().tic() + ".";
                }
            }
            return null;
        }

        private int shade(Trail trail, int step) {
            return Math.min(SHADES - 1, (tic - trail.steps().get(step).tic()) * SHADES / trail.tics());
        }

        /** Leaves out the steps that would not show at this zoom. */
        private static void stroke(MapPainter map, List<Footstep> steps, Pen pen) {
            var points = new double[2 * steps.size()];
            int size = 0;
            boolean seen = false;
            for (int i = 0; i < steps.size(); i++) {
                Footstep step = steps.get(i);
                if (size == 0
                        || i == steps.size() - 1
                        || distance(step, points[size - 2], points[size - 1])
                                        * map.viewport().scale()
                                > 3) {
                    points[size++] = step.x();
                    points[size++] = step.y();
                    seen |= map.shows(step.x(), step.y());
                }
            }
            if (seen && size > 2) {
                map.path(Arrays.copyOf(points, size), false, pen);
            }
        }

        private static double distance(Footstep step, double x, double y) {
            return Math.max(Math.abs(step.x() - x), Math.abs(step.y() - y));
        }
    }
}
