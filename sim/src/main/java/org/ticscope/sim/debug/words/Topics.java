package org.ticscope.sim.debug.words;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.monsters.Walking;
import org.ticscope.sim.play.movement.InterceptsOverflow;
import org.ticscope.sim.play.movement.SpecialLines;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.play.senses.Hearing;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.Spelling;

/** The names that lessons use for the probe's events. */
public final class Topics {
    /** Stands for every random draw. */
    static final String ANY_ROLL = "roll";

    private static final Map<String, Topic> BY_NAME = new LinkedHashMap<>();
    private static final Map<Topic, String> NAMES = new HashMap<>();

    /** What a choice operand counts through, by the operand's name. */
    private static final Map<String, List<? extends Enum<?>>> CHOICES = new HashMap<>(Map.ofEntries(
            Map.entry("cause", StateCause.ALL),
            Map.entry("purpose", List.of(TracePurpose.values())),
            Map.entry("candidate", List.of(Walking.Candidate.values())),
            Map.entry("barrier", List.of(Hearing.Barrier.values())),
            Map.entry("variable", List.of(InterceptsOverflow.Variable.values())),
            Map.entry("victim", List.of(SpecialLines.Victim.values())),
            Map.entry("lock", List.of(LineSpecial.Lock.values()))));

    static {
        add("", Fact.values());
        add("", Routine.values());
        add("", Rule.values());
        add("roll-", Roll.values());
        for (EventFamily family : Plugins.parts(EventFamily.class)) {
            add(family.prefix(), family.type().getEnumConstants());
            family.choices().forEach((operand, type) -> {
                if (CHOICES.put(operand, List.of(type.getEnumConstants())) != null) {
                    throw new IllegalStateException("two kinds of event have a choice called " + operand);
                }
            });
        }
    }

    private Topics() {}

    private static void add(String prefix, Topic[] topics) {
        for (Topic topic : topics) {
            String name = prefix + Values.wordFor(topic.name());
            BY_NAME.putIfAbsent(name, topic);
            NAMES.put(topic, name);
        }
    }

    static boolean exists(String name) {
        return name.equals(ANY_ROLL) || BY_NAME.containsKey(name);
    }

    /** The topic, or null for {@link #ANY_ROLL}. */
    static @Nullable Topic named(String name) {
        if (!exists(name)) {
            throw new BadInputException(unknown(name));
        }
        return BY_NAME.get(name);
    }

    static List<String> names() {
        return Stream.concat(Stream.of(ANY_ROLL), BY_NAME.keySet().stream()).toList();
    }

    static String unknown(String name) {
        String hint = Spelling.hint(name, names());
        return "there is no event called '" + name + "'"
                + (hint.isEmpty() ? ": 'ticscope lessons words' lists them" : hint);
    }

    static String nameOf(Topic topic) {
        return NAMES.getOrDefault(topic, Values.wordFor(topic.name()));
    }

    static Object choice(Operand operand, int ordinal) {
        List<? extends Enum<?>> constants = CHOICES.getOrDefault(operand.name(), List.of());
        return ordinal >= 0 && ordinal < constants.size()
                ? Values.wordFor(constants.get(ordinal).name())
                : (Object) (double) ordinal;
    }

    /** One line for each event, with its operands. */
    public static List<String> reference() {
        return BY_NAME.entrySet().stream()
                .map(entry -> entry.getKey() + ": "
                        + entry.getValue().operands().stream()
                                .map(Topics::describe)
                                .collect(Collectors.joining(", ")))
                .toList();
    }

    private static String describe(Operand operand) {
        List<? extends Enum<?>> constants = operand.unit() == Operand.Unit.CHOICE ? CHOICES.get(operand.name()) : null;
        return operand.name()
                + (constants == null
                        ? ""
                        : constants.stream()
                                .map(each -> Values.wordFor(each.name()))
                                .collect(Collectors.joining("|", " (", ")")));
    }
}
