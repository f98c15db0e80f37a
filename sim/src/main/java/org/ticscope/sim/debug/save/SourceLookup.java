package org.ticscope.sim.debug.save;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What became of the search for one source.
 *
 * @param file the best that was found
 */
public record SourceLookup(
        SavedSource source, State state, @Nullable Path file) {
    /** How the file compares with the one that was saved. */
    public enum State {
        SAME,
        MISSING,
        DIFFERENT,
        ACCEPTED
    }

    public boolean isProblem() {
        return state == State.MISSING || state == State.DIFFERENT;
    }

    public String message() {
        String what = "The " + source.roleName() + " " + source.fileName();
        return switch (state) {
            case SAME -> what + " is at " + file + ".";
            case MISSING -> what + " is missing: it was at " + source.path() + ".";
            case DIFFERENT, ACCEPTED -> what + " that this was saved with is not the same as " + file + ".";
        };
    }

    SourceLookup accepted() {
        return state == State.DIFFERENT ? new SourceLookup(source, State.ACCEPTED, file) : this;
    }
}
