package org.ticscope.sim.extension.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;

/** P_TryMove's rules applied to a whole slide, as the level stands now. It only reads the world. */
public final class Walkability {
    static final int MAX_STEP = Fixed.of(24);
    static final int IMPASSABLE = -1;
    /** About how far a monster could walk while a door rises. */
    private static final int DOOR_COST = Fixed.of(64);

    private static final int DOOR_LIP = Fixed.of(4);
    private static final int MONSTER_DOOR_SPECIAL = 1;

    private final Level level;
    private final Mobj mobj;

    public Walkability(Level level, Mobj mobj) {
        this.level = level;
        this.mobj = mobj;
    }

    /** Whether walls, steps and ceilings let the mobj walk straight between two places. Things are not counted. */
    public boolean isWalkable(Spot from, Spot to) {
        return isOpen(new Sweep(from, to, mobj.radius));
    }

    /** Whether a place is on the map, with room for the mobj. Things are not counted. */
    public boolean canStand(Spot place) {
        return isOnMap(level.map, place) && isWalkable(place, place);
    }

    /** The BSP tree gives every place a subsector, but one outside the map lies behind a seg of it. */
    static boolean isOnMap(LevelMap map, Spot place) {
        Bsp.Subsector subsector = map.bsp.subsectorAt(place.x(), place.y());
        for (int i = 0; i < subsector.segCount(); i++) {
            Bsp.Seg seg = map.bsp.segs()[subsector.firstSeg() + i];
            Line line = seg.line() < 0 ? null : map.lines[seg.line()];
            if (line != null && line.backSector == Line.NONE && line.hasBehind(place.x(), place.y())) {
                return false;
            }
        }
        return true;
    }

    /** Whether the smallest of boxes could pass: for a place that the mobj is too wide to stand on. */
    boolean isNothingBetween(Spot from, Spot to) {
        return isOpen(new Sweep(from, to, Fixed.ONE));
    }

    /** The lines that come within a distance of the mobj's centre along both axes. */
    public List<Line> linesWithin(int distance) {
        return new Sweep(Spot.of(mobj), Spot.of(mobj), distance).linesTouched(level.map);
    }

    /** How far the mobj can go along a heading, up to a length, before any wall, step, shut door or solid thing. */
    public int room(int heading, int length) {
        Spot start = Spot.of(mobj);
        int room = 0;
        while (room < length) {
            int further = Math.min(length, room + NavGraph.SPACING / 2);
            var sweep = new Sweep(start.along(heading, room), start.along(heading, further), mobj.radius);
            List<Footing> footings = NavGraph.slide(level.map, sweep);
            if (footings == null
                    || surcharge(footings) != 0
                    || !solidsTouching(sweep).isEmpty()) {
                break;
            }
            room = further;
        }
        return room;
    }

    /** The nearest solid thing that never moves and would stop the mobj on its way between two places, if any. */
    public @Nullable Mobj firstObstacle(Spot from, Spot to) {
        return solidsTouching(new Sweep(from, to, mobj.radius)).stream()
                .filter(Walkability::isScenery)
                .min(Comparator.comparingInt(solid -> from.distanceTo(Spot.of(solid))))
                .orElse(null);
    }

    static boolean isScenery(Mobj solid) {
        return solid.info.seeState() == StateId.NULL;
    }

    /** The first line that would stop the mobj on its way between two places, if any. */
    public @Nullable Line firstWall(Spot from, Spot to) {
        int length = from.distanceTo(to);
        for (int reach = FreeSteps.LONGEST_STEP;
                reach < length + FreeSteps.LONGEST_STEP;
                reach += FreeSteps.LONGEST_STEP) {
            var sweep = new Sweep(from, from.toward(to, reach), mobj.radius);
            if (!isOpen(sweep)) {
                return sweep.linesTouched(level.map).stream()
                        .max(Comparator.comparing((Line line) -> hindrance(line) > Fixed.whole(MAX_STEP))
                                .thenComparing(this::faces)
                                .thenComparingInt(this::hindrance))
                        .orElse(null);
            }
        }
        return null;
    }

    /** At a corner both walls are touched, but the box is squarely in front of only one. */
    private boolean faces(Line line) {
        boolean astride =
                line.splits(mobj.x - mobj.radius, mobj.y - mobj.radius, mobj.x + mobj.radius, mobj.y + mobj.radius);
        return !astride && (line.backSector != Line.NONE || !line.hasBehind(mobj.x, mobj.y));
    }

