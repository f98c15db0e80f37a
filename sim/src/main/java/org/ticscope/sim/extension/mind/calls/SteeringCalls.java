package org.ticscope.sim.extension.mind.calls;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Steering;
import org.ticscope.mind.Thing;
import org.ticscope.sim.extension.body.Wish;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.tactics.Blend;
import org.ticscope.sim.extension.mind.tactics.Force;
import org.ticscope.sim.extension.mind.tactics.PathProgress;
import org.ticscope.sim.extension.mind.tactics.Squads;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Steering forces. Each is jotted, and the tic's jottings are what is blended. */
record SteeringCalls(Agent agent, double speed) implements Steering {

    private static final double TICS_TO_FULL_SPEED = 8;
    private static final double LONGEST_FORECAST = 2 * World.TICS_PER_SECOND;
    private static final double LONGEST_LOOK = 512;
    private static final double PATH_LOOK_AHEAD = 24;
    private static final double SLOT_SLOWING = 32;

    /** Wandering seeks a point that creeps round a circle, this many radii ahead and by up to this many degrees a tic. */
    private static final double WANDER_CIRCLE = 12;

    private static final double WANDER_JITTER = 30;

    private record Priority(int priority, int time) {}

    private record Limit(double limit) {}

    private record Wandering(double degrees) {}

    SteeringCalls(Agent agent) {
        this(agent, new OrderCalls(agent).speed());
    }

    private Point here() {
        return Spot.of(agent.mobj).point();
    }

    /** Being thrown or teleported is no velocity of its own. */
    private Point velocity() {
        return agent.seat.velocity.limitedTo(speed);
    }

    /** At rest it still faces somewhere. */
    private int heading() {
        return velocity().equals(Point.ZERO)
                ? agent.mobj.angle
                : Angle.ofDegrees(velocity().angle());
    }

    private int bearingTo(Point place) {
        return Angle.ofDegrees(place.minus(here()).angle());
    }

    /** Reynolds's rule: the force is the velocity wished for, less the present one. */
    private Point toward(Wish wish) {
        return wish.velocity().point().minus(velocity());
    }

    private Point seeking(Point place) {
        return toward(Wish.seek(bearingTo(place), Fixed.nearest(speed)));
    }

    private Point fleeing(Point place) {
        return toward(Wish.flee(bearingTo(place), Fixed.nearest(speed)));
    }

    private Point arriving(Point place, double slowingDistance) {
        int gap = Fixed.nearest(Math.min(here().distanceTo(place), slowingDistance));
        return toward(Wish.arrive(bearingTo(place), Fixed.nearest(speed), gap, Fixed.nearest(slowingDistance)));
    }

    @Override
    @Says("seeks {0}, at weight {1}")
    public void seek(Point place, double weight) {
        addForce("seek", seeking(place), weight);
    }

    @Override
    @Says("flees {0}, at weight {1}")
    public void flee(Point place, double weight) {
        addForce("flee", fleeing(place), weight);
    }

    @Override
    @Says("arrives at {0}, at weight {2}")
    public void arrive(Point place, double slowingDistance, double weight) {
        addForce(
                "arrive",
                arriving(place, Bounds.within("the slowing distance", slowingDistance, 1, Short.MAX_VALUE)),
                weight);
    }

    @Override
    @Says("pursues {0}, at weight {1}")
    public void pursue(Thing quarry, double weight) {
        addForce("pursue", seeking(forecast(quarry)), weight);
    }

    @Override
    @Says("evades {0}, at weight {1}")
    public void evade(Thing threat, double weight) {
        addForce("evade", fleeing(forecast(threat)), weight);
    }

    /** Looking no further ahead than the two would take to meet head on keeps the forecast from passing this monster. */
    private Point forecast(Thing thing) {
        double closing = speed + thing.velocity().length();
        double tics = closing == 0 ? 0 : Math.min(LONGEST_FORECAST, here().distanceTo(thing.position()) / closing);
        return thing.position().plus(thing.velocity().times(tics));
    }

    @Override
    @Says("wanders, at weight {0}")
    public void wander(double weight) {
        double degrees = agent.seat.slots.get(Wandering.class, new Wandering(0)).degrees()
                + (2 * new SenseCalls(agent).random() - 1) * WANDER_JITTER;
        agent.seat.slots.put(Wandering.class, new Wandering(degrees % 360));
        double ahead = Angle.toDegrees(heading());
        Point aim = Point.along(ahead).times(WANDER_CIRCLE).plus(Point.along(ahead + degrees));
        addForce("wander", seeking(here().plus(aim)), weight);
    }

    @Override
    @Says("follows a path, at weight {1}")
    public void followPath(List<Point> path, double weight) {
        addForce("follow path", following(path), weight);
    }

    private Point following(List<Point> path) {
        if (path.size() < 2) {
            return arriving(path.isEmpty() ? here() : path.get(0), SLOT_SLOWING);
        }
        PathProgress progress =
                agent.seat.slots.get(PathProgress.class, PathProgress.NONE).at(here(), path, PATH_LOOK_AHEAD);
        agent.seat.slots.put(PathProgress.class, progress);
        // Looking ahead cuts corners, so where a wall is in the way it makes for the corner itself.
        Point ahead = progress.ahead(here(), PATH_LOOK_AHEAD);
        Point aim = Stream.of(ahead, progress.end(), path.get(progress.leg()))
                .filter(place -> new SenseCalls(agent).canWalk(here(), place))
                .findFirst()
                .orElse(ahead);
        return arriving(aim, PATH_LOOK_AHEAD / 2);
    }

