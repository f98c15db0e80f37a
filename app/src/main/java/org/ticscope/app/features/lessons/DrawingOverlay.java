package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.lessons.run.DrawnAnswer;
import org.ticscope.lessons.run.PaintedRooms;
import org.ticscope.lessons.run.SketchedPath;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.input.BadInputException;

/** A prediction that was drawn, and the truth laid over it. */
final class DrawingOverlay extends Overlay {
    DrawingOverlay() {
        super(
                "drawing",
                "Prediction",
                "What you drew, and what happened.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.BRANCH, Symbol.DASHES, "Your drawing"),
                        new LegendEntry(Ink.TEXT, Symbol.LINE, "What happens")));
    }

    @Override
    public boolean isOn(View view) {
        return view.settings().keySet().stream().anyMatch(name -> name.startsWith(DrawnAnswer.SETTING));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        int sectors = frame.world().level.map.sectors.size();
        List<Position> sketch =
                read(view, SketchedPath.GUESS, SketchedPath::read).orElse(List.of());
        List<Position> path = read(view, SketchedPath.TRUTH, SketchedPath::read).orElse(List.of());
        Optional<Set<Integer>> painted = read(view, PaintedRooms.GUESS, PaintedRooms::read);
        Optional<Set<Integer>> rooms = read(view, PaintedRooms.TRUTH, PaintedRooms::read);
        return map -> {
            for (int sector = 0; sector < sectors; sector++) {
                drawRoom(map, sector, painted, rooms);
            }
            drawPath(map, sketch, map.pen(Ink.BRANCH, 3).dashed(), Ink.BRANCH, path.isEmpty() ? "" : "Your path");
            drawPath(map, path, map.pen(Ink.TEXT, 2.5), Ink.TEXT, "Its path");
        };
    }

    /** A view can come from a file, so a drawing that makes no sense is passed over. */
    private static <T> Optional<T> read(View view, String setting, Function<String, T> reader) {
        try {
            return Optional.ofNullable(view.settings().get(setting)).map(reader);
        } catch (BadInputException senseless) {
            return Optional.empty();
        }
    }

    private static void drawPath(MapPainter map, List<Position> places, Pen pen, Ink ink, String name) {
        if (places.isEmpty()) {
            return;
        }
        map.path(
                places.stream()
                        .flatMapToDouble(place -> DoubleStream.of(place.x(), place.y()))
                        .toArray(),
                false,
                pen);
        Position end = places.get(places.size() - 1);
        map.symbol(Symbol.DOT, end.x(), end.y(), 5, map.colour(ink));
        if (!name.isEmpty()) {
            Position middle = places.get(places.size() / 2);
            map.callout(name, middle.x(), middle.y(), ink == Ink.TEXT ? 90 : -90, ink);
        }
    }

    private static void drawRoom(
            MapPainter map, int sector, Optional<Set<Integer>> painted, Optional<Set<Integer>> rooms) {
        boolean guessed = painted.orElse(Set.of()).contains(sector);
        boolean real = rooms.orElse(Set.of()).contains(sector);
        if (guessed) {
            map.fillSector(sector, map.colour(Ink.BRANCH, 0.22));
            map.outlineSector(sector, map.pen(Ink.BRANCH, 2).dashed());
        }
        if (real) {
            map.outlineSector(sector, map.pen(Ink.TEXT, 3.5));
        }
        if (rooms.isPresent() && (guessed || real)) {
            double[] middle = map.shapes().middleOf(sector);
            boolean missed = painted.isPresent() && guessed != real;
            map.tag(
                    !missed ? "Yes" : real ? "Missed" : "Not this one",
                    middle[0],
                    middle[1],
                    missed ? Ink.FAIL : Ink.PASS,
                    true);
        }
    }
}
