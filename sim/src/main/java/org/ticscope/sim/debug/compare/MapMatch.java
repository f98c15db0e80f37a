package org.ticscope.sim.debug.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;

/** The things, lines and sectors of two versions of a map, paired by what and where they are rather than by number. */
record MapMatch(LevelMap one, LevelMap other, Pairing things, Pairing lines, Pairing sectors) {
    static MapMatch of(LevelMap one, LevelMap other) {
        Pairing lines = pairLines(Arrays.asList(one.lines), Arrays.asList(other.lines));
        return new MapMatch(one, other, pairThings(one.things, other.things), lines, pairSectors(one, other, lines));
    }

    /** Each thinker's id in the other world, for those that have a twin there. */
    Map<Integer, Integer> twinsIn(World here, World there) {
        Map<Object, Integer> theirs = identities(there, IntUnaryOperator.identity(), IntUnaryOperator.identity());
        Map<Integer, Integer> twins = new HashMap<>();
        identities(here, things::thereOf, sectors::thereOf)
                .forEach((identity, id) -> twins.compute(id, (any, none) -> theirs.get(identity)));
        return twins;
    }

    /** What came from no thing, such as a missile, is known as the first, second or third of its kind. */
    private static Map<Object, Integer> identities(World world, IntUnaryOperator thing, IntUnaryOperator sector) {
        Map<Object, Integer> counts = new HashMap<>();
        Map<Object, Integer> ids = new HashMap<>();
        for (Thinker thinker : world.level.thinkers) {
            Object kind = thinker.getClass();
            if (thinker instanceof SectorThinker machine) {
                kind = List.of(machine.getClass(), sector.applyAsInt(machine.sector));
            } else if (thinker instanceof Mobj mobj && mobj.isPlayer() && world.players[mobj.player].mobj == mobj) {
                kind = "player " + mobj.player;
            } else if (thinker instanceof Mobj mobj) {
                kind = mobj.thingNumber < 0 ? mobj.type : "thing " + thing.applyAsInt(mobj.thingNumber);
            }
            ids.put(List.of(kind, counts.merge(kind, 1, Integer::sum)), thinker.id);
        }
        return ids;
    }

    private static Pairing pairThings(List<MapThing> one, List<MapThing> other) {
        return new Pairing(one.size(), other.size())
                .by(one, other, thing -> thing)
                .by(one, other, thing -> List.of(thing.x(), thing.y(), thing.type()))
                .by(one, other, MapThing::type, (a, b) -> Math.hypot(a.x() - b.x(), a.y() - b.y()))
                .by(one, other, thing -> List.of(thing.x(), thing.y()));
    }

    /** A line may have been flipped, split, or had an end dragged. */
    private static Pairing pairLines(List<Line> one, List<Line> other) {
        return new Pairing(one.size(), other.size())
                .by(one, other, line -> List.of(line.x1, line.y1, line.x2, line.y2))
                .by(one, other, line -> List.of(line.left, line.bottom, line.right, line.top))
                .by(one, other, line -> List.of(line.x1, line.y1), MapMatch::turnBetween)
                .by(one, other, line -> List.of(line.x2, line.y2), MapMatch::turnBetween)
                .byOrder();
    }

    private static double turnBetween(Line one, Line other) {
        return Math.abs((double) (Angle.of(one.dx, one.dy) - Angle.of(other.dx, other.dy)));
    }

    /** A sector has no place of its own, so it goes with the one that most of its lines' twins face. */
    private static Pairing pairSectors(LevelMap one, LevelMap other, Pairing lines) {
        Map<List<Integer>, Integer> votes = new LinkedHashMap<>();
        lines.forEach((here, there) -> {
            if (here != Pairing.NONE && there != Pairing.NONE) {
                Line line = one.lines[here];
                Line twin = other.lines[there];
                boolean flipped = line.dx == -twin.dx && line.dy == -twin.dy;
                votes.merge(List.of(line.frontSector, flipped ? twin.backSector : twin.frontSector), 1, Integer::sum);
                votes.merge(List.of(line.backSector, flipped ? twin.frontSector : twin.backSector), 1, Integer::sum);
            }
        });
        var sectors = new Pairing(one.sectors.size(), other.sectors.size());
        votes.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(vote ->
                        sectors.offer(vote.getKey().get(0), vote.getKey().get(1)));
        return sectors.by(one.sectors, other.sectors, plan -> plan);
    }
}
