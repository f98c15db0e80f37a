package org.ticscope.sim.probe;

import org.jspecify.annotations.Nullable;

/** Where play reports what it does. With no listener every report is one null check, and allocates nothing. */
public final class Probe {
    private @Nullable EventFeed marks;
    private @Nullable EventFeed detail;

    /** Sends every event to the listener. */
    public void listen(Listener listener) {
        listen(listener, 0);
    }

    /** The same, numbering them from this step. */
    public void listen(Listener listener, int firstStep) {
        detail = new EventFeed(listener, firstStep);
        marks = detail;
    }

    /** Sends only the facts that are marks to the listener. */
    public void listenForMarks(Listener listener) {
        marks = new EventFeed(listener, 0);
        detail = null;
    }

    public void silence() {
        marks = null;
        detail = null;
    }

    /** Whether anyone wants detail, for reports whose operands cost something to work out. */
    public boolean isRecording() {
        return detail != null;
    }

    /** Gives the next report its own words. Ask {@link #isRecording} before making them. */
    public void detail(Detail words) {
        if (detail != null) {
            detail.attach(words);
        }
    }

    /** A routine begins, working on this thinker (0 for none). */
    public void enter(Topic routine, int thinker) {
        enter(routine, thinker, 0, 0, 0, 0, 0);
    }

    public void enter(Topic routine, int thinker, int b) {
        enter(routine, thinker, b, 0, 0, 0, 0);
    }

    public void enter(Topic routine, int thinker, int b, int c) {
        enter(routine, thinker, b, c, 0, 0, 0);
    }

    public void enter(Topic routine, int thinker, int b, int c, int d, int e, int f) {
        if (detail != null) {
            detail.report(EventKind.ENTER, routine, true, thinker, b, c, d, e, f);
        }
    }

    public void leave(Topic routine) {
        leave(routine, true);
    }

    /** The routine ends. Returns its outcome. */
    public boolean leave(Topic routine, boolean outcome) {
        if (detail != null) {
            detail.report(EventKind.LEAVE, routine, outcome, 0, 0, 0, 0, 0, 0);
        }
        return outcome;
    }

    /** Reports a test and returns its outcome, so that it can stand in the condition that it explains. */
    public boolean test(Topic rule, boolean outcome) {
        return test(rule, outcome, 0, 0, 0, 0, 0);
    }

    public boolean test(Topic rule, boolean outcome, int a) {
        return test(rule, outcome, a, 0, 0, 0, 0);
    }

    public boolean test(Topic rule, boolean outcome, int a, int b) {
        return test(rule, outcome, a, b, 0, 0, 0);
    }

    public boolean test(Topic rule, boolean outcome, int a, int b, int c) {
        return test(rule, outcome, a, b, c, 0, 0);
    }

    public boolean test(Topic rule, boolean outcome, int a, int b, int c, int d) {
        return test(rule, outcome, a, b, c, d, 0);
    }

    public boolean test(Topic rule, boolean outcome, int a, int b, int c, int d, int e) {
        if (detail != null) {
            detail.report(EventKind.TEST, rule, outcome, a, b, c, d, e, 0);
        }
        return outcome;
    }

    public boolean below(Topic rule, int value, int limit) {
        return test(rule, value < limit, value, limit);
    }

    public boolean above(Topic rule, int value, int limit) {
        return test(rule, value > limit, value, limit);
    }

    public void draw(Topic purpose, int index, int value) {
        if (detail != null) {
            detail.report(EventKind.DRAW, purpose, true, index, value, 0, 0, 0, 0);
        }
    }

    public void note(Topic fact) {
        note(fact, 0, 0, 0, 0, 0, 0);
    }

    public void note(Topic fact, int a) {
        note(fact, a, 0, 0, 0, 0, 0);
    }

    public void note(Topic fact, int a, int b) {
        note(fact, a, b, 0, 0, 0, 0);
    }

    public void note(Topic fact, int a, int b, int c) {
        note(fact, a, b, c, 0, 0, 0);
    }

    public void note(Topic fact, int a, int b, int c, int d) {
        note(fact, a, b, c, d, 0, 0);
    }

    public void note(Topic fact, int a, int b, int c, int d, int e) {
        note(fact, a, b, c, d, e, 0);
    }

    /** Reports a change, after it has been made. */
    public void note(Topic fact, int a, int b, int c, int d, int e, int f) {
        if (marks != null && (detail != null || fact.isMark())) {
            marks.report(EventKind.NOTE, fact, true, a, b, c, d, e, f);
        }
    }
}
