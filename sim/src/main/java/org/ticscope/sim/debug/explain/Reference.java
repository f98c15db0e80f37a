package org.ticscope.sim.debug.explain;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/**
 * How wording points from an event to another, or to an operand: {@code reach} is its own, {@code ^target} that of a
 * routine round it, {@code STEP} its last such child, {@code *DAMAGED.health} an operand of its last such descendant,
 * {@code STEP-} a child that failed, and {@code #MOVED} the number of such descendants.
 */
record Reference(String scope, String topic, String outcome, String operand) {
    private static final Pattern FORM = Pattern.compile("([*#^]?)([A-Z]\\w*)?([+-]?)\\.?([a-z]\\w*)?");

    /** In place of a topic: any event of an extension. */
    static final String EXTENSION = "EXTENSION";

    static boolean isDooms(Topic topic) {
        return topic instanceof Routine || topic instanceof Rule || topic instanceof Fact || topic instanceof Roll;
    }

    static Reference parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new IllegalArgumentException("not a reference: " + text);
        }
        return new Reference(
                form.group(1), Objects.toString(form.group(2), ""), form.group(3), Objects.toString(form.group(4), ""));
    }

    /** Whether it stands for a whole event, not a number. */
    boolean isEvent() {
        return operand.isEmpty() && !isCount();
    }

    boolean isCount() {
        return scope.equals("#");
    }

    /** The step that it points at from this one, or NONE. */
    int stepFrom(TicRecording events, int step) {
        if (scope.equals("^")) {
            int outer = events.parent(step);
            while (outer != TicRecording.NONE
                    && !(topic.isEmpty() ? indexIn(events.topic(outer)) >= 0 : names(events, outer))) {
                outer = events.parent(outer);
            }
            return outer;
        }
        if (topic.isEmpty()) {
            return step;
        }
        int found = TicRecording.NONE;
        for (int inner = step + 1;
                inner <= events.end(step);
                inner = (scope.isEmpty() ? events.end(inner) : inner) + 1) {
            if (names(events, inner)) {
                found = inner;
            }
        }
        return found;
    }

    int countIn(TicRecording events, int step) {
        return (int) IntStream.rangeClosed(step + 1, events.end(step))
                .filter(inner -> names(events, inner))
                .count();
    }

    /** Whether an event has this topic and outcome. An action also goes by Doom's name for it. */
    boolean names(TicRecording events, int step) {
        return (events.topic(step).name().equals(topic)
                        || (topic.equals(EXTENSION) && !isDooms(events.topic(step)))
                        || (events.topic(step) == Routine.ACTION
                                && Phrasebook.keyOf(events, step).equals(topic)))
                && events.kind(step) != EventKind.LEAVE
                && (outcome.isEmpty() || outcome.equals("+") == events.outcome(step));
    }

    /** Where a topic keeps the operand, or -1. */
    int indexIn(Topic holder) {
        List<Operand> operands = holder.operands();
        for (int index = 0; index < operands.size(); index++) {
            if (operands.get(index).name().equals(operand)) {
                return index;
            }
        }
        return -1;
    }
}
