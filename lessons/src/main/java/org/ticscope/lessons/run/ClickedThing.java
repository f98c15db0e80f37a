package org.ticscope.lessons.run;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Whether a click on the map picks out one mobj. */
final class ClickedThing {
    private static final double SLACK = 16;

    private ClickedThing() {}

    /** It does if it is on the mobj, or on the floor of a sector or room where nothing else of its sort stands. */
    static boolean is(int id, Position click, World world) {
        List<Mobj> things = world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.thingNumber >= 0 || mobj.isPlayer() || mobj.id == id)
                .toList();
        Optional<Mobj> touched = things.stream()
                .filter(mobj ->
                        click.distanceTo(Position.of(mobj)) <= Fixed.toDouble(mobj.radius) * Math.sqrt(2) + SLACK)
                .min(Comparator.comparingDouble(mobj -> click.distanceTo(Position.of(mobj))));
        if (touched.isPresent()) {
            return touched.get().id == id;
        }
        Mobj wanted = world.level.mobj(id);
        if (wanted == null || !click.isOnTheMap(world)) {
            return false;
        }
        List<Mobj> candidates = wanted.has(Flags.SHOOTABLE)
                ? world.level.thinkers.mobjs().stream()
                        .filter(mobj -> mobj.has(Flags.SHOOTABLE))
                        .toList()
                : things;
        ToIntFunction<Position> sector = spot -> spot.sectorIn(world).number();
        return Stream.of(sector, spot -> roomOf(sector.applyAsInt(spot), world))
                .anyMatch(area -> candidates.stream()
                        .filter(mobj -> area.applyAsInt(Position.of(mobj)) == area.applyAsInt(click))
                        .toList()
                        .equals(List.of(wanted)));
    }

    /** A sector that has most of its edge in common with one other is only a patch of that one's floor. */
    private static int roomOf(int sector, World world) {
        Map<Integer, Double> edges = new HashMap<>();
        for (Line line : world.level.map.lines) {
            if ((line.frontSector == sector) != (line.backSector == sector)) {
                edges.merge(
                        line.frontSector == sector ? line.backSector : line.frontSector,
                        StrictMath.hypot(line.dx, line.dy),
                        Double::sum);
            }
        }
        double whole = edges.values().stream().mapToDouble(Double::doubleValue).sum();
        return edges.entrySet().stream()
                .filter(edge -> edge.getKey() != Line.NONE && edge.getValue() > whole / 2)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(sector);
    }
}
