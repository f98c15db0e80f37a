package org.ticscope.lessons.run;

import java.util.stream.IntStream;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.play.World;

/** The stretch of tics on which a student marks when something will happen. */
public record TicSpan(int first, int last) {
    /** Round lengths, so far apart that the length gives little away. */
    private static final int[] USUAL_SECONDS = {2, 5, 10, 30, 60, 300};

    /** The shortest usual span that holds a tic. */
    static TicSpan holding(int first, int tic) {
        return IntStream.of(USUAL_SECONDS)
                .mapToObj(seconds -> new TicSpan(first, first + seconds * World.TICS_PER_SECOND))
                .filter(span -> tic < span.last)
                .findFirst()
                .orElse(new TicSpan(first, Moment.MAX_TIC));
    }

    /** A round number of tics that divides it into at most this many parts. */
    public int stride(int parts) {
        return IntStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
                .filter(stride -> stride * parts >= last - first)
                .findFirst()
                .orElse(5000);
    }
}