    /** Ranks lines by how much they stand in the way: walls, then by the change in floor and ceiling. */
    private int hindrance(Line line) {
        if (NavGraph.isWall(line)) {
            return Integer.MAX_VALUE;
        }
        Sector front = level.sectors[line.frontSector];
        Sector back = level.sectors[line.backSector];
        return Fixed.whole(Math.abs(front.floor - back.floor))
                + (isShut(front.number) || isShut(back.number) ? Short.MAX_VALUE : 0);
    }

    boolean isOpen(Sweep sweep) {
        List<Footing> footings = NavGraph.slide(level.map, sweep);
        return footings != null && surcharge(footings) != IMPASSABLE;
    }

    /** What passing over these footings costs beyond their length, or IMPASSABLE. */
    int surcharge(List<Footing> footings) {
        return surcharge(footings.get(0), footings);
    }

    /** The same after coming from another footing, which matters only to whether a door is open. */
    int surcharge(Footing before, List<Footing> footings) {
        int cost = 0;
        Footing previous = before;
        int previousFloor = Integer.MAX_VALUE;
        for (Footing footing : footings) {
            int floor = level.sectors[footing.sector()].floor;
            int lowestFloor = floor;
            int ceiling = ceilingOf(footing.sector(), footing, previous);
            for (Line line : footing.lines()) {
                int front = level.sectors[line.frontSector].floor;
                int back = level.sectors[line.backSector].floor;
                floor = Math.max(floor, Math.max(front, back));
                lowestFloor = Math.min(lowestFloor, Math.min(front, back));
                ceiling = Math.min(
                        ceiling,
                        Math.min(
                                ceilingOf(line.frontSector, footing, previous),
                                ceilingOf(line.backSector, footing, previous)));
                if (opens(line) && isShut(line.backSector) && !previous.includes(line.backSector)) {
                    cost = DOOR_COST;
                }
            }
            boolean tooHigh = (long) floor - previousFloor > MAX_STEP && !mobj.has(Flags.FLOAT);
            boolean overDrop = floor - lowestFloor > MAX_STEP && !mobj.has(Flags.FLOAT | Flags.DROPOFF);
            if (ceiling - floor < mobj.height || tooHigh || overDrop) {
                return IMPASSABLE;
            }
            previous = footing;
            previousFloor = floor;
        }
        return cost;
    }

    /** A sector's ceiling, taken as raised if it is a door that the mobj opens here or has already entered. */
    private int ceilingOf(int sector, Footing footing, Footing previous) {
        if (!isShut(sector)) {
            return level.sectors[sector].ceiling;
        }
        boolean opened = false;
        int lowestAround = Integer.MAX_VALUE;
        for (Line line : level.map.linesOf(sector)) {
            opened |= opens(line)
                    && line.backSector == sector
                    && (previous.includes(sector) || footing.lines().contains(line));
            int neighbour = line.frontSector == sector ? line.backSector : line.frontSector;
            if (neighbour != Line.NONE) {
                lowestAround = Math.min(lowestAround, level.sectors[neighbour].ceiling);
            }
        }
        return opened ? lowestAround - DOOR_LIP : level.sectors[sector].ceiling;
    }

    boolean isShut(int sector) {
        return level.sectors[sector].ceiling - level.sectors[sector].floor < mobj.height;
    }

    /** P_UseSpecialLine: a monster opens only the plain door that needs no key and is not secret. */
    boolean opens(Line line) {
        return level.specialOf(line) == MONSTER_DOOR_SPECIAL && !line.has(Line.SECRET);
    }

    /** The solid mobjs that a sweep touches, other than this one. */
    List<Mobj> solidsTouching(Sweep sweep) {
        List<Mobj> solids = new ArrayList<>();
        for (int cell : sweep.cells(level.map.blockmap, BlockGrid.MAX_RADIUS)) {
            for (Mobj other = level.grid.firstIn(cell); other != null; other = other.nextInCell) {
                if (other.id != mobj.id && other.has(Flags.SOLID) && sweep.touches(other)) {
                    solids.add(other);
                }
            }
        }
        return solids;
    }
}
