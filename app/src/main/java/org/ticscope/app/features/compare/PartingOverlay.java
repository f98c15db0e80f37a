package org.ticscope.app.features.compare;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.compare.Mismatch;
import org.ticscope.sim.debug.compare.Parting;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Marks what differs between two compared runs on this level, and draws the player's two paths where they separate. */
final class PartingOverlay extends Overlay {
    private static final int MOST_MARKS = 300;
    private static final double THING_RADIUS = 24;

    private volatile @Nullable Compared compared;

    PartingOverlay() {
        super(
                "parting",
                "Comparison",
                "What differs between two compared runs, and where the player's paths separate.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.WARNING, Symbol.FRAME, "Differs"),
                        new LegendEntry(Ink.PLAYER, Symbol.LINE, "Path in A"),
                        new LegendEntry(Ink.BRANCH, Symbol.DASHES, "Path in B")));
    }

    void show(@Nullable Compared shown) {
        compared = shown;
    }

    @Override
    public boolean isOn(View view) {
        return view.panels() != null && view.panels().contains(CompareFeature.PANEL);
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        Compared shown = compared;
        if (shown == null || !shown.has(frame.game())) {
            return Sketch.NOTHING;
        }
        boolean isA = shown.isA(frame.game());
        Level level = frame.world().level;
        List<Parting> here = shown.result().partings().stream()
                .filter(parting -> parting.maps().stream().allMatch(map -> map.name.equals(level.map.name)))
                .toList();
        Set<Mismatch> causes = here.stream()
                .flatMap(parting -> parting.causes().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<PlayerPath> paths = shown.result().paths();
        Optional<Parting> separation = shown.result()
                .parting(Parting.Way.PATH)
                .filter(parting ->
                        here.contains(parting) && paths.get(isA ? 0 : 1).level() == level.serial);
        double radius = Fixed.toDouble(frame.world().viewedPlayer().body().radius);
        return map -> {
            here.stream().findFirst().ifPresent(parting -> {
                parting.mismatches().stream().limit(MOST_MARKS).forEach(mismatch -> mark(map, parting, mismatch, isA));
                for (Mismatch cause : causes) {
                    mark(map, parting, cause, isA);
                    placeOf(parting, cause, isA)
                            .ifPresent(
                                    box -> map.label(labelOf(cause, isA), box.middleX(), box.middleY(), Ink.WARNING));
                }
            });
            separation.ifPresent(parting ->
                    drawPaths(map, paths, parting.tic(), frame.cursor().ticsDone(), isA, radius));
        };
    }

    private static void drawPaths(
            MapPainter map, List<PlayerPath> paths, int partingTic, int tic, boolean isA, double radius) {
        map.path(paths.get(0).points(), false, map.pen(Ink.PLAYER, 2.5));
        map.path(paths.get(1).points(), false, map.pen(Ink.BRANCH, 2).dashed());
        int nameAt = partingTic + World.TICS_PER_SECOND;
        map.label("Path in A", paths.get(0).x(nameAt), paths.get(0).y(nameAt), Ink.PLAYER);
        map.label("Path in B", paths.get(1).x(nameAt), paths.get(1).y(nameAt), Ink.BRANCH);
        PlayerPath own = paths.get(isA ? 0 : 1);
        map.symbol(
                Symbol.DIAMOND,
                own.x(partingTic),
                own.y(partingTic),
                6,
                map.pen(Ink.BRANCH, 1).colour());
        map.label("The paths separate, tic " + partingTic, own.x(partingTic), own.y(partingTic), Ink.BRANCH);
        PlayerPath other = paths.get(isA ? 1 : 0);
        if (tic > partingTic && tic <= other.lastTic()) {
            Ink ink = isA ? Ink.BRANCH : Ink.PLAYER;
            map.box(Box.around(other.x(tic), other.y(tic), radius), map.pen(ink, 1.5));
            map.label("The player in " + (isA ? "B" : "A"), other.x(tic), other.y(tic), ink);
        }
    }

    /** A line or a thing is drawn as each version has it: the one that is not open, dashed. */
    private static void mark(MapPainter map, Parting parting, Mismatch mismatch, boolean isA) {
        for (boolean inA : new boolean[] {isA, !isA}) {
            int number = inA ? mismatch.here() : mismatch.there();
            LevelMap version = parting.maps().get(inA ? 0 : 1);
            Pen pen = inA == isA
                    ? map.pen(Ink.WARNING, 3)
                    : map.pen(Ink.WARNING, 2).dashed();
            if (number < 0) {
                continue;
            }
            switch (mismatch.kind()) {
                case LINE -> map.line(version.lines[number], pen);
                case SECTOR -> Arrays.stream(version.linesOf(number)).forEach(line -> map.line(line, pen));
                case THING -> map.box(boxOf(version.things.get(number)), pen);
                default -> {}
            }
        }
    }

    /** Where it is in the open version, or else in the other. */
    static Optional<Box> placeOf(Parting parting, Mismatch mismatch, boolean isA) {
        boolean inA = isA ? mismatch.here() >= 0 : mismatch.there() < 0;
        int number = inA ? mismatch.here() : mismatch.there();
        LevelMap version = parting.maps().get(inA ? 0 : 1);
        return switch (mismatch.kind()) {
            case LINE -> Optional.of(Box.of(version.lines[number]));
            case SECTOR ->
                Optional.of(version.linesOf(number))
                        .filter(lines -> lines.length > 0)
                        .map(Box::of);
            case THING -> Optional.of(boxOf(version.things.get(number)));
            default -> Optional.empty();
        };
    }

    private static Box boxOf(MapThing thing) {
        return Box.around(thing.x(), thing.y(), THING_RADIUS);
    }

    private static String labelOf(Mismatch mismatch, boolean isA) {
        String kind = English.capital(English.words(mismatch.kind())) + " ";
        if (mismatch.here() < 0 || mismatch.there() < 0) {
            return kind + Math.max(mismatch.here(), mismatch.there()) + ", only in "
                    + (mismatch.here() < 0 ? "B" : "A");
        }
        return kind + (isA ? mismatch.here() : mismatch.there()) + " differs";
    }
}
