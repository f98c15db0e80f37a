package org.ticscope.sim.debug.explain;

import java.util.List;

/** One row of a tic's tree: an event, or a fold over bookkeeping. */
public sealed interface Row permits Step, Fold {
    /** Its event's step, or its first event's. */
    int index();

    Sentence sentence();

    /** The rows under it, with runs of bookkeeping folded. They are worked out anew at each call. */
    List<Row> rows();

    boolean hasRows();

    /** Whether it is detail that the story can be read without. */
    boolean isBookkeeping();

    /** Whether this step is it or is under it. */
    boolean holds(int step);

    default String text() {
        return sentence().text();
    }
}
