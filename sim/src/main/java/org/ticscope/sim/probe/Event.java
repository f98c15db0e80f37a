package org.ticscope.sim.probe;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.math.Fixed;

/**
 * One report from play, whose operands are read by the names that its topic declares. The one that a listener is given is
 * used again for the next report, so {@link #keep} it to hold on to it.
 */
public final class Event {
    public static final int MOST_OPERANDS = 6;

    private final @Nullable Event inside;
    private final int depth;
    private final int[] operands = new int[MOST_OPERANDS];
    private int step;
    private EventKind kind = EventKind.NOTE;
    private Topic topic = Fact.LEVEL_LOADED;
    private boolean outcome;
    private @Nullable Event deeper;
    private @Nullable Event kept;

    @Nullable
    Detail detail;

    Event(@Nullable Event inside) {
        this.inside = inside;
        this.depth = inside == null ? 0 : inside.depth + 1;
    }

    /** An event that stands alone, whose operands start at an index of an array. */
    public static Event of(
            int step, EventKind kind, Topic topic, boolean outcome, int[] operands, int from, @Nullable Detail detail) {
        var event = new Event(null).become(step, kind, topic, outcome);
        System.arraycopy(operands, from, event.operands, 0, MOST_OPERANDS);
        event.detail = detail;
        event.kept = event;
        return event;
    }

    /** Its place in its tic, from 0. It means nothing to a listener that hears only marks. */
    public int step() {
        return step;
    }

    public EventKind kind() {
        return kind;
    }

    public Topic topic() {
        return topic;
    }

    /** A test's outcome, or a routine's at its end. */
    public boolean outcome() {
        return outcome;
    }

    /** The beginning of the routine that it happened in, if that was heard. */
    public @Nullable Event inside() {
        return inside;
    }

    public @Nullable Detail detail() {
        return detail;
    }

    /** How many routines it is in. */
    public int depth() {
        return depth;
    }

    /** Whether it is about this topic. A routine counts at its beginning only. */
    public boolean is(Topic wanted) {
        return topic == wanted && kind != EventKind.LEAVE;
    }

    /** A routine's end has the operands of its beginning. */
    public boolean ends(Topic routine) {
        return topic == routine && kind == EventKind.LEAVE;
    }

    public int get(String name) {
        return operands[topic.indexOf(name)];
    }

    public boolean flag(String name) {
        return get(name) != 0;
    }

    /** An operand in fixed point, as a plain number. */
    public double units(String name) {
        return Fixed.toDouble(get(name));
    }

    /** The first operand, by any name: whom a routine works on, or what a fact is about. */
    public int subject() {
        return operands[0];
    }

    /** The thinker that the innermost routine works on, or 0. */
    public int thinker() {
        boolean isRoutine = kind == EventKind.ENTER || kind == EventKind.LEAVE;
        return isRoutine && subject() != 0 ? subject() : inside == null ? 0 : inside.thinker();
    }

    public void copyOperandsTo(int[] cells, int at) {
        System.arraycopy(operands, 0, cells, at, MOST_OPERANDS);
    }

    /** A copy that never changes, and nor do the routines round it. */
    public Event keep() {
        if (kept == null) {
            kept = new Event(inside == null ? null : inside.keep()).become(step, kind, topic, outcome);
            copyOperandsTo(kept.operands, 0);
            kept.detail = detail;
            kept.kept = kept;
        }
        return kept;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Event that
                && step == that.step
                && kind == that.kind
                && topic == that.topic
                && outcome == that.outcome
                && Arrays.equals(operands, that.operands);
    }

    @Override
    public int hashCode() {
        return Objects.hash(step, kind, topic, outcome, Arrays.hashCode(operands));
    }

    Event become(int newStep, EventKind newKind, Topic newTopic, boolean newOutcome) {
        step = newStep;
        kind = newKind;
        topic = newTopic;
        outcome = newOutcome;
        kept = null;
        return this;
    }

    void setOperands(int a, int b, int c, int d, int e, int f) {
        operands[0] = a;
        operands[1] = b;
        operands[2] = c;
        operands[3] = d;
        operands[4] = e;
        operands[5] = f;
    }

    /** The event that is used for whatever happens inside this one. */
    Event deeper() {
        if (deeper == null) {
            deeper = new Event(this);
        }
        return deeper;
    }
}
