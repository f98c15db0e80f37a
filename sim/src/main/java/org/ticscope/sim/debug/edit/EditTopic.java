package org.ticscope.sim.debug.edit;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** How an edit appears among a tic's events: as a top-level routine, holding whatever the change set off. */
public enum EditTopic implements Topic {
    /** Its operands are the thinker that it comes before, or 0, and its index in the run's edits. */
    EDIT;

    private static final List<Operand> OPERANDS = Operand.listOf("thinker before, count edit");

    @Override
    public List<Operand> operands() {
        return OPERANDS;
    }
}
