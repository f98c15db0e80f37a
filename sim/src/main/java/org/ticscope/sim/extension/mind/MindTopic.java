package org.ticscope.sim.extension.mind;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a mind's thinking, in any form. Each has its words in a {@code Detail}. */
public enum MindTopic implements Topic {
    /** A routine: one monster's thinking for this tic. */
    THINK("mobj mobj"),
    /** A routine: a call, from a line of the mind's source. Its outcome is false for no, nothing or a refusal. */
    CALL("mobj mobj, count line"),
    /** A routine: a group of calls that the mind has named. */
    SCOPE("mobj mobj, count line"),
    /** A line in the log, noted or printed. */
    NOTE("mobj mobj, count line"),
    /** The draw behind a random number. */
    CHANCE("count index, count value");

    private final List<Operand> operands;

    MindTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
