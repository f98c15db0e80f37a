package org.ticscope.sim.play.sectors;

import java.util.Arrays;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** Floors that move in a set, found by following lines from a tagged sector: stairs and donuts. */
final class FloorChains {
    private static final int DONUT_SPEED = Fixed.ONE / 2;

    private FloorChains() {}

    /** EV_BuildStairs. The search for more tagged sectors resumes from the last step's number, which can skip some. */
    static boolean buildStairs(World world, int tag, int rise, int speed) {
        Level level = world.level;
        boolean started = false;
        int number = Neighbours.nextTagged(level, tag, -1);
        while (number >= 0) {
            if (level.sectors[number].mover == null) {
                number = buildFlight(world, level.sectors[number], rise, speed).number;
                started = true;
            }
            number = Neighbours.nextTagged(level, tag, number);
        }
        return started;
    }

    /** Each next step is behind a line that faces this one, and has the same flat. Returns the last. */
    private static Sector buildFlight(World world, Sector first, int rise, int speed) {
        Level level = world.level;
        Sector last = first;
        Sector next = first;
        int height = first.floor + rise;
        while (next != null) {
            last = next;
            FloorMover.start(world, last, PlaneMover.UP, speed, height).force = Planes.Force.HURTS_AND_YIELDS;
            next = null;
            for (Line line : level.map.linesOf(last.number)) {
                Sector behind =
                        next == null && line.frontSector == last.number ? Neighbours.across(level, line, last) : null;
                if (behind != null && behind.floorFlat.equals(first.floorFlat)) {
                    // A candidate that is already moving is passed over, but still uses up a step's height.
                    height += rise;
                    next = behind.mover == null ? behind : null;
                }
            }
        }
        return last;
    }

    /** EV_DoDonut: a pillar sinks and the ring round it rises, both to the floor outside the ring. */
    static boolean donut(World world, int tag) {
        Level level = world.level;
        boolean started = false;
        for (Sector pillar : Neighbours.tagged(level, tag)) {
            Line[] lines = level.map.linesOf(pillar.number);
            if (pillar.mover == null && lines.length > 0) {
                started = true;
                Sector ring = Neighbours.across(level, lines[0], pillar);
                if (ring == null) {
                    break;
                }
                Arrays.stream(level.map.linesOf(ring.number))
                        .filter(line -> line.backSector != pillar.number)
                        .findFirst()
                        .ifPresent(edge -> levelOut(world, pillar, ring, edge));
            }
        }
        return started;
    }

    /** Where the ring's edge is a wall, Doom reads a sector that is not there, and finds a floor at 0. */
    private static void levelOut(World world, Sector pillar, Sector ring, Line edge) {
        Sector outside = edge.backSector == Line.NONE ? null : world.level.sectors[edge.backSector];
        int height = outside == null ? 0 : outside.floor;
        FloorMover.start(world, ring, PlaneMover.UP, DONUT_SPEED, height).newFlat =
                outside == null ? "-" : outside.floorFlat;
        FloorMover.start(world, pillar, PlaneMover.DOWN, DONUT_SPEED, height);
    }
}
