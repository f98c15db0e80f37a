package org.ticscope.sim.debug.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** Tries breakpoints on every event of a running world. */
final class BreakpointWatch implements Observer {
    private final List<Breakpoint> breakpoints;
    private final TriggerWatch[] wires;
    private final boolean marksOnly;
    private final List<Hit> hits = new ArrayList<>();
    private @Nullable World world;
    private int tic;
    private final IntPredicate onHits;

    /**
     * Unless it is precise it may hear only the marks, and then the steps of its hits mean nothing.
     *
     * @param onHits told of each tic that had any; false ends the walk
     */
    BreakpointWatch(Game game, List<Breakpoint> breakpoints, boolean precise, IntPredicate onHits) {
        this.onHits = onHits;
        this.breakpoints = breakpoints;
        this.wires = breakpoints.stream()
                .map(breakpoint -> breakpoint.trigger().arm(game))
                .toArray(TriggerWatch[]::new);
        this.marksOnly = !precise
                && breakpoints.stream()
                        .noneMatch(breakpoint -> breakpoint.trigger().needsDetail());
    }

    boolean watches(List<Breakpoint> others) {
        return breakpoints.equals(others);
    }

    /** Those of the latest tic. */
    List<Hit> hits() {
        return hits;
    }

    @Override
    public boolean marksOnly() {
        return marksOnly;
    }

    @Override
    public void beginTic(World running, int number) {
        world = running;
        tic = number;

        hits.clear();
        if (number > 1) {
            Arrays.stream(wires).forEach(wire -> wire.beginTic(running));
        }
    }

    @Override
    public void on(Event event) {
        World running = Objects.requireNonNull(world);
        for (int i = 0; i < wires.length; i++) {
            if (wires[i].trips(running, event)) {
                hit(running, i, new Cursor(tic, event.step()), event.subject());
            }
        }
    }

    @Override
    public boolean endTic(World running, int number) {
        for (int i = 0; i < wires.length; i++) {
            if (wires[i].tripsAtEnd(running)) {
                hit(running, i, Cursor.after(number), 0);
            }
        }
        return reportHits();
    }

    boolean reportHits() {
        return hits.isEmpty() || onHits.test(tic);
    }

    private void hit(World running, int index, Cursor cursor, int subject) {
        Breakpoint breakpoint = breakpoints.get(index);
        if (breakpoint.appliesIn(running)) {
            int mobj = breakpoint.trigger() instanceof OnField watched
                    ? Mobj.idOf(watched.subject().mobjIn(running))
                    : subject;
            hits.add(new Hit(cursor, breakpoint, mobj, wires[index].problem()));
        }
    }
}
