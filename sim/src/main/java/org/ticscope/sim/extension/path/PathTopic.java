package org.ticscope.sim.extension.path;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a path search, and of walking its route. */
public enum PathTopic implements Topic {
    /** A routine: one whole search. Its outcome is whether it found a route. */
    SEARCH("mobj mobj, length x, length y, length goalX, length goalY, length radius"),
    /** The open node with the least cost plus estimate was taken and closed. */
    NODE_CLOSED("length x, length y, length cost, length estimate, count open"),
    /** A node joined the open set, or was reached more cheaply. */
    NODE_OPENED("length x, length y, length cost, length estimate, length fromX, length fromY"),
    /** The next corner of the route that was found. */
    ROUTE_CORNER("length x, length y"),
    /** A routine: one short step. Its outcome is whether it could go on. */
    SHORT_STEP("mobj mobj, angle heading, length length"),
    /** A test: whether a walker that is blocked is near enough to its goal to stop. */
    NEAR_ENOUGH("length distance, length limit"),
    /** An earlier search covered all that it can reach, and every way out of that is still barred. */
    KNOWN_DEAD_END("count nodes");

    private final List<Operand> operands;

    PathTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
