package org.ticscope.sim.text;

import org.ticscope.sim.input.BadInputException;

/** A mistake in a user's text, whose message begins with its place. */
public final class Mistake extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final int line;
    private final int column;
    private final String reason;

    Mistake(TextPlace place, String reason) {
        super(place + ": " + reason);
        this.file = place.file();
        this.line = place.line();
        this.column = place.column();
        this.reason = reason;
    }

    public TextPlace place() {
        return new TextPlace(file, line, column);
    }

    /** The message without its place. */
    public String reason() {
        return reason;
    }
}
