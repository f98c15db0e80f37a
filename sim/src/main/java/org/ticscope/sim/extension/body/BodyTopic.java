package org.ticscope.sim.extension.body;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** The events of a body that is given an order. */
public enum BodyTopic implements Topic {
    /** A test: whether it is a monster that can take an order, neither dead nor flinching. */
    CAN_OBEY("mobj mobj, bool alive, bool flinching"),
    HAS_ATTACK("bool melee"),
    /** A test: whether there is room to go straight along a heading. */
    ROOM("angle heading, length room"),
    /** An order failed with no search, since one to about the same place has just failed. */
    STILL_UNREACHABLE("count ticsAgo"),
    /** It began an {@link Activity}. */
    BEGAN("mobj mobj, choice activity");

    private final List<Operand> operands;

    BodyTopic(String operands) {
        this.operands = Operand.listOf(operands);
    }

    @Override
    public List<Operand> operands() {
        return operands;
    }
}
