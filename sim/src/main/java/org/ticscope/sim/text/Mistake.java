package org.ticscope.sim.text;

import org.ticscope.sim.input.BadInputException;

/** A mistake in a user's text, whose message begins with its place. */
public final class Mistake extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final int line;
    private final int column;

    Mistake(TextPlace place, String reason) {
        super(place + ": " + reason);
        this.file = place.file();
        this.line = place.line();
        this.column = place.column();
    }

    public TextPlace place() {
        return new TextPlace(file, line, column);
    }
}
