package org.ticscope.sim.expression;

import org.ticscope.sim.input.BadInputException;

/** A mistake that reading an expression finds, with the characters that are at fault. */
public final class ExpressionException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final int start;
    private final int end;

    public ExpressionException(String message, int start, int end) {
        super(message);
        this.start = start;
        this.end = end;
    }

    /** From 0, in the text that the tokens were made of. */
    public int start() {
        return start;
    }

    /** The same as the start where something is missing at the end of the text. */
    public int end() {
        return end;
    }
}
