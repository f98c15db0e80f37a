package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Doorway;
import org.ticscope.mind.Point;
import org.ticscope.mind.Wall;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.sectors.LineSpecial;

/** The walls and doors round a place, as they are to one mobj. It only reads the world. */
public record Barriers(Level level, Mobj mobj) {
    public List<Wall> walls(Point place, double distance) {
        List<Wall> walls = new ArrayList<>();
        for (Line line : linesNear(place, distance)) {
            String kind = kindOf(line);
            if (kind != null) {
                walls.add(new Wall(Segments.startOf(line), Segments.endOf(line), nearest(line, place), kind));
            }
        }
        return walls;
    }

    private @Nullable String kindOf(Line line) {
        if (NavGraph.isWall(line)) {
            return "wall";
        }
        Sector front = level.sectors[line.frontSector];
        Sector back = level.sectors[line.backSector];
        if (Math.abs((long) front.floor - back.floor) > Walkability.MAX_STEP
                && !mobj.has(Flags.FLOAT | Flags.DROPOFF)) {
            return "ledge";
        }
        return (long) Math.min(front.ceiling, back.ceiling) - Math.max(front.floor, back.floor) < mobj.height
                ? "gap"
                : null;
    }

    public List<Doorway> doors(Point place, double distance) {
        var terrain = new Walkability(level, mobj);
        BitSet doors = doorSectors();
        return linesNear(place, distance).stream()
                .flatMap(line -> Stream.of(line.frontSector, line.backSector))
                .filter(sector -> sector != Line.NONE && doors.get(sector))
                .distinct()
                .map(sector -> new Doorway(
                        middleOf(sector),
                        !terrain.isShut(sector),
                        Arrays.stream(level.map.linesOf(sector))
                                .anyMatch(line -> line.backSector == sector && terrain.opens(line))))
                .toList();
    }

    private BitSet doorSectors() {
        return sectorsWorkedBy(level.map, LineSpecial::isDoor);
    }

    /** The sectors that the map's lines of some sort act on: by their tag, or with no need of one from in front. */
    static BitSet sectorsWorkedBy(LevelMap map, Predicate<LineSpecial> sort) {
        var sectors = new BitSet();
        Set<Integer> tags = new HashSet<>();
        for (Line line : map.lines) {
            LineSpecial special = line.initialSpecial == 0 ? null : LineSpecial.of(line.initialSpecial);
            if (special == null || !sort.test(special)) {
                continue;
            }
            if (special.trigger() == LineSpecial.Trigger.DOOR && line.backSector != Line.NONE) {
                sectors.set(line.backSector);
            } else if (line.tag != 0) {
                tags.add(line.tag);
            }
        }
        for (int i = 0; i < map.sectors.size(); i++) {
            if (tags.contains(map.sectors.get(i).tag())) {
                sectors.set(i);
            }
        }
        return sectors;
    }

    private Point middleOf(int sector) {
        Line[] lines = level.map.linesOf(sector);
        return Segments.middle(Arrays.stream(lines)
                .flatMap(line -> Stream.of(Segments.startOf(line), Segments.endOf(line)))
                .toList());
    }

    private List<Line> linesNear(Point place, double distance) {
        ToDoubleFunction<Line> away = line -> nearest(line, place).distanceTo(place);
        return Arrays.stream(level.map.lines)
                .filter(line -> Fixed.toDouble(line.left) - distance <= place.x()
                        && place.x() <= Fixed.toDouble(line.right) + distance)
                .filter(line -> away.applyAsDouble(line) <= distance)
                .sorted(Comparator.comparingDouble(away))
                .toList();
    }

    private static Point nearest(Line line, Point place) {
        return Segments.nearest(Segments.startOf(line), Segments.endOf(line), place);
    }
}
