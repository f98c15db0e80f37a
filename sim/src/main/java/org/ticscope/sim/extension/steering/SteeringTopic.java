package org.ticscope.sim.extension.steering;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a chase step that is not Doom's. Speeds are lengths a stride. */
public enum SteeringTopic implements Topic {
    /** A routine: one stride in a {@link Mode}. */
    STRIDE("mobj mobj, choice mode"),
    /** The velocity that it would like to have. */
    WISH("angle heading, length speed, length distance"),
    /** A test: whether a wall lies ahead, and the way out from it. */
    WALL_AHEAD("line line, angle normal, length lookAhead"),
    /** Its velocity after accelerating. */
    VELOCITY("angle heading, length speed"),
    /** A test: whether the route must be planned again. */
    ROUTE_STALE("length targetMoved, length limit"),
    /** A draw: the strides until it may next consider firing. */
    MOVE_COUNT("count index, count value");

    private final List<Operand> operands;

    SteeringTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
