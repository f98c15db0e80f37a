package org.ticscope.sim.debug.explain.ask;

import java.util.List;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.history.Cursor;

/** The reply to a question: first what decided the matter, then whatever else bears on it. */
public record Answer(Question question, List<Reason> reasons) {
    /** One sentence, and the event that shows it. That is the moment of asking where no event does. */
    public record Reason(Cause cause, String text, Cursor link) {}

    public Answer {
        reasons = List.copyOf(reasons);
    }

    public Cause cause() {
        return reasons.get(0).cause();
    }

    /** The tic and step of the deciding test. */
    public Cursor link() {
        return reasons.get(0).link();
    }

    List<Cause> causes() {
        return reasons.stream().map(Reason::cause).toList();
    }

    public String text() {
        return reasons.stream().map(Reason::text).collect(Collectors.joining(" "));
    }
}
