package org.ticscope.sim.extension.mind.calls;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Orders;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.Pace;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.tactics.PathProgress;
import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** A mind's orders to its body. Unlike a list's, they cannot break into an attack, since most minds give one every tic. */
record OrderCalls(Agent agent) implements Orders {
    /** A goal that has moved less than this is the same goal. */
    private static final int SAME_GOAL = Fixed.of(16);

    /** One that keeps moving is searched for again this often, or as soon as it has gone this far. */
    private static final int DRIFT = Fixed.of(64);

    private static final int TICS_PER_SEARCH = 8;

    /** Boxes with less than this between them may have no room for another stride. */
    private static final int TOUCHING = Fixed.of(10);

    private static final int USE_RANGE = Fixed.of(64);

    private static Outcome refused(String reason) {
        return new Outcome(false, reason);
    }

    private Outcome ifFree(Supplier<Outcome> order) {
        if (!agent.body.canObey()) {
            return refused("it is flinching");
        }
        return is(Activity.ATTACKING) ? refused("it is in the middle of an attack") : order.get();
    }

    private boolean is(Activity activity) {
        return agent.seat.motor.activity() == activity;
    }

    @Override
    @Says(value = "goes to {0}", no = "cannot go to {0}: {=}")
    public Outcome goTo(Point place) {
        Spot goal = Spot.of(place);
        return ifFree(() -> {
            Route route = agent.seat.motor.route();
            int now = agent.world.level.time;
            int allowed = now - agent.seat.searchedAt < TICS_PER_SEARCH ? DRIFT : SAME_GOAL;
            if (is(Activity.GOING) && route != null && route.goal().distanceTo(goal) < allowed) {
                return carryOn();
            }
            if (Spot.of(agent.mobj).distanceTo(goal) < Fixed.ONE) {
                return stop();
            }
            if (isJustOutOfReach(goal)
                    && steer(place.minus(Spot.of(agent.mobj).point())).ok()) {
                return Outcome.OK;
            }
            agent.seat.searchedAt = now;
            return agent.body.goRightTo(goal, agent.seat.pace) ? Outcome.OK : refused("there is no route");
        });
    }

    /** Boxes that meet corner to corner leave a player out of melee range, and no route leads nearer. It must sidle up. */
    private boolean isJustOutOfReach(Spot goal) {
        Mobj mobj = agent.mobj;
        return !is(Activity.GOING)
                && agent.body.hasAttack(true)
                && Journey.isNearEnough(mobj, goal)
                && Arrays.stream(agent.world.players)
                        .map(player -> player == null ? null : player.mobj)
                        .anyMatch(body -> body != null
                                && Spot.of(body).equals(goal)
                                && Math.max(Math.abs(body.x - mobj.x), Math.abs(body.y - mobj.y))
                                        < body.radius + mobj.radius + TOUCHING
                                && !agent.world.attackChoice.inMeleeRange(mobj, body));
    }

    private Outcome carryOn() {
        agent.body.changePace(agent.seat.pace);
        return Outcome.OK;
    }

    @Override
    @Says(value = "goes along {0}", no = "cannot go along {0}: {=}")
    public Outcome goAlong(List<Point> route) {
        List<Spot> corners = route.stream().map(Spot::of).toList();
        return ifFree(() -> {
            if (corners.isEmpty()) {
                return refused("the route is empty");
            }
            Route present = agent.seat.motor.route();
            if (is(Activity.GOING) && present != null && present.isEndOf(corners)) {
                return carryOn();
            }
            int next = route.size() == 1
                    ? 0
                    : PathProgress.joining(route, Spot.of(agent.mobj).point()).leg() + 1;
            List<Spot> left = corners.subList(next, corners.size());
            if (left.equals(List.of(Spot.of(agent.mobj)))) {
                return stop();
            }
            agent.body.goAlong(left, agent.seat.pace);
            return Outcome.OK;
        });
    }

    @Override
    @Says(value = "steps toward {0}", no = "cannot step toward {0}: {=}")
    public Outcome stepToward(Point place) {
        return move(place.minus(Spot.of(agent.mobj).point()), false);
    }

    @Override
    @Says(value = "steers by {0}", no = "cannot steer by {0}: {=}")
    public Outcome steer(Point velocity) {
        return move(velocity, true);
    }

