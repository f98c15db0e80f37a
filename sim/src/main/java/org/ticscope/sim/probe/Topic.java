package org.ticscope.sim.probe;

import java.util.List;

/** What an event is about. Doom's own are {@code Routine}, {@code Rule}, {@code Roll} and {@code Fact}; an extension brings its own enum. */
public interface Topic {
    String name();

    /** What the event's numbers mean, in order. */
    List<Operand> operands();

    /** Where an operand stands among the event's numbers. */
    default int indexOf(String operand) {
        List<Operand> all = operands();
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).name().equals(operand)) {
                return index;
            }
        }
        throw new IllegalArgumentException(name() + " has no operand " + operand);
    }

    /** Whether a note on this topic also reaches a listener that wants only marks. */
    default boolean isMark() {
        return false;
    }
}
