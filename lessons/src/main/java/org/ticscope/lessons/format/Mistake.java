package org.ticscope.lessons.format;

import org.ticscope.sim.input.BadInputException;

/** A mistake in a lesson, whose message begins with its file and line. */
public final class Mistake extends BadInputException {
    private static final long serialVersionUID = 1L;

    public Mistake(String message) {
        super(message);
    }
}
