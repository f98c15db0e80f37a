package org.ticscope.sim.extension.mind.file.words;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a mind file. Each has its source line, and its words in a {@code Detail}. */
public enum NodeTopic implements Topic {
    /** A routine: one visit to a node. It is fresh unless the node was running. Its outcome is false for a failure. */
    NODE("mobj mobj, count line, count node, bool fresh"),
    /** A routine: working out a name that the mind defines. */
    DEFINITION("mobj mobj, count line"),
    COMPARISON("mobj mobj, count line"),
    /** Why a node came out as it did, where no call or comparison says. */
    REMARK("mobj mobj, count line"),
    /** A value is put on the blackboard. */
    SET("mobj mobj, count line"),
    /** A running node is cut short, or a state is left. */
    INTERRUPTION("mobj mobj, count line, count node"),
    /** A machine changes state, by the transition on this line. */
    TRANSITION("mobj mobj, count line"),
    /** A routine: scoring one option. */
    SCORE("mobj mobj, count line, count node"),
    /** A utility node turns to another option, which is on this line. */
    SWITCH("mobj mobj, count line"),
    /** A routine: the search for a plan that reaches the goal on this line. */
    PLAN("mobj mobj, count line, count node"),
    /** That search takes up one set of facts. */
    PLAN_STEP("mobj mobj, count line");

    private final List<Operand> operands;

    NodeTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
