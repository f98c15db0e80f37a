package org.ticscope.lessons.marking;

import java.util.function.Supplier;
import org.ticscope.sim.input.BadInputException;

/**
 * One file that may be somebody's work.
 *
 * @param name its path from the top of the folder or zip
 * @param modified in seconds since 1970, or 0
 * @param reader gives its submission, or refuses
 */
public record HandedFile(String name, long modified, Supplier<Submission> reader) {
    static HandedFile refused(String name, long modified, String why) {
        return new HandedFile(name, modified, () -> {
            throw new BadInputException(why);
        });
    }
}
