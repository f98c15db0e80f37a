package org.ticscope.sim.debug.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

/** Every topic's wording. The format is described in docs/decisions.md. */
final class Phrasebook {
    private static final String[] FILES = {"thinking", "senses", "movement", "combat", "players"};

    static final Phrasebook STANDARD = new Phrasebook(Resources.read(".wording", FILES));

    /**
     * One way to tell an event.
     *
     * @param clause how a routine round it quotes it
     * @param decisive whether it can be the reason for that routine's outcome
     * @param tally what a fold counts it as, such as "cell(s) searched"; empty unless it is bookkeeping
     */
    record Phrase(List<Guard> guards, Template sentence, Template clause, boolean decisive, String tally) {}

    private final Map<String, List<Phrase>> phrases = new HashMap<>();

    private Phrasebook(List<Resources.Entry> entries) {
        for (Resources.Entry entry : entries) {
            List<Phrase> ways = entry.lines().stream()
                    .map(line -> parse(line, entry.note()))
                    .toList();
            entry.keys().forEach(key -> phrases.put(key, ways));
        }
    }

    private static Phrase parse(String line, String tally) {
        boolean quiet = line.contains("~>");
        String[] halves = line.split(quiet ? "~>" : "->", 2);
        String[] texts = halves[1].split("\\|", 2);
        String sentence = texts[0].strip();
        String clause = texts.length > 1 && !texts[1].isBlank() ? texts[1].strip() : asClause(sentence);
        return new Phrase(
                Guard.listOf(Resources.words(halves[0])),
                Template.parse(sentence),
                Template.parse(clause),
                texts.length > 1,
                !quiet ? "" : tally.isEmpty() ? "small step(s)" : tally);
    }

    private static String asClause(String sentence) {
        return Character.toLowerCase(sentence.charAt(0))
                + sentence.substring(1, sentence.length() - (sentence.endsWith(".") ? 1 : 0));
    }

    /** An action goes by Doom's name, and anything else by its enum and constant. */
    static String keyOf(TicRecording events, int step) {
        Topic topic = events.topic(step);
        return topic == Routine.ACTION
                ? Action.ALL.get(events.operand(step, "action")).doomName()
                : keyOf(topic);
    }

    static String keyOf(Topic topic) {
        Class<?> family = topic instanceof Enum<?> constant ? constant.getDeclaringClass() : topic.getClass();
        return family.getSimpleName() + "." + topic.name();
    }

    Map<String, List<Phrase>> all() {
        return phrases;
    }

    /** The first phrase whose conditions hold. A topic that has none is told by its name and operands. */
    Phrase phraseFor(TicRecording events, int step) {
        for (Phrase phrase : phrases.getOrDefault(keyOf(events, step), List.of())) {
            if (Guard.allHold(phrase.guards(), events, step)) {
                return phrase;
            }
        }
        return improvise(events.event(step));
    }

    private static Phrase improvise(Event event) {
        String name = OperandWords.spelledOut(event.topic());
        String operands = event.topic().operands().stream()
                .map(operand -> (OperandWords.namesItself(operand.unit())
                                ? ""
                                : operand.name().replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT) + " ")
                        + "{" + operand.name() + "}")
                .collect(Collectors.joining(", "));
        boolean asks = event.kind() == EventKind.TEST || !event.outcome();
        return parse(
                "-> " + (event.kind() == EventKind.DRAW ? "Draws for " : "") + name
                        + (operands.isEmpty() ? "" : " (" + operands + ")")
                        + (!asks ? "" : event.outcome() ? ": yes" : ": no") + ". |",
                "");
    }
}
