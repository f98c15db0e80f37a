package org.ticscope.sim.play.movement;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** P_PathTraverse: collects everything that a ray crosses, cell by cell and through walls, then visits it nearest first. */
public final class Intercepts extends Subsystem {
    /** Doom has room for this many. Later ones still work, and overwrite what follows: see {@link InterceptsOverflow}. */
    public static final int CAPACITY = 128;

    /** The entry that overwrites the blockmap's width, and so makes all-ghosts. */
    public static final int ALL_GHOSTS = 148;

    /** The lists grow as needed, and many copies of a world never trace. */
    private static final int FIRST_ROOM = 4;

    private static final int SHORT_RAY = Fixed.of(16);
    private static final int VISITED = Integer.MAX_VALUE;

    /** What a trace does on meeting each entry. False ends the trace. */
    public interface Visitor {
        boolean passesLine(Mobj tracer, Line line, int fraction);

        default boolean passesThing(Mobj tracer, Mobj thing, int fraction) {
            return true;
        }
    }

    private final Ray ray = new Ray();
    private final CellWalk walk = new CellWalk();
    private final InterceptsOverflow overflow = new InterceptsOverflow(world);
    private final Predicate<Mobj> collectThing = this::collectThing;
    private final Predicate<Mobj> collectNewThing = this::collectNewThing;

    private int[] fractions = new int[FIRST_ROOM];
    private int[] lines = new int[FIRST_ROOM];
    private @Nullable Mobj[] things = new Mobj[FIRST_ROOM];
    private int count;
    private int tracerId;

    public Intercepts(World world) {
        super(world);
    }

    /** The ray of the latest trace. */
    public Ray ray() {
        return ray;
    }

    /** Traces a whole number of units from a mobj's centre. */
    public void traceFrom(Mobj tracer, TracePurpose purpose, int angle, int range, Visitor visitor) {
        int units = Fixed.whole(range);
        trace(
                tracer,
                purpose,
                tracer.x,
                tracer.y,
                tracer.x + units * Angle.cos(angle),
                tracer.y + units * Angle.sin(angle),
                visitor);
    }

    // Rule Routine.TRACE: A trace through the blockmap
    void trace(Mobj tracer, TracePurpose purpose, int fromX, int fromY, int toX, int toY, Visitor visitor) {
        BlockGrid grid = world.level.grid;
        ray.set(offBorder(fromX, grid.originX), offBorder(fromY, grid.originY), toX, toY);
        probe.enter(Routine.TRACE, tracer.id, purpose.ordinal(), ray.x, ray.y, toX, toY);
        tracerId = tracer.id;
        walk.start(ray.x - grid.originX, ray.y - grid.originY, toX - grid.originX, toY - grid.originY);
        collect(purpose);
        // > for each entry, nearest first:
        probe.note(Fact.TRACE_COLLECTED, tracer.id, count, purpose.ordinal());
        probe.leave(Routine.TRACE, visitNearestFirst(tracer, visitor));
    }

    private static int offBorder(int coordinate, int origin) {
        return ((coordinate - origin) & (Blockmap.CELL_SIZE - 1)) == 0 ? coordinate + Fixed.ONE : coordinate;
    }

    private void collect(TracePurpose purpose) {
        count = 0;
        world.lineVisits.beginSearch(world.level.map);
        // > for each cell along the way:
        for (int step = 0; step < CellWalk.MAX_STEPS; step++) {
            collectLines(walk.column(), walk.row());
            if (purpose.collectsThings()) {
                collectThings(walk.column(), walk.row());
            }
            if (walk.arrived()) {
                return;
            }
            if (!walk.step()) {
                probe.note(Fact.WALK_STALLED, walk.column(), walk.row(), step + 1);
            }
        }
    }

    /** PIT_AddLineIntercepts. */
    private void collectLines(int column, int row) {
        BlockGrid grid = world.level.grid;
        int cell = grid.cell(column, row);
        probe.note(Fact.CELL_SEARCHED_FOR_LINES, column, row, cell < 0 ? 0 : 1);
        Line[] mapLines = world.level.map.lines;
        for (int number : grid.linesIn(cell)) {
            Line line = mapLines[number];
            if (world.lineVisits.isFirst(number) && crosses(line)) {
                add(ray.fractionAt(line.x1, line.y1, line.dx, line.dy), number, null);
            }
        }
    }

