package org.ticscope.sim.extension.flags;

import java.util.List;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Topic;

/** What the flags draw random numbers for. They use the extensions' stream. */
public enum FlagTopic implements Topic {
    SPAWN_HEIGHT,
    RIP_DAMAGE,
    REFLECTION_SCATTER;

    @Override
    public List<Operand> operands() {
        return Roll.PAIN.operands();
    }
}
