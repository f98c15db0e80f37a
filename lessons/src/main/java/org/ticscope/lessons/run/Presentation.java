package org.ticscope.lessons.run;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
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
        Map<String, Object> variables) {
    /** An arrow on the map, at a {@link Subject} or a {@link Position}. */
    public record Pointer(Object target, String label) {}

    /** A value that the page keeps up to date. */
    public record Gauge(String label, Formula formula) {}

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
        return new Presentation(other, from, speed, view, pointers, controls, gauges, variables);
    }
}
