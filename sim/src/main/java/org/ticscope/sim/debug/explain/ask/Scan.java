package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** Listens to a replay for a sign, between two moments, keeping nothing else. */
final class Scan implements Observer {
    private final Sign sign;
    private final Cursor after;
    private final Cursor upTo;
    private final boolean wantsFirst;
    private final IntPredicate proceed;
    /** The operands of each routine that is open, outermost first, under one row of zeros. */
    private final List<int[]> open = new ArrayList<>(List.of(new int[3]));

    private int depth;
    private int tic;
    private int step;
    private boolean metLevelStart;
    private @Nullable Cursor found;

    Scan(Sign sign, Cursor after, Cursor upTo, boolean wantsFirst, IntPredicate proceed) {
        this.sign = sign;
        this.after = after;
        this.upTo = upTo;
        this.wantsFirst = wantsFirst;
        this.proceed = proceed;
    }

    @Nullable
    Cursor found() {
        return found;
    }

    /** Ids start again with each level, so a search never crosses one's loading. */
    boolean metLevelStart() {
        return metLevelStart;
    }

    @Override
    public void beginTic(World world, int number) {
        tic = number;
        step = -1;
        depth = 0;
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        step++;
        if (kind == EventKind.LEAVE) {
            depth = Math.max(0, depth - 1);
            return;
        }
        if (topic == Routine.LOAD_LEVEL && (!wantsFirst || (tic > 1 && isInRange()))) {
            metLevelStart = true;
            found = wantsFirst ? found : null;
        }
        boolean searching = !wantsFirst || (found == null && !metLevelStart);
        if (searching && sign.matches(kind, topic, outcome, a, b, open.get(depth)) && isInRange()) {
            found = new Cursor(tic, step);
        }
        if (kind == EventKind.ENTER) {
            depth++;
            if (depth == open.size()) {
                open.add(new int[3]);
            }
            int[] operands = open.get(depth);
            operands[0] = a;
            operands[1] = b;
            operands[2] = c;
        }
    }

    private boolean isInRange() {
        var here = new Cursor(tic, step);
        return after.isBefore(here) && !upTo.isBefore(here);
    }

    @Override
    public boolean endTic(World world, int number) {
        if (!proceed.test(number)) {
            throw new CancellationException();
        }
        return !wantsFirst || (found == null && !metLevelStart);
    }
}
