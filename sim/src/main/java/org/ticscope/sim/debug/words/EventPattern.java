package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Topic;

/**
 * Which events are meant: {@code [end of] TOPIC [where CONDITION]}.
 *
 * @param topic null for any random draw
 * @param atEnd a routine's outcome is known only at its end
 */
record EventPattern(@Nullable Topic topic, @Nullable Parsed<Scope> where, boolean atEnd) {
    /** The condition is read in a vocabulary that is made for the event's own names. */
    static EventPattern read(Tokens tokens, Function<List<String>, Vocabulary<Scope>> wordsWith) {
        boolean endOf = tokens.accept("end");
        if (endOf) {
            tokens.expect("of");
        }
        tokens.offer(Topics::names);
        int start = tokens.position();
        String name = tokens.name("the name of an event");
        if (!Topics.exists(name)) {
            throw tokens.mistake(start, Topics.unknown(name));
        }
        Topic topic = Topics.named(name);
        Parsed<Scope> where =
                tokens.accept("where") ? wordsWith.apply(namesOf(topic)).read(tokens) : null;
        return new EventPattern(
                topic, where, endOf || (where != null && where.names().containsKey("outcome")));
    }

    /** The names that such an event brings to an expression. */
    static List<String> namesOf(@Nullable Topic topic) {
        return Stream.concat(
                        (topic == null ? Roll.PAIN : topic).operands().stream().map(Operand::name),
                        Stream.of("who", "outcome", "topic", "tic", "it"))
                .toList();
    }

    /** Whether it is of the right kind, whatever its "where" says. */
    boolean concerns(Event event) {
        return topic == null
                ? event.kind() == EventKind.DRAW
                : event.topic() == topic && event.kind() != (atEnd ? EventKind.ENTER : EventKind.LEAVE);
    }

    boolean holdsIn(Scope during) {
        return where == null || where.holdsIn(during);
    }
}
