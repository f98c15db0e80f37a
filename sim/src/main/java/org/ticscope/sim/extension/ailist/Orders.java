package org.ticscope.sim.extension.ailist;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The commands that start the body doing something. None waits: true means started, not done. */
record Orders(Turn turn) {
    private static final int FLIGHT = Fixed.of(1000);
    private static final int SAME_PLACE = Fixed.of(128);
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
        if (body == null) {
            return false;
        }
        Chr chr = turn.chr();
        int since = turn.world().level.time - chr.unreachableAt;
        if (chr.unreachable != null
                && since < PathSearch.TICS_AFTER_FAILURE
                && place.distanceTo(chr.unreachable) < SAME_PLACE) {
            turn.probe().note(ListTopic.STILL_UNREACHABLE, since);
            return false;
        }
        Route route = body.searchFor(place).wholeRoute();
        chr.unreachable = route != null ? null : place;
        chr.unreachableAt = turn.world().level.time;
        return route != null && body.setOff(Activity.GOING, route, pace);
    }

    boolean runFromTarget() {
        Body body = obeying();
        Mobj target = turn.mobj(Codes.TARGET);
        return body != null
                && target != null
                && goStraight(body, Activity.GOING, target.bearingTo(body.mobj()), FLIGHT, Pace.RUN);
    }

    /** To a random side, or to the other if that one is blocked. */
    boolean sidestep() {
        Body body = obeying();
        if (body == null) {
            return false;
        }
        boolean left = turn.world().extensions.random(turn.probe(), ListTopic.SIDE_ROLL) % 2 == 0;
        int heading = body.mobj().angle + (left ? Angle.DEG_90 : -Angle.DEG_90);
        return goStraight(body, Activity.SIDESTEPPING, heading, SIDESTEP, Pace.RUN)
                || goStraight(body, Activity.SIDESTEPPING, heading + Angle.DEG_180, SIDESTEP, Pace.RUN);
    }

    private boolean goStraight(Body body, Activity activity, int heading, int length, Pace pace) {
        Mobj mobj = body.mobj();
        int room = new Walkability(turn.world().level, mobj).room(heading, length);
        return turn.probe().test(ListTopic.ROOM, room >= Math.min(mobj.radius, length) && room > 0, heading, room)
                && body.setOff(activity, Route.straightTo(Spot.of(mobj).along(heading, room)), pace);
    }

    /** It joins the path at the nearest pad. */
    boolean startPatrol() {
        Chr chr = turn.chr();
        Body body = obeying();
        List<Spot> stops = turn.lists().stage().placesOf(chr.path);
        if (body == null || !turn.probe().test(ListTopic.PATH_PRESENT, !stops.isEmpty(), chr.path)) {
            return false;
        }
        Spot nearest = Collections.min(stops, Comparator.comparingInt(Spot.of(body.mobj())::distanceTo));
        chr.patrolStop = stops.indexOf(nearest);
        return body.setOff(Activity.PATROLLING, body.searchFor(nearest).run(), Pace.WALK);
    }

    boolean isPatrolling() {
        return doing(turn.chr().activity == Activity.PATROLLING);
    }

    /** The game counts a patrol as stopped, so that any new order may break into it. */
    boolean isStopped() {
        Mobj mobj = turn.body();
        Activity activity = turn.chr().activity;
        boolean busy = mobj != null && mobj.info.seeState() != StateId.NULL && obeying() == null;
        return !busy && doing(activity == Activity.STANDING || activity == Activity.PATROLLING);
    }

    private boolean doing(boolean outcome) {
        return turn.probe().test(ListTopic.DOING, outcome, turn.chr().activity.ordinal());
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
        return body != null && target != null && hasAttack(body, true) && body.strike(target, backwards);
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
            turn.chr().woken |= victim != null;
            boolean byHeading = atPlace && (mode & Codes.AT_PAD) == 0;
            return body.turnTo(
                    byHeading
                            ? headingOf(body.mobj(), mode, entity)
                            : Spot.of(body.mobj()).bearingTo(place));
        }
        return hasAttack(body, false)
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

    private boolean hasAttack(Body body, boolean melee) {
        MobjInfo info = body.mobj().info;
        return turn.probe()
                .test(
                        ListTopic.HAS_ATTACK,
                        (melee ? info.meleeState() : info.missileState()) != StateId.NULL,
                        melee ? 1 : 0);
    }

    /** The body, if it can take an order now. */
    private @Nullable Body obeying() {
        Mobj mobj = turn.mobj(Codes.SELF);
        Body body = mobj == null ? null : new Body(turn, mobj);
        return body != null && body.canObey() ? body : null;
    }
}
