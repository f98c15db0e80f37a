package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.history.TicRecording;

/** Each routine's rule as pseudocode, and which events belong to which line. */
final class Rulebook {
    static final Rulebook STANDARD = new Rulebook(Resources.read(".rules", Phrasebook.FILES));

    /** A topic, and conditions on its operands. */
    record Tag(Reference topic, List<Guard> guards) {}

    record Line(String text, List<Tag> tags) {
        /** A line tagged "yes" or "no" is reached when the routine ends so. */
        boolean concludes(boolean outcome) {
            return tags.stream().anyMatch(tag -> tag.topic().operand().equals(outcome ? "yes" : "no"));
        }

        boolean claims(TicRecording events, int step) {
            return tags.stream()
                    .anyMatch(tag -> tag.topic().names(events, step) && Guard.allHold(tag.guards(), events, step));
        }
    }

    record Pseudocode(String title, List<Line> lines) {
        /** The first line that claims an event, from the line reached so far and then round again, or -1. */
        int lineOf(TicRecording events, int step, int reached) {
            return IntStream.range(0, lines.size())
                    .map(ahead -> (reached + ahead) % lines.size())
                    .filter(line -> lines.get(line).claims(events, step))
                    .findFirst()
                    .orElse(-1);
        }
    }

    private final Map<String, Pseudocode> rules = new HashMap<>();

    private Rulebook(List<Resources.Entry> entries) {
        for (Resources.Entry entry : entries) {
            var rule = new Pseudocode(
                    entry.note(), entry.lines().stream().map(Rulebook::parse).toList());
            entry.keys().forEach(key -> rules.put(key, rule));
        }
    }

    private static Line parse(String line) {
        String[] halves = line.split(" @ ", 2);
        Stream<String> tags = halves.length > 1 ? Arrays.stream(halves[1].split(",", -1)) : Stream.empty();
        return new Line(
                halves[0].stripTrailing(),
                tags.map(Resources::words)
                        .map(words ->
                                new Tag(Reference.parse(words.get(0)), Guard.listOf(words.subList(1, words.size()))))
                        .toList());
    }

    Map<String, Pseudocode> all() {
        return rules;
    }

    /** An event that no line claims is a consequence of the one before, and shares its line. */
    Optional<RuleListing> list(TicRecording events, int routine, String doomName, int currentStep) {
        Pseudocode rule = rules.get(Phrasebook.keyOf(events, routine));
        if (rule == null) {
            return Optional.empty();
        }
        List<List<Integer>> steps = rule.lines().stream()
                .<List<Integer>>map(line -> new ArrayList<>())
                .toList();
        int reached = 0;
        int current = -1;
        for (int child : events.children(routine)) {
            int line = rule.lineOf(events, child, reached);
            reached = line < 0 ? reached : line;
            steps.get(reached).add(child);
            current = child <= currentStep && currentStep <= events.end(child) ? reached : current;
        }
        List<RuleListing.Line> lines = new ArrayList<>();
        boolean laterReached = false;
        for (int index = steps.size() - 1; index >= 0; index--) {
            Line line = rule.lines().get(index);
            boolean ran = !steps.get(index).isEmpty()
                    || line.concludes(events.outcome(routine))
                    || (line.tags().isEmpty() && (laterReached || index == 0));
            laterReached |= ran;
            lines.add(0, new RuleListing.Line(line.text(), List.copyOf(steps.get(index)), ran));
        }
        return Optional.of(new RuleListing(doomName, rule.title(), routine, lines, current));
    }
}