    private Outcome move(Point wanted, boolean slides) {
        return ifFree(() -> {
            if (agent.body.hasStepped()) {
                return refused("it has already moved in this tic");
            }
            Point from = Spot.of(agent.mobj).point();
            Point step = wanted.limitedTo(speed());
            Spot to = Spot.of(from.plus(step));
            if (to.equals(Spot.of(agent.mobj))) {
                return stop();
            }
            FreeSteps.face(agent.mobj, Angle.ofDegrees(step.angle()));
            if (agent.body.step(to)) {
                return Outcome.OK;
            }
            Mobj thing = agent.world.collision.obstacleThing();
            Line wall = agent.world.collision.obstacleLine();
            return slides && slide(from, step, thing == null ? wall : null)
                    ? Outcome.OK
                    : refused(obstacle(thing, wall) + " is in the way");
        });
    }

    /** Along the wall if one is known, and failing that along either axis, as things are square. */
    private boolean slide(Point from, Point step, @Nullable Line wall) {
        return Stream.concat(
                        Stream.ofNullable(wall).map(line -> new Point(line.dx, line.dy).withLength(1)),
                        Stream.of(new Point(1, 0), new Point(0, 1)))
                .map(along -> Spot.of(from.plus(along.times(along.dot(step)))))
                .anyMatch(to -> !to.equals(Spot.of(from)) && agent.body.step(to));
    }

    private String obstacle(@Nullable Mobj thing, @Nullable Line wall) {
        return thing != null ? Subject.nameOf(thing, agent.world) : wall != null ? "line " + wall.number : "a ledge";
    }

    @Override
    @Says(value = "turns to face {0}", no = "cannot face {0}: {=}")
    public Outcome face(Point place) {
        int angle = Spot.of(agent.mobj).bearingTo(Spot.of(place));
        return ifFree(() -> {
            if (angle == agent.mobj.angle) {
                return stop();
            }
            agent.body.turnTo(angle);
            return Outcome.OK;
        });
    }

    @Override
    @Says(value = "attacks {0}", no = "cannot attack {0}: {=}")
    public Outcome attack(Thing victim) {
        return ifFree(() -> {
            if (victim.id() == agent.mobj.id || !victim.isAlive()) {
                return refused(victim.id() == agent.mobj.id ? "that is itself" : "that is not alive");
            }
            Mobj target = LiveThing.mobjOf(agent, victim);
            boolean hasMelee = agent.body.hasAttack(true);
            boolean melee = hasMelee && agent.world.attackChoice.inMeleeRange(agent.mobj, target);
            if (!melee && !agent.body.hasAttack(false)) {
                return refused(hasMelee ? "that is out of reach, and it cannot shoot" : "its kind has no attack");
            }
            agent.body.attack(target, melee, true);
            return Outcome.OK;
        });
    }

    @Override
    @Says(value = "opens a door", no = "opens no door: {=}")
    public Outcome use() {
        return ifFree(() -> {
            Mobj mobj = agent.mobj;
            List<Line> usable = new Walkability(agent.world.level, mobj)
                    .linesWithin(USE_RANGE).stream()
                            .filter(line -> agent.world.level.specialOf(line) != 0 && !line.hasBehind(mobj.x, mobj.y))
                            .toList();
            if (usable.stream().anyMatch(line -> agent.world.triggers.use(line, mobj, false))) {
                return Outcome.OK;
            }
            return refused(
                    usable.isEmpty() ? "none is within reach" : "monsters cannot work line " + usable.get(0).number);
        });
    }

    @Override
    @Says(value = "patrols {0}", no = "cannot patrol: {=}")
    public Outcome patrol(List<Point> stops) {
        List<Spot> spots = stops.stream().map(Spot::of).toList();
        return ifFree(() -> {
            if (spots.isEmpty()) {
                return refused("there are no stops");
            }
            if (!is(Activity.PATROLLING) || !spots.equals(agent.seat.motor.stops)) {
                agent.body.patrol(spots, agent.seat.pace);
            }
            return carryOn();
        });
    }

    @Override
    @Says(value = "stands still", no = "cannot stop: {=}")
    public Outcome stop() {
        return ifFree(() -> {
            agent.body.stand();
            return Outcome.OK;
        });
    }

    @Override
    @Says("its pace is now a {0}")
    public void pace(String pace) {
        agent.seat.pace = Values.constant(Pace.values(), pace);
    }

    @Override
    @Says("can move {=} a tic")
    public double speed() {
        return Fixed.toDouble(agent.seat.pace.perTic(agent.mobj, agent.world.tables));
    }

    @Override
    @Says("is {=}")
    public String activity() {
        return agent.body.isFlinching()
                ? "flinching"
                : Values.wordFor(agent.seat.motor.activity().name());
    }

    @Override
    @Says(value = "is on its way", no = "is not on its way")
    public boolean isGoing() {
        return is(Activity.GOING);
    }

    @Override
    @Says(value = "is busy", no = "is free for an order")
    public boolean isBusy() {
        return is(Activity.ATTACKING) || agent.body.isFlinching();
    }
}
