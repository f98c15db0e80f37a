package org.ticscope.sim.extension.mind.calls;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.Senses;
import org.ticscope.mind.Thing;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Extensions;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.SceneNames;
import org.ticscope.sim.scenario.ScenePoint;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** The senses, through P_CheckSight and P_NoiseAlert. */
record SenseCalls(Agent agent) implements Senses {
    static final int NEVER = 1_000_000_000;

    /** Knuth's multiplier for a 64-bit congruential generator. */
    private static final long MULTIPLIER = 6364136223846793005L;

    /** Every draw so far, stirred together, so that a mind's numbers do not repeat as Doom's 256 do. */
    private record Draws(long stirred) {}

    private Mobj mobj(Thing thing) {
        return LiveThing.mobjOf(agent, thing);
    }

    private @Nullable Thing thingOf(@Nullable Mobj mobj) {
        return mobj == null || mobj.removed ? null : new LiveThing(agent, mobj.id);
    }

    @Override
    @Says("it is tic {=}")
    public int tic() {
        return agent.world.tic + 1;
    }

    @Override
    @Says("the player is {=}")
    public Thing player() {
        for (Player player : agent.world.players) {
            if (player.inGame && player.mobj != null) {
                return new LiveThing(agent, player.mobj.id);
            }
        }
        throw new BadInputException("there is no player on the map");
    }

    @Override
    @Says(value = "sees {0}", no = "does not see {0}")
    public boolean sees(Thing thing) {
        Mobj other = mobj(thing);
        boolean sees = agent.world.sight.canSee(agent.mobj, other);
        if (sees) {
            agent.seat.seen.put(other.id, new Seat.Sensed(Spot.of(other).point(), agent.world.level.time));
        }
        return sees;
    }

    @Override
    @Says(value = "{0} is within {1}° of straight ahead", no = "{0} is more than {1}° from straight ahead")
    public boolean isFacing(Thing thing, double degrees) {
        double turn = Angle.toDegrees(agent.mobj.bearingTo(mobj(thing)) - agent.mobj.angle);
        return Math.min(turn, 360 - turn) <= degrees;
    }

    @Override
    @Says(value = "hears {0}", no = "does not hear {0}")
    public boolean hears(Thing thing) {
        boolean hears = agent.seat.noisy.contains(thing.id());
        agent.seat.motor.woken |= hears;
        return hears;
    }

    @Override
    @Says(value = "last saw {0} at {=}", no = "has never seen {0}")
    public @Nullable Point lastSeen(Thing thing) {
        return placeOf(agent.seat.seen.get(thing.id()));
    }

    @Override
    @Says("last saw {0} {=} tics ago")
    public int ticsSinceSeen(Thing thing) {
        return ageOf(agent.seat.seen.get(thing.id()));
    }

    @Override
    @Says(value = "last heard a noise at {=}", no = "has heard nothing")
    public @Nullable Point lastHeard() {
        return placeOf(agent.seat.heard);
    }

    @Override
    @Says("last heard a noise {=} tics ago")
    public int ticsSinceHeard() {
        return ageOf(agent.seat.heard);
    }

    private static @Nullable Point placeOf(Seat.@Nullable Sensed sensed) {
        return sensed == null ? null : sensed.place();
    }

    private int ageOf(Seat.@Nullable Sensed sensed) {
        return sensed == null ? NEVER : agent.world.level.time - sensed.time();
    }

    @Override
    @Says(value = "has just been hit", no = "has not just been hit")
    public boolean wasHurt() {
        return agent.seat.wasHurt;
    }

    @Override
    @Says(value = "was last hit by {=}", no = "has been hit by nobody")
    public @Nullable Thing attacker() {
        return thingOf(agent.world.level.mobj(agent.seat.attacker));
    }

    @Override
    @Says("{0} is {=} away")
    public double distanceTo(Point place) {
        return Spot.of(agent.mobj).point().distanceTo(place);
    }

    @Override
    @Says(value = "{0} is within reach", no = "{0} is out of reach")
    public boolean canReach(Thing thing) {
        return agent.world.attackChoice.inMeleeRange(agent.mobj, mobj(thing));
    }

