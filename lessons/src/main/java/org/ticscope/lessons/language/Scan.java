package org.ticscope.lessons.language;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Event;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Listener;
import org.ticscope.sim.probe.Topic;

/** Plays on from a moment and shows a visitor each event, numbered as a recording of its tic numbers it. */
final class Scan implements Listener {
    /** Sees the world that is being run. Either method ends the scan by giving false. */
    interface Visitor {
        boolean wants(EventKind kind, Topic topic);

        boolean visit(Happening happening, World world);

        default boolean afterTic(World world) {
            return true;
        }
    }

    private final Cursor after;
    private final Cursor upTo;
    private final Budget budget;
    private final Visitor visitor;
    private final World world;
    private @Nullable Happening open;
    private int tic;
    private int step;
    private boolean going = true;

    private Scan(Moment from, Cursor upTo, Budget budget, Visitor visitor) {
        this.after = from.cursor();
        this.upTo = upTo;
        this.budget = budget;
        this.visitor = visitor;
        this.world = from.copyToRun();
    }

    static void run(Moment from, Cursor upTo, Budget budget, Visitor visitor) {
        new Scan(from, upTo, budget, visitor).play(from.run());
    }

    private void play(Run run) {
        if (world.tic == 0) {
            // The loading of the level takes the first steps of tic 1.
            run.replay(1, 0, (kind, topic, outcome, a, b, c, d, e, f) -> step++);
        }
        world.probe.listen(this);
        try {
            while (going && world.tic < Math.min(upTo.tic(), Budget.MAX_TIC)) {
                budget.spend(world.level.thinkers.size());
                tic = world.tic + 1;
                run.tick(world);
                step = 0;
                going = going && visitor.afterTic(world);
            }
        } catch (HaltException halt) {
            // What happened before the halt still counts.
            budget.spend(0);
        }
    }

    @Override
    public void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f) {
        budget.spend(1);
        boolean wanted = going && visitor.wants(kind, topic);
        Happening happening = null;
        if (kind == EventKind.LEAVE && open != null) {
            happening = wanted ? open.endingAt(step, outcome) : null;
            open = open.inside();
        } else if (wanted || kind == EventKind.ENTER) {
            happening = new Happening(tic, new Event(step, kind, topic, outcome, a, b, c, d, e, f), open);
            open = kind == EventKind.ENTER ? happening : open;
        }
        step++;
        if (wanted && happening != null && after.isBefore(happening.cursor()) && !upTo.isBefore(happening.cursor())) {
            going = visitor.visit(happening, world);
        }
    }
}