    /** The side test is made against whichever of the two keeps more precision. */
    private boolean crosses(Line line) {
        if (Math.abs(ray.dx) > SHORT_RAY || Math.abs(ray.dy) > SHORT_RAY) {
            return ray.hasOnLeft(line.x1, line.y1) != ray.hasOnLeft(line.x2, line.y2);
        }
        return line.hasBehind(ray.x, ray.y) != line.hasBehind(ray.x + ray.dx, ray.y + ray.dy);
    }

    /** Doom looks only in the cells that the ray crosses, so it misses a thing that leans in from next door. */
    private void collectThings(int column, int row) {
        if (!world.leavesOut(Extension.Bug.NEIGHBOUR_CELL_MISS)) {
            world.mobjs.eachInCell(column, row, collectThing);
            return;
        }
        for (int near = 0; near < 9; near++) {
            world.mobjs.eachInCell(column + near / 3 - 1, row + near % 3 - 1, collectNewThing);
        }
    }

    /** PIT_AddThingIntercepts: a thing counts as the diagonal of its box that lies across the ray. */
    private boolean collectThing(Mobj thing) {
        int lean = (ray.dx ^ ray.dy) > 0 ? thing.radius : -thing.radius;
        int startX = thing.x - thing.radius;
        int startY = thing.y + lean;
        if (ray.hasOnLeft(startX, startY) != ray.hasOnLeft(thing.x + thing.radius, thing.y - lean)) {
            add(ray.fractionAt(startX, startY, 2 * thing.radius, -2 * lean), Line.NONE, thing);
        } else {
            probe.note(Fact.THING_BESIDE_TRACE, thing.id, thing.radius);
        }
        return true;
    }

    private boolean collectNewThing(Mobj thing) {
        for (int entry = 0; entry < count; entry++) {
            if (things[entry] == thing) {
                return true;
            }
        }
        return collectThing(thing);
    }

    private void add(int fraction, int line, @Nullable Mobj thing) {
        if (fraction < 0) {
            return;
        }
        if (count == fractions.length) {
            fractions = Arrays.copyOf(fractions, 2 * count);
            lines = Arrays.copyOf(lines, 2 * count);
            things = Arrays.copyOf(things, 2 * count);
        }
        // >   add each line and thing that it crosses @ THING_BESIDE_TRACE
        fractions[count] = fraction;
        lines[count] = line;
        things[count] = thing;
        count++;
        probe.note(Fact.INTERCEPT_ADDED, count, fraction, line, Mobj.idOf(thing));
        // >   past {CAPACITY} entries, overwrite what follows @ MEMORY_OVERWRITTEN
        if (count > CAPACITY && !world.leavesOut(Extension.Bug.INTERCEPTS_OVERFLOW)) {
            overflow.write(tracerId, count, fraction, thing == null);
        }
    }

    /** P_TraverseIntercepts. True if nothing stopped the trace. */
    private boolean visitNearestFirst(Mobj tracer, Visitor visitor) {
        for (int left = count; left > 0; left--) {
            int nearest = 0;
            for (int entry = 1; entry < count; entry++) {
                if (fractions[entry] < fractions[nearest]) {
                    nearest = entry;
                }
            }
            int fraction = fractions[nearest];
            if (count == 0 || fraction > Fixed.ONE) {
                return true;
            }
            Mobj thing = things[nearest];
            probe.note(Fact.INTERCEPT_VISITED, nearest + 1, fraction, lines[nearest], Mobj.idOf(thing));
            boolean passes = thing == null
                    // >   a special line may be set off @ USED_FROM_BEHIND MAY_TRIGGER_LINE HAS_KEY TRIGGER_LINE
                    // >   if a line with no way through: stop @ LINE_STOPS_*
                    ? visitor.passesLine(tracer, world.level.map.lines[lines[nearest]], fraction)
                    // >   if a thing at the right height: stop @ SHOT_HITS_THING THING_WITHIN_AIM
                    // > a shot leaves a puff or blood, and hurts @ HIT_THE_SKY *_SHAPE FIRST_PLAYER_* DAMAGE
                    : visitor.passesThing(tracer, thing, fraction);
            if (!passes) {
                return false;
            }
            fractions[nearest] = VISITED;
        }
        return true;
    }
}
