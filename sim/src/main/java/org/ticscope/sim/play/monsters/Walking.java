package org.ticscope.sim.play.monsters;

import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Momentum;
import org.ticscope.sim.play.movement.SpecialLines;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/** A monster's steps, and its choice of direction. There is no path search: each try tests one step. */
public final class Walking extends Subsystem {
    /** The candidates for a new direction, in the order they are tried. */
    public enum Candidate {
        DIAGONAL,
        FIRST_AXIS,
        SECOND_AXIS,
        OLD_DIRECTION,
        SWEEP,
        REVERSE
    }

    /** A target nearer than this on an axis counts as level on it. */
    private static final int DEAD_ZONE = Fixed.of(10);

    private static final int SWAP_ABOVE = 200;
    private static final int MOVE_COUNTS = 16;

    public Walking(World world) {
        super(world);
    }

    /** P_Move: one step of its type's speed, in its direction. True also when it floats or opens a door instead. */
    // Rule Routine.STEP: One step
    boolean step(Mobj actor) {
        int direction = actor.moveDir;
        int speed = actor.info.speed();
        probe.enter(Routine.STEP, actor.id, direction, speed);
        // > if no direction: return no
        boolean stepped = direction != Direction.NONE
                && stepTo(
                        actor,
                        actor.x + speed * Direction.stepX(direction),
                        actor.y + speed * Direction.stepY(direction));
        // > return no @ no
        return probe.leave(Routine.STEP, stepped);
    }

    /** The rest of P_Move, for a step to any point. */
    public boolean stepTo(Mobj actor, int x, int y) {
        // > if a move by its speed works: return yes
        if (!world.mover.tryMove(actor, x, y)) {
            return floatsToFit(actor) || bumpsOpen(actor);
        }
        actor.flags &= ~Flags.INFLOAT;
        if (!actor.has(Flags.FLOAT)) {
            actor.z = actor.floorZ;
        }
        return true;
    }

    private boolean floatsToFit(Mobj actor) {
        // > if a flier, too high or low: float; return yes
        if (!actor.has(Flags.FLOAT) || !world.mover.couldFloatThrough()) {
            return false;
        }
        int rise = actor.z < world.collision.floor() ? Momentum.FLOAT_SPEED : -Momentum.FLOAT_SPEED;
        actor.z += rise;
        actor.flags |= Flags.INFLOAT;
        probe.note(Fact.FLOATED, actor.id, rise, actor.z);
        return true;
    }

    /** A blocked monster uses every special line that it touched, and forgets its direction. */
    private boolean bumpsOpen(Mobj actor) {
        // > if it touched a usable line: use it; return yes
        SpecialLines touched = world.collision.specialLines();
        boolean used = false;
        while (!touched.isEmpty()) {
            actor.moveDir = Direction.NONE;
            used |= world.triggers.use(touched.pop(), actor, false);
        }
        return used;
    }

    /** P_NewChaseDir. */
    void chooseDirection(Mobj actor) {
        Mobj target = actor.target;
        if (target == null) {
            throw world.halt(
                    "mobj " + actor.id + " must choose a direction and has no target, which would crash Doom.");
        }
        chooseDirectionToward(actor, target.x, target.y);
    }

    /** The same, toward any point. */
    // Rule Routine.CHOOSE_DIRECTION: A new direction: first free wins
    void chooseDirectionToward(Mobj actor, int x, int y) {
        int east = x - actor.x;
        int north = y - actor.y;
        int old = actor.moveDir;
        int reverse = Direction.opposite(old);
        probe.enter(Routine.CHOOSE_DIRECTION, actor.id, east, north, old, 0, 0);
        // > try the diagonal toward the target @ candidate=0
        boolean found = tries(actor, Candidate.DIAGONAL, diagonal(east, north), reverse)
                || triesAxes(actor, east, north, reverse)
                // > try the old direction @ candidate=3
                || tries(actor, Candidate.OLD_DIRECTION, old, reverse)
                // > sweep all but the reverse; a draw picks the way @ candidate=4
                || sweeps(actor, reverse)
                // > try turning right round @ candidate=5
                || tries(actor, Candidate.REVERSE, reverse, Direction.NONE);
        // > keep the way that worked, or have none
        if (!found) {
            actor.moveDir = Direction.NONE;
        }
        probe.note(Fact.DIRECTION_CHOSEN, actor.id, actor.moveDir, actor.moveCount);
        probe.leave(Routine.CHOOSE_DIRECTION, found);
    }

    private boolean triesAxes(Mobj actor, int east, int north, int reverse) {
        int horizontal = along(east, Direction.EAST);
        int vertical = along(north, Direction.NORTH);
        // > north-south first if draw > {SWAP_ABOVE}, or larger gap
        boolean verticalFirst = probe.above(Rule.AXES_SWAPPED_BY_CHANCE, world.random(Roll.SWAP_AXES), SWAP_ABOVE)
                || probe.above(Rule.VERTICAL_GAP_LARGER, Math.abs(north), Math.abs(east));
        // > try the first axis toward the target @ candidate=1
        return tries(actor, Candidate.FIRST_AXIS, verticalFirst ? vertical : horizontal, reverse)
                // > try the second axis @ candidate=2
                || tries(actor, Candidate.SECOND_AXIS, verticalFirst ? horizontal : vertical, reverse);
    }

    private boolean sweeps(Mobj actor, int reverse) {
        int draw = world.random(Roll.SWEEP_ORDER);
        boolean anticlockwise = probe.test(Rule.SWEEPS_ANTICLOCKWISE, (draw & 1) != 0, draw);
        for (int turn = 0; turn < Direction.NONE; turn++) {
            if (tries(actor, Candidate.SWEEP, anticlockwise ? turn : Direction.SOUTH_EAST - turn, reverse)) {
                return true;
            }
        }
        return false;
    }

    /** P_TryWalk: a step that works is taken at once, and the direction is then kept for some more. */
    // Rule Routine.TRY_DIRECTION: Trying a direction
    private boolean tries(Mobj actor, Candidate candidate, int direction, int forbidden) {
        if (direction == Direction.NONE || direction == forbidden) {
            probe.note(Fact.DIRECTION_SKIPPED, direction, candidate.ordinal());
            return false;
        }
        probe.enter(Routine.TRY_DIRECTION, actor.id, direction, candidate.ordinal());
        actor.moveDir = direction;
        // > step that way; if blocked: return no
        boolean stepped = step(actor);
        if (stepped) {
            // > move count = a draw mod {MOVE_COUNTS}; return yes
            actor.moveCount = world.random(Roll.MOVE_COUNT) % MOVE_COUNTS;
        }
        return probe.leave(Routine.TRY_DIRECTION, stepped);
    }

    private static int along(int gap, int positive) {
        if (gap > DEAD_ZONE) {
            return positive;
        }
        return gap < -DEAD_ZONE ? Direction.opposite(positive) : Direction.NONE;
    }

    private static int diagonal(int east, int north) {
        if (along(east, Direction.EAST) == Direction.NONE || along(north, Direction.NORTH) == Direction.NONE) {
            return Direction.NONE;
        }
        if (north > 0) {
            return east > 0 ? Direction.NORTH_EAST : Direction.NORTH_WEST;
        }
        return east > 0 ? Direction.SOUTH_EAST : Direction.SOUTH_WEST;
    }
}
