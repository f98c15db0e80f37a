package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Mobj;

/** What a character can find out about the world. One with no body, or a dead one, sees and hears nothing. */
record ListSenses(Turn turn) {
    private static final int VIEW_HALF_ANGLE = Angle.ofDegrees(110);
    private static final int ALWAYS_IN_RANGE = Fixed.of(200);
    /** A target this near and in front is noticed at once. Twice as far off, the chance in each run is a half. */
    private static final int SURE_DISTANCE = 128;

    private static final int SIDE_PENALTY = 4;
    private static final int RECENT_TICS = 10 * Units.TICS_PER_SECOND;

    boolean hearsTarget() {
        turn.chr().motor.woken |= turn.chr().hears;
        return turn.probe().test(ListTopic.HEARS, turn.chr().hears, Mobj.idOf(turn.find(Codes.TARGET)));
    }

    boolean hasLineOfSight() {
        Mobj body = turn.mobj(Codes.SELF);
        Mobj target = turn.mobj(Codes.TARGET);
        return body != null
                && target != null
                && !isDead(body)
                && turn.world().sight.canSee(body, target);
    }

    boolean noticesTarget() {
        Mobj body = turn.mobj(Codes.SELF);
        Mobj target = turn.mobj(Codes.TARGET);
        if (body == null || target == null || !bearing(VIEW_HALF_ANGLE, true)) {
            return false;
        }
        int distance = Spot.of(body).distanceTo(Spot.of(target));
        if (!turn.compare(
                ListTopic.DISTANCE, distance, Math.max(Units.range(turn.chr().viewDistance), ALWAYS_IN_RANGE), true)) {
            return false;
        }
        int chance = RandomTable.SIZE * SURE_DISTANCE / Math.max(Fixed.whole(distance), SURE_DISTANCE);
        if (Angle.above(offAxis(body, target), Angle.DEG_45)) {
            chance /= SIDE_PENALTY;
        }
        int roll = turn.world().extensions.random(turn.probe(), ListTopic.SIGHT_ROLL);
        if (!turn.compare(ListTopic.NOTICES, roll, Math.max(chance, 1), true) || !hasLineOfSight()) {
            return false;
        }
        turn.chr().motor.woken = true;
        turn.chr().sawAt = turn.world().level.time;
        return true;
    }

    boolean remembers(boolean sight) {
        int when = sight ? turn.chr().sawAt : turn.chr().heardAt;
        return turn.probe().test(ListTopic.REMEMBERS, when != Chr.NEVER, sight ? 1 : 0)
                && turn.compare(ListTopic.MEMORY, turn.world().level.time - when, RECENT_TICS, true);
    }

    boolean bearing(int halfAngle, boolean inside) {
        Mobj body = turn.mobj(Codes.SELF);
        Mobj target = turn.mobj(Codes.TARGET);
        if (body == null || target == null) {
            return false;
        }
        int off = offAxis(body, target);
        return turn.probe()
                .test(
                        ListTopic.BEARING,
                        inside ? Angle.above(halfAngle, off) : Angle.above(off, halfAngle),
                        off,
                        halfAngle,
                        inside ? 1 : 0);
    }

    private static int offAxis(Mobj body, Mobj target) {
        int turn = body.bearingTo(target) - body.angle;
        return turn < 0 ? -turn : turn;
    }

    boolean targetDistance(int dist, boolean below) {
        Mobj target = turn.mobj(Codes.TARGET);
        return target != null && distance(Codes.SELF, Spot.of(target), dist, below);
    }

    boolean padDistance(Instruction it, boolean below) {
        Spot pad = turn.pad(it.operand(2));
        return pad != null && distance(it.operand(0), pad, it.operand(1), below);
    }

    private boolean distance(int who, Spot place, int dist, boolean below) {
        Mobj mobj = turn.mobj(who);
        return mobj != null
                && turn.compare(ListTopic.DISTANCE, Spot.of(mobj).distanceTo(place), Units.distance(dist), below);
    }

    boolean health(int who, int tenths, boolean below) {
        Mobj mobj = turn.mobj(who);
        if (mobj == null) {
            return false;
        }
        int health = Fixed.of(Math.max(Short.MIN_VALUE, Math.min(mobj.health, Short.MAX_VALUE)));
        return turn.compare(ListTopic.HEALTH, health, Units.health(tenths, mobj.info.spawnHealth()), below);
    }

    boolean justInjured(int who) {
        Mobj mobj = turn.mobj(who);
        if (mobj == null
                || !turn.probe().test(ListTopic.INJURED, turn.lists().injured.get(mobj.id), mobj.id)) {
            return false;
        }
        turn.lists().injured.clear(mobj.id);
        return true;
    }

    /** Only the test that waits for the death animation is ever true of a player. */
    boolean isDead(int who, boolean lyingStill) {
        Mobj mobj = turn.mobj(who);
        if (mobj == null) {
            return true;
        }
        boolean dead = mobj.health <= 0 && (lyingStill ? mobj.tics == -1 : !mobj.isPlayer());
        return turn.probe().test(ListTopic.DEAD, dead, mobj.id, mobj.health);
    }

    private boolean isDead(Mobj body) {
        return body.health <= 0 && turn.probe().test(ListTopic.DEAD, true, body.id, body.health);
    }
}
