package org.ticscope.sim.extension.mind.calls;

import java.util.Locale;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.body.Body;
import org.ticscope.sim.extension.body.Pace;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.monsters.Direction;

/** A mobj as a mind knows it. It belongs to one agent's tic: to remember a thing, keep its id. */
record LiveThing(Agent agent, int id) implements Thing {
    static Mobj mobjOf(Agent agent, Thing thing) {
        Mobj mobj = agent.world.level.mobj(thing.id());
        if (mobj == null) {
            throw new BadInputException(
                    "thing " + thing.id() + " has left the map: ask isAlive before using one that was kept");
        }
        return mobj;
    }

    private Mobj mobj() {
        return mobjOf(agent, this);
    }

    @Override
    @Says("{it} is of the kind {=}")
    public String kind() {
        return mobj().type.title().toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    @Override
    @Says("{it} is at {=}")
    public Point position() {
        return Spot.of(mobj()).point();
    }

    @Override
    @Says("{it} moves {=} a tic")
    public Point velocity() {
        Mobj mobj = mobj();
        Seat seat = agent.minds.seatOf(id);
        if (seat != null) {
            return seat.velocity;
        }
        Point momentum = new Spot(mobj.momX, mobj.momY).point();
        boolean strides = mobj.isMonster()
                && mobj.health > 0
                && mobj.moveDir != Direction.NONE
                && Body.isStride(mobj.state.action());
        return strides
                ? momentum.plus(Point.along(45.0 * mobj.moveDir)
                        .times(Fixed.toDouble(Pace.JOG.perTic(mobj, agent.world.tables))))
                : momentum;
    }

    @Override
    @Says("{it} faces {=}°")
    public double facing() {
        return Angle.toDegrees(mobj().angle);
    }

    @Override
    @Says("{it} has a radius of {=}")
    public double radius() {
        return Fixed.toDouble(mobj().radius);
    }

    @Override
    @Says("{it} has {=} health")
    public int health() {
        return mobj().health;
    }

    @Override
    @Says("{it} started with {=} health")
    public int fullHealth() {
        return mobj().info.spawnHealth();
    }

    @Override
    @Says(value = "{it} is alive", no = "{it} is not alive")
    public boolean isAlive() {
        Mobj mobj = agent.world.level.mobj(id);
        return mobj != null && !mobj.removed && mobj.health > 0 && mobj.has(Flags.SHOOTABLE);
    }

    @Override
    @Says(value = "{it} is a player", no = "{it} is not a player")
    public boolean isPlayer() {
        return mobj().isPlayer();
    }

    @Override
    @Says(value = "{it} is a monster", no = "{it} is not a monster")
    public boolean isMonster() {
        return mobj().isMonster();
    }

    @Override
    @Says(value = "{it} is a missile", no = "{it} is not a missile")
    public boolean isMissile() {
        return mobj().has(Flags.MISSILE);
    }

    @Override
    public String toString() {
        return Subject.mobj(id).title(agent.world);
    }
}
