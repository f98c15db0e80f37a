package org.ticscope.app.features.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Segments;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** What minds have drawn in their latest tic, and the selected one's route and forces. */
final class DrawingsOverlay extends Overlay {
    /** Shapes in view past this many are left out. The selected monster's come first. */
    private static final int MOST_SHAPES = 20_000;

    private static final double PIXELS_FOR_A_MARK = 12;

    /** Each has a shape of its own, which marks the cells that it shades. */
    private static final Map<String, Ink> INKS = Map.of(
            "red",
            Ink.MISSILE,
            "orange",
            Ink.MELEE,
            "yellow",
            Ink.SIGHT,
            "green",
            Ink.PASS,
            "cyan",
            Ink.OTHER_STATE,
            "blue",
            Ink.BLOCKMAP,
            "purple",
            Ink.EXTENSION,
            "grey",
            Ink.MUTED);

    DrawingsOverlay() {
        super(
                "drawings",
                "Minds' drawings",
                "The lines, circles, text and cells that minds have drawn.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.EXTENSION, Symbol.LINE, "Drawn by a mind"),
                        LegendEntry.of(Ink.PATH, "Planned route")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Minds minds = Minds.in(world);
        if (minds.seats().isEmpty()) {
            return Sketch.NOTHING;
        }
        List<Drawing> drawings = new ArrayList<>();
        minds.seats().forEach((id, seat) -> {
            if (!seat.jottings().isEmpty()) {
                drawings.add(id == view.selectedThinker() ? 0 : drawings.size(), new Drawing(id, seat.jottings()));
            }
        });
        Seat seat = minds.seatOf(view.selectedThinker());
        Mobj mobj = view.selectedMobj(world);
        if (seat == null || mobj == null) {
            return new Drawings(world, drawings, List.of(), null);
        }
        Route route = seat.motor.route();
        List<Point> corners = route == null
                ? List.of()
                : Stream.concat(Stream.of(Spot.of(mobj)), route.corners().stream())
                        .map(Spot::point)
                        .toList();
        return new Drawings(
                world,
                drawings,
                corners,
                view.showsOverlay(ForcesOverlay.NAME) ? null : ForceFan.of(world, mobj, seat));
    }

    private static Ink inkOf(String colour) {
        return INKS.getOrDefault(colour, Ink.TEXT);
    }

    private record Drawing(int mobj, List<Jotting> jottings) {}

    private record Drawings(
            World world,
            List<Drawing> drawings,
            List<Point> route,
            @Nullable ForceFan forces) implements Sketch {
        private <T> Stream<T> all(Class<T> sort) {
            return drawings.stream()
                    .flatMap(drawing -> drawing.jottings.stream())
                    .filter(sort::isInstance)
                    .map(sort::cast);
        }

        @Override
        public void drawUnder(MapPainter map) {
            var plot = new Plot(map);
            int left = MOST_SHAPES;
            for (Jotting.Cells cells : all(Jotting.Cells.class).toList()) {
                Ink ink = inkOf(cells.colour());
                double pixels = cells.width() * map.viewport().scale();
                for (int i = 0; i < cells.centres().size() && left > 0; i++) {
                    Point centre = cells.centres().get(i);
                    if (map.shows(Box.around(centre.x(), centre.y(), cells.width() / 2))) {
                        left--;
                        plot.square(centre, cells.width(), map.colour(ink, 0.28));
                        if (pixels >= PIXELS_FOR_A_MARK) {
                            plot.mark(centre, ink.symbol(), Math.min(5, pixels / 6), ink);
                        }
                    }
                }
            }
            plot.path(route, map.dotted(Ink.PATH, 2));
        }

        @Override
        public void draw(MapPainter map) {
            var plot = new Plot(map);
            all(Jotting.Segment.class)
                    .limit(MOST_SHAPES)
                    .forEach(line -> plot.line(line.from(), line.to(), map.pen(inkOf(line.colour()), 2)));
            all(Jotting.Ring.class)
                    .limit(MOST_SHAPES)
                    .forEach(ring -> map.circle(
                            ring.centre().x(), ring.centre().y(), ring.radius(), map.pen(inkOf(ring.colour()), 1.5)));
            if (forces != null) {
                forces.draw(map, true);
            }
            all(Jotting.Caption.class).forEach(words -> plot.label(words.text(), words.place(), inkOf(words.colour())));
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            var pointer = new Point(x, y);
            for (Drawing drawing : subject != null && subject.mobjIn(world) != null ? List.<Drawing>of() : drawings) {
                for (Jotting jotting : drawing.jottings) {
                    String what = describe(jotting, pointer, reach);
                    if (what != null) {
                        return "A " + what + ", drawn by the mind of " + OverlayPhrases.name(world, drawing.mobj) + ".";
                    }
                }
            }
            return null;
        }

        private static @Nullable String describe(Jotting jotting, Point pointer, double reach) {
            if (jotting instanceof Jotting.Segment line
                    && Segments.nearest(line.from(), line.to(), pointer).distanceTo(pointer) <= reach) {
                return "line in " + line.colour();
            }
            if (jotting instanceof Jotting.Ring ring
                    && Math.abs(ring.centre().distanceTo(pointer) - ring.radius()) <= reach) {
                return "circle in " + ring.colour();
            }
            return jotting instanceof Jotting.Cells cells
                            && Plot.isAnyNear(cells.centres(), pointer.x(), pointer.y(), cells.width() / 2)
                    ? "cell in " + cells.colour()
                    : null;
        }
    }
}