    @Override
    @Says("avoids walls, at weight {1}")
    public void avoidWalls(double lookAhead, double weight) {
        var ahead = new Wish(heading(), Fixed.nearest(speed));
        Spot from = Spot.of(agent.mobj);
        Spot to =
                from.along(ahead.heading(), Fixed.nearest(Bounds.within("the look ahead", lookAhead, 1, LONGEST_LOOK)));
        var terrain = new Walkability(agent.world.level, agent.mobj);
        Mobj obstacle = terrain.firstObstacle(from, to);
        Line wall = obstacle != null || terrain.isWalkable(from, to) ? null : terrain.firstWall(from, to);
        Point force = Point.ZERO;
        if (obstacle != null) {
            force = toward(ahead.alongWall(obstacle.bearingTo(agent.mobj), Spot.ZERO));
        } else if (wall != null) {
            force = toward(ahead.alongWall(Wish.normalOf(wall, agent.mobj), Spot.ZERO));
        }
        addForce("avoid walls", force, weight);
    }

    @Override
    @Says("keeps apart, at weight {1}")
    public void separate(double distance, double weight) {
        Point push = Point.ZERO;
        for (Mobj other : neighbours(distance, false)) {
            Point away = here().minus(Spot.of(other).point());
            // Full strength comes where their sides touch, since their centres can get no nearer.
            double touching = Math.min(Fixed.toDouble(agent.mobj.radius + other.radius), distance / 2);
            push = push.plus(away.withLength((distance - away.length()) / (distance - touching)));
        }
        addForce("separate", push.limitedTo(1).times(speed), weight);
    }

    @Override
    @Says("aligns, at weight {1}")
    public void align(double distance, double weight) {
        Point own = velocity();
        Point gap = mean(
                neighbours(distance, true),
                mate -> Objects.requireNonNull(agent.minds.seatOf(mate.id))
                        .velocity
                        .minus(own));
        addForce("align", gap, weight);
    }

    @Override
    @Says("coheres, at weight {1}")
    public void cohere(double distance, double weight) {
        Point middle =
                mean(neighbours(distance, true), mate -> Spot.of(mate).point().minus(here()));
        addForce("cohere", middle.times(speed / distance), weight);
    }

    private List<Mobj> neighbours(double distance, boolean squadOnly) {
        Bounds.within("the distance", distance, 1, Bounds.FURTHEST);
        String squad = Squads.nameOf(agent.seat);
        Point here = here();
        List<Mobj> near = new SenseCalls(agent).monstersInCellsWithin(distance);
        near.removeIf(other -> other.id == agent.mobj.id
                || here.distanceTo(Spot.of(other).point()) > distance
                || (squadOnly && !isIn(squad, other)));
        return near;
    }

    private boolean isIn(String squad, Mobj other) {
        Seat seat = agent.minds.seatOf(other.id);
        return seat != null && Squads.nameOf(seat).equals(squad);
    }

    private static Point mean(List<Mobj> mobjs, Function<Mobj, Point> measure) {
        return mobjs.stream().map(measure).reduce(Point.ZERO, Point::plus).times(1.0 / Math.max(1, mobjs.size()));
    }

    @Override
    @Says("holds the slot {1} beside {0}, at weight {2}")
    public void holdSlot(Thing leader, Point slot, double weight) {
        Point place = leader.position()
                .plus(Point.along(leader.facing()).times(slot.x()))
                .plus(Point.along(leader.facing() + 90).times(slot.y()));
        addForce(
                "hold slot",
                arriving(place, SLOT_SLOWING).plus(leader.velocity().limitedTo(speed)),
                weight);
    }

    @Override
    @Says("adds the force {0}, of {1} at weight {2}")
    public void addForce(String name, Point force, double weight) {
        Bounds.weight(weight);
        Bounds.within("a force's length", force.length(), 0, Bounds.FURTHEST);
        Priority set = agent.seat.slots.get(Priority.class, new Priority(0, 0));
        int priority = set.time() == agent.world.level.time ? set.priority() : 0;
        agent.jot(new Force(Bounds.brief("a force's name", name), force, weight, priority));
    }

    @Override
    @Says("the force {0} is {=}")
    public Point force(String name) {
        return Blend.forcesIn(agent.seat.jottings()).stream()
                .filter(force -> force.name().equals(name))
                .map(Force::vector)
                .reduce(Point.ZERO, (earlier, later) -> later);
    }

    @Override
    @Says("the forces that follow have priority {0}")
    public void priority(int priority) {
        agent.seat.slots.put(Priority.class, new Priority(priority, agent.world.level.time));
    }

    @Override
    @Says("its velocity may change by {0} a tic")
    public void limitForce(double limit) {
        agent.seat.slots.put(Limit.class, new Limit(Bounds.within("the force limit", limit, 0, Bounds.FURTHEST)));
    }

    @Override
    @Says(value = "moves by the blend of its forces", no = "cannot move by its forces: {=}")
    public Outcome applyForces() {
        double limit = agent.seat
                .slots
                .get(Limit.class, new Limit(speed / TICS_TO_FULL_SPEED))
                .limit();
        Blend blend = Blend.of(Blend.forcesIn(agent.seat.jottings()), velocity(), limit);
        agent.jot(blend);
        return new OrderCalls(agent).steer(blend.after());
    }
}
