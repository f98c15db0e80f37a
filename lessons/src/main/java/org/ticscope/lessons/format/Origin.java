package org.ticscope.lessons.format;

import java.util.function.Supplier;
import org.ticscope.sim.input.BadInputException;

/** A line of a lesson's file, from 1. */
public record Origin(String file, int line) {
    public Mistake mistake(String cause) {
        return new Mistake(file + ":" + line + ": " + cause);
    }

    /** Does something, and gives this place to any refusal that has none yet. */
    public <T> T attempt(Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake placed) {
            throw placed;
        } catch (BadInputException refusal) {
            throw mistake(String.valueOf(refusal.getMessage()));
        }
    }

    public Origin plus(int lines) {
        return new Origin(file, line + lines);
    }
}
