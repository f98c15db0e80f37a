package org.ticscope.sim.extension.steering;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.FreeSteps;
import org.ticscope.sim.extension.path.Journey;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Gives chosen monsters another way to move. It takes the place of the step that ends A_Chase, and of nothing else. */
public final class Movement implements Extension {
    private static final int TARGET_DRIFT = Fixed.of(48);

    private record Mover(Mode mode, Spot velocity, @Nullable Journey journey, int plannedAt) {}

    private final MapGraphs atlas;
    private final Map<Integer, Mover> movers;
    private final Map<Integer, Mode> modeOfThing;
    private String mapName;

    private Movement(MapGraphs atlas, Map<Integer, Mover> movers, Map<Integer, Mode> modeOfThing, String mapName) {
        this.atlas = atlas;
        this.movers = new HashMap<>(movers);
        this.modeOfThing = new HashMap<>(modeOfThing);
        this.mapName = mapName;
    }

    /** The world's movement extension, installed if need be. */
    static Movement of(World world) {
        return world.extensions.obtain(
                Movement.class, () -> new Movement(new MapGraphs(), Map.of(), Map.of(), world.level.map.name));
    }

    /** How a mobj moves. It installs nothing. */
    public static Mode modeOf(World world, Mobj mobj) {
        Movement movement = world.extensions.find(Movement.class);
        Mover mover = movement == null ? null : movement.moverOf(mobj);
        return mover == null ? Mode.DOOM : mover.mode;
    }

    /** Gives a mode to a mobj, and to its map thing when that respawns or the map restarts. */
    void set(Mobj mobj, Mode mode) {
        movers.remove(mobj.id);
        modeOfThing.remove(mobj.thingNumber);
        if (mode != Mode.DOOM) {
            movers.put(mobj.id, new Mover(mode, Spot.ZERO, null, 0));
            if (mobj.thingNumber >= 0) {
                modeOfThing.put(mobj.thingNumber, mode);
            }
        }
    }

    private @Nullable Mover moverOf(Mobj mobj) {
        Mover mover = movers.get(mobj.id);
        Mode inherited = modeOfThing.get(mobj.thingNumber);
        return mover != null || inherited == null ? mover : new Mover(inherited, Spot.ZERO, null, 0);
    }

    /** The route that a mobj is following, if it has one. */
    public @Nullable Route routeOf(int mobj) {
        Mover mover = movers.get(mobj);
        return mover == null || mover.journey == null ? null : mover.journey.route();
    }

    @Override
    public Extension copy() {
        return new Movement(atlas.copy(), movers, modeOfThing, mapName);
    }

    @Override
    public String reason() {
        return movers.isEmpty() && modeOfThing.isEmpty() ? "" : "monsters move by steering or path search";
    }

    @Override
    public void levelStarting(World world) {
        atlas.forgetDeadEnds();
        movers.clear();
        if (!mapName.equals(world.level.map.name)) {
            modeOfThing.clear();
        }
        mapName = world.level.map.name;
    }

    // Rule SteeringTopic.STRIDE: A stride that is not Doom's
    @Override
    public boolean chaseStep(World world, Mobj mobj) {
        Mover mover = moverOf(mobj);
        Mobj target = mobj.target;
        if (mover == null || target == null) {
            return false;
        }
        world.probe.enter(SteeringTopic.STRIDE, mobj.id, mover.mode.ordinal());
        // > count down to the next chance to fire
        // A_Chase considers firing only when this count is 0, so it is kept going as Doom would.
        if (--mobj.moveCount < 0) {
            mobj.moveCount = world.extensions.random(world.probe, SteeringTopic.MOVE_COUNT) & 15;
        }
        switch (mover.mode) {
            case KINEMATIC -> new SteeredStride(world, mobj).seekAtOnce(target);
            // > A*: plan again if the route is stale @ SEARCH
            case ASTAR -> movers.put(mobj.id, follow(world, mobj, Spot.of(target), mover));
            // > else wish for a velocity @ WISH
            // >   steering: a wall ahead? wish along it @ WALL_AHEAD
            // >   steering: accelerate towards the wish @ VELOCITY
            // > step @ SHORT_STEP NEAR_ENOUGH
            default ->
                movers.put(
                        mobj.id,
                        new Mover(
                                mover.mode,
                                new SteeredStride(world, mobj).steer(mover.mode, target, mover.velocity),
                                null,
                                0));
        }
        world.probe.leave(SteeringTopic.STRIDE);
        return true;
    }

    private Mover follow(World world, Mobj mobj, Spot goal, Mover mover) {
        Journey journey = mover.journey;
        int plannedAt = mover.plannedAt;
        if (journey == null || isStale(world, journey, goal, plannedAt)) {
            journey = new Journey(new PathSearch(world.level, world.probe, atlas, mobj, goal).run());
            plannedAt = world.level.time;
        }
        if (journey.isOver() && journey.route().complete()) {
            new SteeredStride(world, mobj).seekAtOnce(Objects.requireNonNull(mobj.target));
        }
        return new Mover(Mode.ASTAR, Spot.ZERO, journey.advance(world, atlas, mobj, FreeSteps.stride(mobj)), plannedAt);
    }

    private static boolean isStale(World world, Journey journey, Spot goal, int plannedAt) {
        int moved = journey.route().goal().distanceTo(goal);
        boolean waited = world.level.time - plannedAt >= PathSearch.TICS_AFTER_FAILURE;
        boolean stale =
                (moved > TARGET_DRIFT && (journey.route().complete() || waited)) || (journey.isOver() && waited);
        return world.probe.test(SteeringTopic.ROUTE_STALE, stale, moved, TARGET_DRIFT);
    }
}
