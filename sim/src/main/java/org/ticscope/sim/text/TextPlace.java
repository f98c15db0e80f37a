package org.ticscope.sim.text;

import java.util.function.Supplier;
import org.ticscope.sim.input.BadInputException;

/** A place in a user's text. Lines and columns count from 1, and column 0 means the whole line. */
public record TextPlace(String file, int line, int column) {
    public TextPlace(String file, int line) {
        this(file, line, 0);
    }

    public Mistake mistake(String cause) {
        return new Mistake(this, cause);
    }

    /** Does something, and gives this place to any refusal that has none in this file yet. */
    public <T> T attempt(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            if (refusal instanceof Mistake placed && placed.place().file.equals(file)) {
                throw placed;
            }
            throw mistake(String.valueOf(refusal.getMessage()));
        }
    }

    public TextPlace plus(int lines) {
        return new TextPlace(file, line + lines);
    }

    public TextPlace atColumn(int other) {
        return new TextPlace(file, line, other);
    }

    /** As compilers print it: "guard.scenario:12:5". */
    @Override
    public String toString() {
        return file + ":" + line + (column == 0 ? "" : ":" + column);
    }
}
