package org.ticscope.sim.debug.future;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One future, as it was played. Places are in map units.
 *
 * @param randomIndex where in the random table it began
 * @param lastTic the last that was played, which is early if it halted or the level ended
 * @param halt why it could not be played further, if so
 */
public record Forecast(
        int randomIndex,
        List<Course> courses,
        List<Happening> happenings,
        int lastTic,
        @Nullable String halt) {
    /** What can befall a monster, from the least to the most telling. */
    public enum Fate {
        WAKES("wakes"),
        FLINCHES("flinches"),
        ATTACKS("attacks"),
        DIES("dies");

        private final String verb;

        Fate(String verb) {
            this.verb = verb;
        }

        public String verb() {
            return verb;
        }
    }

    /** What follows a course. */
    public enum Traveller {
        MONSTER,
        PLAYER,
        MISSILE
    }

    /** Where a mobj is after a tic. */
    public record Waypoint(int tic, double x, double y) {}

    /** An unbroken way that a mobj goes, by its corners. A teleport begins another. */
    public record Course(int mobj, Traveller traveller, List<Waypoint> corners) {}

    public record Happening(Fate fate, int mobj, Waypoint at) {}

    /** The first of the most telling things that befall a mobj, if any does. */
    public Optional<Happening> outcomeFor(int mobj) {
        return happenings.stream()
                .filter(happening -> happening.mobj() == mobj)
                .min(Comparator.comparing(Happening::fate)
                        .reversed()
                        .thenComparing(happening -> happening.at().tic()));
    }
}
