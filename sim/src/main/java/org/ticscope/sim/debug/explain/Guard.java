package org.ticscope.sim.debug.explain;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.debug.history.TicRecording;

/**
 * One condition on an event: {@code yes} or {@code no} for its outcome, {@code own} if it is about the thinker of the
 * routine that it is in, a {@link Reference} that must exist, or one compared with a number. "!" reverses it.
 */
record Guard(boolean wanted, Reference reference, String comparison, int number) {
    private static final Pattern FORM = Pattern.compile("(!?)([^=<>]+)(?:([=<>])(-?\\d+))?");

    static List<Guard> listOf(List<String> words) {
        return words.stream().map(Guard::parse).toList();
    }

    private static Guard parse(String word) {
        Matcher form = FORM.matcher(word);
        if (!form.matches()) {
            throw new IllegalArgumentException("not a condition: " + word);
        }
        return new Guard(
                form.group(1).isEmpty(),
                Reference.parse(form.group(2)),
                Objects.toString(form.group(3), ""),
                form.group(4) == null ? 0 : Integer.parseInt(form.group(4)));
    }

    static boolean allHold(List<Guard> guards, TicRecording events, int step) {
        for (Guard guard : guards) {
            if (guard.isTrue(events, step) != guard.wanted) {
                return false;
            }
        }
        return true;
    }

    private boolean isTrue(TicRecording events, int step) {
        if (reference.isCount()) {
            return compare(reference.countIn(events, step));
        }
        if (comparison.isEmpty()) {
            int parent = events.parent(step);
            return switch (reference.operand()) {
                case "yes" -> events.outcome(step);
                case "no" -> !events.outcome(step);
                case "own" -> parent != TicRecording.NONE && events.thinker(parent) == events.subject(step);
                default -> reference.stepFrom(events, step) != TicRecording.NONE;
            };
        }
        int holder = reference.stepFrom(events, step);
        int index = holder == TicRecording.NONE ? -1 : reference.indexIn(events.topic(holder));
        return index >= 0 && compare(events.operand(holder, index));
    }

    private boolean compare(int value) {
        return switch (comparison) {
            case "=" -> value == number;
            case "<" -> value < number;
            default -> value > number;
        };
    }
}
