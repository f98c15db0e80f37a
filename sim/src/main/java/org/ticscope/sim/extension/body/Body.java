package org.ticscope.sim.extension.body;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.StateCause;

/**
 * Carries orders out with the mobj's own states. Pain, death and attacks play as in Doom; A_Look and A_Chase, where
 * Doom would decide, only carry on with the current activity.
 */
public record Body(World world, MapGraphs atlas, Motor motor, Mobj mobj) {
    private static final int TURN_PER_TIC = Angle.DEG_45 / 4;
    private static final int LONGEST_STATE_CHAIN = 64;
    private static final int SAME_PLACE = Fixed.of(128);

    /** Runs each tic after its mind, before Doom's turn. */
    public void tick() {
        if (mobj.health <= 0 || (motor.activity == Activity.STEPPING && !hasStepped())) {
            begin(Activity.STANDING);
        } else if (motor.activity == Activity.ATTACKING) {
            // Being hit would turn the attack on whoever did it.
            mobj.target = withId(motor.victim);
        } else if (motor.activity == Activity.TURNING && !isFlinching()) {
            mobj.angle += Math.max(-TURN_PER_TIC, Math.min(motor.wantedAngle - mobj.angle, TURN_PER_TIC));
            if (mobj.angle == motor.wantedAngle) {
                begin(Activity.STANDING);
            }
        }
    }

    /** Runs after Doom's turn, in which every attack turns to face its victim. */
    public void keepFacing() {
        if (motor.strikesBackwards) {
            mobj.angle = motor.wantedAngle;
        }
    }

    /** True if the action is one by which Doom decides, and has been replaced. */
    public boolean actInsteadOf(Action action) {
        switch (action) {
            case LOOK -> carryOn(false);

            case CPOS_REFIRE, SPID_REFIRE -> {
                if (!motor.oneShot) {
                    return false;
                }
                stand();
            }
            default -> {
                if (!isStride(action)) {
                    return false;
                }
                carryOn(true);
            }
        }
        return true;
    }

    public static boolean isStride(Action action) {
        return switch (action) {
            case CHASE, VILE_CHASE, HOOF, METAL, BABY_METAL -> true;
            default -> false;
        };
    }

    private void carryOn(boolean inStride) {
        if (motor.activity == Activity.ATTACKING) {
            begin(Activity.STANDING);
        }
        if (!motor.activity.usesLegs()) {
            enterLoop(mobj.info.spawnState());
        } else if (!inStride) {
            enterLoop(mobj.info.seeState());
        } else if (motor.journey != null) {
            stride();
        }
    }

    private void stride() {
        int facing = mobj.angle;
        Journey journey = Objects.requireNonNull(motor.journey).advance(world, atlas, mobj, motor.pace.stride(mobj));
        motor.journey = journey;
        if (motor.activity == Activity.SIDESTEPPING) {
            mobj.angle = facing;
        }
        if (!journey.isOver()) {
            return;
        }
        List<Spot> stops = motor.stops;
        if (motor.activity == Activity.PATROLLING && !stops.isEmpty()) {
            motor.patrolStop = (motor.patrolStop + 1) % stops.size();
            motor.journey = new Journey(searchFor(stops.get(motor.patrolStop)).run());
        } else {
            begin(Activity.STANDING);
        }
    }

    public boolean canObey() {
        boolean alive = mobj.health > 0;
        boolean flinching = alive && isFlinching();
        boolean monster = mobj.info.seeState() != StateId.NULL && !mobj.isPlayer();
        boolean able = monster && alive && !flinching;
        return able || world.probe.test(BodyTopic.CAN_OBEY, false, mobj.id, alive ? 1 : 0, flinching ? 1 : 0);
    }

    /** In pain, rising from the dead, or in a lost soul's flight: not its own master. */
    public boolean isFlinching() {
        boolean free = isInChain(mobj.info.seeState()) || isInChain(mobj.info.spawnState());
        return mobj.has(Flags.SKULLFLY)
                || (!free && (isInChain(mobj.info.painState()) || isInChain(mobj.info.raiseState())));
    }

    /** False if there is no route. It does not look again at once for one that it has just failed to find. */
    public boolean goTo(Spot place, Pace pace) {
        int since = world.level.time - motor.unreachableAt;
        if (motor.unreachable != null
                && since < PathSearch.TICS_AFTER_FAILURE
                && place.distanceTo(motor.unreachable) < SAME_PLACE) {
            world.probe.note(BodyTopic.STILL_UNREACHABLE, since);
            return false;
        }
        Route route = searchFor(place).wholeRoute();
        motor.unreachable = route != null ? null : place;
        motor.unreachableAt = world.level.time;
        return route != null && setOff(Activity.GOING, route, pace);
    }

    /** The same, but where the search ends beside the place with a wall's corner between, it goes on round that. */
    public boolean goRightTo(Spot place, Pace pace) {
        if (!goTo(place, pace)) {
            return false;
        }
        List<Spot> corners =
                Optional.ofNullable(motor.route()).map(Route::corners).orElse(List.of());
        Spot end = corners.isEmpty() ? Spot.of(mobj) : corners.get(corners.size() - 1);
        if (!end.equals(place)) {
            var terrain = new Walkability(world.level, mobj);
            Stream.of(new Spot(place.x(), end.y()), new Spot(end.x(), place.y()))
                    .filter(bend -> terrain.isWalkable(end, bend) && terrain.isWalkable(bend, place))
                    .findFirst()
                    .map(bend -> Stream.concat(corners.stream(), Stream.of(bend, place))
                            .toList())
                    .ifPresent(whole -> setOff(Activity.GOING, new Route(whole, place, true, true), pace));
        }
        return true;
    }

