package org.ticscope.lessons.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/**
 * What the window should show.
 *
 * @param playFrom where to start playing towards the moment, or null to go straight there
 * @param speed in tics a second
 * @param controls the names of controls to point at
 */
public record Presentation(
        Moment moment,
        @Nullable Cursor playFrom,
        int speed,
        View view,
        List<Pointer> pointers,
        List<String> controls,
        List<Gauge> gauges,
        Map<String, Object> variables,
        @Nullable Sliders sliders) {
    /** An arrow on the map, at a {@link Subject} or a {@link Position}. */
    public record Pointer(Object target, String label) {}

    /** A value that the page keeps up to date. One that searches for events needs a whole run, and not just a world. */
    public record Gauge(String label, Formula formula, boolean searches) {
        /** Refuses a formula that cannot be worked out here. */
        static Gauge of(String label, Formula formula, Scope scope) {
            try {
                formula.in(scope.lookingAt(scope.world(), scope.world().tic));
                return new Gauge(label, formula, false);
            } catch (BadInputException needsTheRun) {
                formula.in(scope);
                return new Gauge(label, formula, true);
            }
        }
    }

    /** A gauge's reading in any run of this scene. It replays the run, so it is work for the background. */
    public String read(Gauge gauge, Inputs inputs, Cursor cursor) {
        try {
            var budget = new Budget(Playthrough.ATTEMPT_WORK);
            var scope = new Scope(moment.with(inputs).at(cursor, budget), variables, Cursor.START, budget);
            return WorldValues.show(gauge.formula().in(scope), scope.world());
        } catch (BadInputException unreadable) {
            return "?";
        }
    }

    Presentation seenAs(View other) {
        return new Presentation(moment, playFrom, speed, other, pointers, controls, gauges, variables, sliders);
    }

    /** A gauge's reading in any world of this scene. */
    public String read(Gauge gauge, World world, int tic) {
        try {
            return WorldValues.show(
                    gauge.formula()
                            .in(new Scope(moment, variables, Cursor.START, new Budget(1_000_000))
                                    .lookingAt(world, tic)),
                    world);
        } catch (BadInputException unreadable) {
            return "?";
        }
    }

    /** A session of its own, standing at a moment of this stage's run. */
    public Session sessionAt(Cursor cursor) {
        var session = new Session(moment.run().game(), moment.run().inputs());
        bring(session, cursor);
        return session;
    }

    /** Takes a session of this run to a moment. */
    public void bring(Session session, Cursor cursor) {
        if (cursor.equals(moment.cursor()) && moment.halt().isPresent()) {
            // A session knows of a halt only once it has met it.
            session.seek(moment.cursor().ticsDone() + 1);
        }
        session.seek(cursor);
    }

    /** The same view of another moment. */
    public Presentation at(Moment other, @Nullable Cursor from) {
        return new Presentation(other, from, speed, view, pointers, controls, gauges, variables, sliders);
    }
}
