package org.ticscope.sim.extension.mind;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.body.Motor;
import org.ticscope.sim.extension.body.Pace;
import org.ticscope.sim.extension.path.Spot;

/** What the world keeps for one monster that has a mind, whatever its form. */
public final class Seat {
    /** A place, and the level's time when it was sensed. */
    public record Sensed(Point place, int time) {}

    /** The name of its mind. */
    public final String mind;

    public final Motor motor;
    public final Slots slots;
    public Pace pace = Pace.JOG;

    /** How far it moved in its last turn. */
    public Point velocity = Point.ZERO;

    /** How much that differed from the turn before. */
    double acceleration;
    /** How far it has moved in all its turns. */
    double walked;

    /** By mobj id. */
    public final Map<Integer, Sensed> seen;

    public @Nullable Sensed heard;

    /** Those whose noise has reached it since it last thought. */
    public Set<Integer> noisy = Set.of();

    public boolean wasHurt;
    public int attacker;

    /** The level's time when it last searched for a route. */
    public int searchedAt;

    /** Where its turn began. */
    Spot turnStart = new Spot(0, 0);

    List<Jotting> jottings = List.of();

    Seat(String mind) {
        this(mind, new Motor(), new Slots(), new HashMap<>());
    }

    private Seat(String mind, Motor motor, Slots slots, Map<Integer, Sensed> seen) {
        this.mind = mind;
        this.motor = motor;
        this.slots = slots;
        this.seen = seen;
    }

    /** What it showed when it last thought, in order. */
    public List<Jotting> jottings() {
        return Collections.unmodifiableList(jottings);
    }

    Seat copy() {
        var copy = new Seat(mind, motor.copy(), slots.copy(), new HashMap<>(seen));
        copy.pace = pace;
        copy.velocity = velocity;
        copy.acceleration = acceleration;
        copy.walked = walked;
        copy.heard = heard;
        copy.noisy = noisy;
        copy.wasHurt = wasHurt;
        copy.attacker = attacker;
        copy.searchedAt = searchedAt;
        copy.turnStart = turnStart;
        copy.jottings = List.copyOf(jottings);
        return copy;
    }
}