    /** Straight from each corner to the next, with no search. */
    public void goAlong(List<Spot> corners, Pace pace) {
        setOff(Activity.GOING, new Route(corners, corners.get(corners.size() - 1), true, false), pace);
    }

    public void changePace(Pace pace) {
        motor.pace = pace;
    }

    /** As far along a heading as there is room, up to a length. */
    public boolean goStraight(Activity activity, int heading, int length, Pace pace) {
        int room = new Walkability(world.level, mobj).room(heading, length);
        return world.probe.test(BodyTopic.ROOM, room >= Math.min(mobj.radius, length) && room > 0, heading, room)
                && setOff(activity, Route.straightTo(Spot.of(mobj).along(heading, room)), pace);
    }

    /** It joins the round at the nearest stop. */
    public boolean patrol(List<Spot> stops, Pace pace) {
        Spot nearest = Collections.min(stops, Comparator.comparingInt(Spot.of(mobj)::distanceTo));
        motor.stops = stops;
        motor.patrolStop = stops.indexOf(nearest);
        return setOff(Activity.PATROLLING, searchFor(nearest).run(), pace);
    }

    /** Moves at once, which takes the place of any journey. False if it was stopped. */
    public boolean step(Spot to) {
        if (motor.activity != Activity.STEPPING) {
            begin(Activity.STEPPING);
        }
        motor.steppedAt = world.level.time;
        enterLoop(mobj.info.seeState());
        return FreeSteps.walk(world, mobj, to);
    }

    public boolean hasStepped() {
        return motor.steppedAt == world.level.time;
    }

    public boolean hasAttack(boolean melee) {
        int state = melee ? mobj.info.meleeState() : mobj.info.missileState();
        return world.probe.test(BodyTopic.HAS_ATTACK, state != StateId.NULL, melee ? 1 : 0);
    }

    private @Nullable Mobj withId(int id) {
        Mobj other = world.level.mobj(id);
        return other == null || other.removed ? null : other;
    }

    private PathSearch searchFor(Spot goal) {
        return new PathSearch(world.level, world.probe, atlas, mobj, goal);
    }

    private boolean setOff(Activity activity, Route route, Pace pace) {
        begin(activity);
        motor.journey = new Journey(route);
        motor.pace = pace;
        enterLoop(mobj.info.seeState());
        return true;
    }

    public void stand() {
        begin(Activity.STANDING);
        // A walker finishes its stride first, so that stopping and starting cannot hurry it.
        if (!isInChain(mobj.info.seeState())) {
            enterLoop(mobj.info.spawnState());
        }
    }

    public boolean turnTo(int angle) {
        stand();
        begin(Activity.TURNING);
        motor.wantedAngle = angle;
        return true;
    }

    /** Doom's attacks aim at a mobj, so an unseen one marks the place until the attack is over. */
    public boolean attack(Spot place) {
        Mobj marker = world.mobjs.spawnStanding(MobjType.TELEPORTMAN, place.x(), place.y());
        marker.z = mobj.z;
        attack(marker, false, true);
        motor.victimIsMarker = true;
        return true;
    }

    public boolean strike(Mobj victim, boolean backwards) {
        motor.wantedAngle = mobj.angle;
        attack(victim, true, true);
        motor.strikesBackwards = backwards;
        return true;
    }

    public boolean attack(Mobj victim, boolean melee, boolean oneShot) {
        begin(Activity.ATTACKING);
        motor.victim = victim.id;
        motor.oneShot = oneShot;
        int before = Mobj.idOf(mobj.target);
        mobj.target = victim;
        if (before != victim.id) {
            world.probe.note(Fact.TARGET_SET, mobj.id, before, victim.id);
        }
        world.probe.note(Fact.ATTACKED, mobj.id, victim.id, melee ? 1 : 0);
        int state = melee ? mobj.info.meleeState() : mobj.info.missileState();
        world.mobjs.setState(mobj, state, melee ? StateCause.IN_REACH : StateCause.FIRES);
        return true;
    }

    private void begin(Activity activity) {
        Mobj marker = motor.victimIsMarker ? withId(motor.victim) : null;
        if (marker != null) {
            world.mobjs.remove(marker);
            mobj.target = null;
        }
        motor.victimIsMarker = false;
        motor.strikesBackwards = false;
        motor.woken |= activity.showsAlarm();
        motor.journey = null;
        if (motor.activity != activity || activity != Activity.STANDING) {
            motor.activity = activity;
            world.probe.note(BodyTopic.BEGAN, mobj.id, activity.ordinal());
        }
    }

    private void enterLoop(int firstState) {
        if (firstState != StateId.NULL && !isInChain(firstState)) {
            world.mobjs.setState(mobj, firstState);
        }
    }

    /** Whether the mobj's state is one that follows from this one. */
    private boolean isInChain(int firstState) {
        int state = firstState;
        for (int i = 0; i < LONGEST_STATE_CHAIN && state != StateId.NULL; i++) {
            if (state == mobj.state.number()) {
                return true;
            }
            state = world.tables.state(state).next();
        }
        return false;
    }
}
