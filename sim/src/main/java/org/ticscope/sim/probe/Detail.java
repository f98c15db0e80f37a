package org.ticscope.sim.probe;

import java.util.List;

/** The words of an event whose values do not fit in numbers, such as a call in a student's program. */
public interface Detail {
    /**
     * A run of words, or one value.
     *
     * @param mobj the mobj that it names, or 0
     */
    record Piece(String text, boolean isValue, int mobj) {}

    /** What fills {@code {detail}} in its wording. It is asked for later, on any thread, so it must not keep a world. */
    List<Piece> pieces();

    /** Whether it tells of something done, rather than found out. Odds tell outcomes apart by their deeds. */
    default boolean isDeed() {
        return false;
    }

    static Detail of(String value) {
        return () -> List.of(new Piece(value, true, 0));
    }
}
