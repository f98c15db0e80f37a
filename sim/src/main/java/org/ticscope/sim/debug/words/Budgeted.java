package org.ticscope.sim.debug.words;

import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** An observer that pays for the play that it sees. */
class Budgeted implements Observer {
    /** Each mark stands for the events round it. */
    private static final int MARK_COST = 10;

    final Budget budget;

    Budgeted(Budget budget) {
        this.budget = budget;
    }

    @Override
    public void beginTic(World world, int tic) {
        budget.spend(world.level.thinkers.size());
    }

    @Override
    public void on(Event event) {
        budget.spend(marksOnly() ? MARK_COST : 1);
    }
}
