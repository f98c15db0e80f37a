package org.ticscope.sim.extension.ailist;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.Body;
import org.ticscope.sim.extension.body.Pace;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The commands that start the body doing something. None waits: true means started, not done. */
record ListOrders(Turn turn) {
    private static final int FLIGHT = Fixed.of(1000);

    private static final int SIDESTEP = Fixed.of(48);
    private static final int AIMING_DISTANCE = Fixed.of(256);

    boolean goToChr(int who, Pace pace) {
        Mobj other = turn.mobj(who);
        return other != null && goTo(Spot.of(other), pace);
    }

    boolean goToPad(int pad, Pace pace) {
        Spot place = turn.pad(pad);
        return place != null && goTo(place, pace);
    }

    private boolean goTo(Spot place, Pace pace) {
        Body body = obeying();
        return body != null && body.goTo(place, pace);
    }

    boolean runFromTarget() {
        Body body = obeying();
        Mobj target = turn.mobj(Codes.TARGET);
        return body != null
                && target != null
                && body.goStraight(Activity.GOING, target.bearingTo(body.mobj()), FLIGHT, Pace.RUN);
    }

    /** To a random side, or to the other if that one is blocked. */
    boolean sidestep() {
        Body body = obeying();
        if (body == null) {
            return false;
        }
        boolean left = turn.world().extensions.random(turn.probe(), ListTopic.SIDE_ROLL) % 2 == 0;
        int heading = body.mobj().angle + (left ? Angle.DEG_90 : -Angle.DEG_90);
        return body.goStraight(Activity.SIDESTEPPING, heading, SIDESTEP, Pace.RUN)
                || body.goStraight(Activity.SIDESTEPPING, heading + Angle.DEG_180, SIDESTEP, Pace.RUN);
    }

    boolean startPatrol() {
        int path = turn.chr().path;
        Body body = obeying();
        List<Spot> stops = turn.lists().stage().placesOf(path);
        return body != null
                && turn.probe().test(ListTopic.PATH_PRESENT, !stops.isEmpty(), path)
                && body.patrol(stops, Pace.WALK);
    }

    boolean isPatrolling() {
        return doing(turn.chr().motor.activity() == Activity.PATROLLING);
    }

    /** The game counts a patrol as stopped, so that any new order may break into it. */
    boolean isStopped() {
        Mobj mobj = turn.body();
        Activity activity = turn.chr().motor.activity();
        boolean busy = mobj != null && mobj.info.seeState() != StateId.NULL && obeying() == null;
        return !busy && doing(activity == Activity.STANDING || activity == Activity.PATROLLING);
    }

    private boolean doing(boolean outcome) {
        return turn.probe()
                .test(ListTopic.DOING, outcome, turn.chr().motor.activity().ordinal());
    }

    boolean stop() {
        Body body = obeying();
        if (body != null) {
            body.stand();
        }
        return body != null;
    }

    boolean punch(boolean backwards) {
        Body body = obeying();
        Mobj target = turn.mobj(Codes.TARGET);
        return body != null && target != null && body.hasAttack(true) && body.strike(target, backwards);
    }

    /** Attacks or only faces whatever the mode bits name. It tests neither sight nor range. */
    boolean shoot(int mode, int entity) {
        Body body = obeying();
        if (body == null) {
            return false;
        }
        boolean atPlace = (mode & (Codes.AT_PAD | Codes.AT_DIRECTION | Codes.AHEAD)) != 0
                && (mode & (Codes.AT_PLAYER | Codes.AT_CHR | Codes.AT_TARGET)) == 0;
        Mobj victim = atPlace ? null : turn.mobj(victimOf(mode, entity));
        Spot place = victim != null ? Spot.of(victim) : atPlace ? placeOf(body.mobj(), mode, entity) : null;
        if (place == null) {
            return false;
        }
        if ((mode & Codes.AIM_ONLY) != 0) {
            turn.chr().motor.woken |= victim != null;
            boolean byHeading = atPlace && (mode & Codes.AT_PAD) == 0;
            return body.turnTo(
                    byHeading
                            ? headingOf(body.mobj(), mode, entity)
                            : Spot.of(body.mobj()).bearingTo(place));
        }
        return body.hasAttack(false)
                && (victim == null ? body.attack(place) : body.attack(victim, false, (mode & Codes.ONE_SHOT) != 0));
    }

    private static int victimOf(int mode, int entity) {
        if ((mode & Codes.AT_CHR) != 0) {
            return entity;
        }
        return (mode & Codes.AT_PLAYER) != 0 ? Codes.PLAYER : Codes.TARGET;
    }

    private @Nullable Spot placeOf(Mobj mobj, int mode, int entity) {
        if ((mode & Codes.AT_PAD) != 0) {
            return turn.pad(entity);
        }
        return Spot.of(mobj).along(headingOf(mobj, mode, entity), AIMING_DISTANCE);
    }

    private static int headingOf(Mobj mobj, int mode, int entity) {
        return Codes.aimsAtDirection(mode) ? Units.direction(entity) : mobj.angle;
    }

    /** The body, if it can take an order now. */
    private @Nullable Body obeying() {
        Mobj mobj = turn.mobj(Codes.SELF);
        Body body = mobj == null ? null : turn.bodyOf(mobj);
        return body != null && body.canObey() ? body : null;
    }
}
