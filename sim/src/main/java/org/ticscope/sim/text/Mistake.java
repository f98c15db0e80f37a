package org.ticscope.sim.text;

import org.ticscope.sim.input.BadInputException;

/** A mistake in a user's text, whose message begins with its file and line. */
public final class Mistake extends BadInputException {
    private static final long serialVersionUID = 1L;

    public Mistake(String message) {
        super(message);
    }
}