    @Override
    @Says("things within {0}: {=}")
    public List<Thing> thingsNear(double distance) {
        // Missiles are not in the blockmap.
        return nearestFirst(agent.world.level.thinkers.mobjs(), distance);
    }

    @Override
    @Says("monsters within {0}: {=}")
    public List<Thing> monstersNear(double distance) {
        return nearestFirst(monstersInCellsWithin(distance), distance);
    }

    /** The living monsters of the blockmap's cells round about, itself included. */
    List<Mobj> monstersInCellsWithin(double distance) {
        BlockGrid grid = agent.world.level.grid;
        Blockmap blockmap = agent.world.level.map.blockmap;
        double reach = distance * Fixed.ONE;
        double east = (double) agent.mobj.x - blockmap.originX();
        double north = (double) agent.mobj.y - blockmap.originY();
        List<Mobj> monsters = new ArrayList<>();
        for (int y = cellAt(north - reach, grid.height); y <= cellAt(north + reach, grid.height); y++) {
            for (int x = cellAt(east - reach, grid.width); x <= cellAt(east + reach, grid.width); x++) {
                for (Mobj other = grid.firstIn(grid.cell(x, y)); other != null; other = other.nextInCell) {
                    if (other.health > 0 && other.isMonster()) {
                        monsters.add(other);
                    }
                }
            }
        }
        return monsters;
    }

    private static int cellAt(double fromOrigin, int cells) {
        return (int) Math.max(0, Math.min(cells - 1, fromOrigin / Blockmap.CELL_SIZE));
    }

    private List<Thing> nearestFirst(List<Mobj> mobjs, double distance) {
        Point here = Spot.of(agent.mobj).point();
        ToDoubleFunction<Mobj> away = other -> here.distanceTo(Spot.of(other).point());
        return mobjs.stream()
                .filter(other -> other.id != agent.mobj.id && !other.removed && away.applyAsDouble(other) <= distance)
                .sorted(Comparator.comparingDouble(away).thenComparingInt(other -> other.id))
                .<Thing>map(other -> new LiveThing(agent, other.id))
                .toList();
    }

    @Override
    @Says(value = "{1} can be seen from {0}", no = "{1} cannot be seen from {0}")
    public boolean canSee(Point from, Point to) {
        return agent.world.sight.canSee(standIn(from), standIn(to));
    }

    private Mobj standIn(Point place) {
        Spot spot = Spot.of(place);
        return agent.world.mobjs.standIn(agent.mobj, spot.x(), spot.y());
    }

    @Override
    @Says(value = "can walk from {0} to {1}", no = "cannot walk from {0} to {1}")
    public boolean canWalk(Point from, Point to) {
        return new Walkability(agent.world.level, agent.mobj).isWalkable(Spot.of(from), Spot.of(to));
    }

    @Override
    @Says("{0} is at {=}")
    public Point place(String name) {
        ScenePoint place = cast(name).place(name).orElseThrow(() -> unknown(name));
        return new Point(place.x(), place.y());
    }

    @Override
    @Says(value = "{0} is {=}", no = "{0} is gone")
    public @Nullable Thing thing(String name) {
        if (!name.equals("player") && cast(name).thingNumbers(name).isEmpty()) {
            throw unknown(name);
        }
        return thingOf(cast(name).mobj(agent.world, name).orElse(null));
    }

    private SceneNames cast(String name) {
        return Scenario.castOf(agent.world)
                .orElseThrow(
                        () -> new BadInputException("only a scenario has names, so there is no " + Token.quoted(name)));
    }

    private BadInputException unknown(String name) {
        return new BadInputException("nothing on the map is named " + Token.quoted(name)
                + Spelling.hint(name, cast(name).names()));
    }

    @Override
    @Says("draws {=}")
    public double random() {
        Extensions extensions = agent.world.extensions;
        extensions.random(agent.world.probe, MindTopic.CHANCE);
        long before = agent.minds.shared.get(Draws.class, new Draws(1)).stirred();
        long stirred = (before + extensions.randomIndex + 1) * MULTIPLIER;
        agent.minds.shared.put(Draws.class, new Draws(stirred));
        return (stirred >>> 11) * 0x1p-53;
    }
}
