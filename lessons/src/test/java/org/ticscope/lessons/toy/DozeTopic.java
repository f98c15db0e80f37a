package org.ticscope.lessons.toy;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

enum DozeTopic implements Topic {
    /** A routine, in place of a state's action. */
    DOZE,
    STIRRED;

    private static final List<Operand> OPERANDS = Operand.listOf("mobj mobj, count tics");

    @Override
    public List<Operand> operands() {
        return OPERANDS;
    }

    @Override
    public boolean isMark() {
        return this == STIRRED;
    }
}
