package org.ticscope.sim.extension.ailist;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.StateCause;

/**
 * Carries orders out with the mobj's own states. Pain, death and attacks play as in Doom; A_Look and A_Chase, where
 * Doom would decide, only carry on with the current activity.
 */
record Body(Turn turn, Mobj mobj) {
    private static final int TURN_PER_TIC = Angle.DEG_45 / 4;
    private static final int LONGEST_STATE_CHAIN = 64;

    /** Runs each tic after the list, before Doom's turn. */
    void tick() {
        Chr chr = turn.chr();
        if (mobj.health <= 0) {
            begin(Activity.STANDING);
        } else if (chr.activity == Activity.ATTACKING) {
            // Being hit would turn the attack on whoever did it.
            mobj.target = turn.withId(chr.victim);
        } else if (chr.activity == Activity.TURNING && !isFlinching()) {
            mobj.angle += Math.max(-TURN_PER_TIC, Math.min(chr.wantedAngle - mobj.angle, TURN_PER_TIC));
            if (mobj.angle == chr.wantedAngle) {
                begin(Activity.STANDING);
            }
        }
    }

    /** Runs after Doom's turn, in which every attack turns to face its victim. */
    void keepFacing() {
        if (turn.chr().strikesBackwards) {
            mobj.angle = turn.chr().wantedAngle;
        }
    }

    /** True if the action is one by which Doom decides, and has been replaced. */
    boolean actInsteadOf(Action action) {
        switch (action) {
            case LOOK -> carryOn(false);
            case CHASE, VILE_CHASE, HOOF, METAL, BABY_METAL -> carryOn(true);
            case CPOS_REFIRE, SPID_REFIRE -> {
                if (!turn.chr().oneShot) {
                    return false;
                }
                stand();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void carryOn(boolean inStride) {
        Chr chr = turn.chr();
        if (chr.activity == Activity.ATTACKING) {
            begin(Activity.STANDING);
        }
        if (!chr.activity.usesLegs()) {
            enterLoop(mobj.info.spawnState());
        } else if (inStride) {
            stride();
        } else {
            enterLoop(mobj.info.seeState());
        }
    }

    private void stride() {
        Chr chr = turn.chr();
        int facing = mobj.angle;
        Journey journey = Objects.requireNonNull(chr.journey)
                .advance(turn.world(), turn.lists().atlas, mobj, chr.pace.stride(mobj));
        chr.journey = journey;
        if (chr.activity == Activity.SIDESTEPPING) {
            mobj.angle = facing;
        }
        if (!journey.isOver()) {
            return;
        }
        List<Spot> stops = turn.lists().stage().placesOf(chr.path);
        if (chr.activity == Activity.PATROLLING && !stops.isEmpty()) {
            chr.patrolStop = (chr.patrolStop + 1) % stops.size();
            chr.journey = new Journey(searchFor(stops.get(chr.patrolStop)).run());
        } else {
            begin(Activity.STANDING);
        }
    }

    boolean canObey() {
        boolean alive = mobj.health > 0;
        boolean flinching = alive && isFlinching();
        boolean monster = mobj.info.seeState() != StateId.NULL && !mobj.isPlayer();
        boolean able = monster && alive && !flinching;
        return able || turn.probe().test(ListTopic.CAN_OBEY, false, mobj.id, alive ? 1 : 0, flinching ? 1 : 0);
    }

    /** In pain, rising from the dead, or in a lost soul's flight: not its own master. */
    private boolean isFlinching() {
        boolean free = isInChain(mobj.info.seeState()) || isInChain(mobj.info.spawnState());
        return mobj.has(Flags.SKULLFLY)
                || (!free && (isInChain(mobj.info.painState()) || isInChain(mobj.info.raiseState())));
    }

    PathSearch searchFor(Spot goal) {
        return new PathSearch(turn.world().level, turn.probe(), turn.lists().atlas, mobj, goal);
    }

    boolean setOff(Activity activity, Route route, Pace pace) {
        begin(activity);
        turn.chr().journey = new Journey(route);
        turn.chr().pace = pace;
        enterLoop(mobj.info.seeState());
        return true;
    }

    void stand() {
        begin(Activity.STANDING);
        // A walker finishes its stride first, so that stopping and starting cannot hurry it.
        if (!isInChain(mobj.info.seeState())) {
            enterLoop(mobj.info.spawnState());
        }
    }

    boolean turnTo(int angle) {
        stand();
        begin(Activity.TURNING);
        turn.chr().wantedAngle = angle;
        return true;
    }

    /** Doom's attacks aim at a mobj, so an unseen one marks the place until the attack is over. */
    boolean attack(Spot place) {
        Mobj marker = turn.world().mobjs.spawnStanding(MobjType.TELEPORTMAN, place.x(), place.y());
        marker.z = mobj.z;
        attack(marker, false, true);
        turn.chr().victimIsMarker = true;
        return true;
    }

    boolean strike(Mobj victim, boolean backwards) {
        turn.chr().wantedAngle = mobj.angle;
        attack(victim, true, true);
        turn.chr().strikesBackwards = backwards;
        return true;
    }

    boolean attack(Mobj victim, boolean melee, boolean oneShot) {
        Chr chr = turn.chr();
        begin(Activity.ATTACKING);
        chr.victim = victim.id;
        chr.oneShot = oneShot;
        int before = Mobj.idOf(mobj.target);
        mobj.target = victim;
        if (before != victim.id) {
            turn.probe().note(Fact.TARGET_SET, mobj.id, before, victim.id);
        }
        turn.probe().note(Fact.ATTACKED, mobj.id, victim.id, melee ? 1 : 0);
        int state = melee ? mobj.info.meleeState() : mobj.info.missileState();
        turn.world().mobjs.setState(mobj, state, melee ? StateCause.IN_REACH : StateCause.FIRES);
        return true;
    }

    private void begin(Activity activity) {
        Chr chr = turn.chr();
        Mobj marker = chr.victimIsMarker ? turn.withId(chr.victim) : null;
        if (marker != null) {
            turn.world().mobjs.remove(marker);
            mobj.target = null;
        }
        chr.victimIsMarker = false;
        chr.strikesBackwards = false;
        chr.woken |= activity.showsAlarm();
        chr.journey = null;
        if (chr.activity != activity || activity != Activity.STANDING) {
            chr.activity = activity;
            turn.probe().note(ListTopic.BEGAN, mobj.id, activity.ordinal());
        }
    }

    private void enterLoop(int firstState) {
        if (firstState != StateId.NULL && !isInChain(firstState)) {
            turn.world().mobjs.setState(mobj, firstState);
        }
    }

    /** Whether the mobj's state is one that follows from this one. */
    private boolean isInChain(int firstState) {
        int state = firstState;
        for (int i = 0; i < LONGEST_STATE_CHAIN && state != StateId.NULL; i++) {
            if (state == mobj.state.number()) {
                return true;
            }
            state = turn.world().tables.state(state).next();
        }
        return false;
    }
}
