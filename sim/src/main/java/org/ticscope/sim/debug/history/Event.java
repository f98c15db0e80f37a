package org.ticscope.sim.debug.history;

import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/** One event of a recorded tic, unpacked. Its operands mean what its topic declares. */
public record Event(int step, EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
    public int operand(int index) {
        return switch (index) {
            case 0 -> a;
            case 1 -> b;
            case 2 -> c;
            case 3 -> d;
            case 4 -> e;
            case 5 -> f;
            default -> throw new IndexOutOfBoundsException(index);
        };
    }

    /** The operand that the topic declares under this name. */
    public int operand(String name) {
        int index = topic.operands().stream().map(Operand::name).toList().indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(topic.name() + " has no operand " + name);
        }
        return operand(index);
    }
}
