package org.ticscope.sim.debug.history;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;

/** Lets two observers hear one world. Each hears only what it asks for. */
final class ObserverPair implements Observer {
    private final Observer first;
    private final Observer second;
    private final boolean firstHearsAll;
    private final boolean secondHearsAll;

    private ObserverPair(Observer first, Observer second) {
        this.first = first;
        this.second = second;
        this.firstHearsAll = !first.marksOnly();
        this.secondHearsAll = !second.marksOnly();
    }

    static @Nullable Observer of(@Nullable Observer first, @Nullable Observer second) {
        return first == null ? second : second == null ? first : new ObserverPair(first, second);
    }

    @Override
    public boolean marksOnly() {
        return !firstHearsAll && !secondHearsAll;
    }

    @Override
    public void beginTic(World world, int tic) {
        first.beginTic(world, tic);
        second.beginTic(world, tic);
    }

    @Override
    public void beginTurn(int thinker) {
        first.beginTurn(thinker);
        second.beginTurn(thinker);
    }

    @Override
    public void on(Event event) {
        boolean mark = event.kind() == EventKind.NOTE && event.topic().isMark();
        if (firstHearsAll || mark) {
            first.on(event);
        }
        if (secondHearsAll || mark) {
            second.on(event);
        }
    }

    @Override
    public boolean endTic(World world, int tic) {
        boolean goOn = first.endTic(world, tic);
        return second.endTic(world, tic) && goOn;
    }
}
