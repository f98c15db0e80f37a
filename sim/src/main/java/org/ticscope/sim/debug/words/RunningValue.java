package org.ticscope.sim.debug.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.ExpressionException;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/**
 * An expression that follows one run as it is played: a tracker's or a measure's. Its searches cover the events that it
 * has been told of, so nothing is replayed. It belongs to one thread at a time.
 */
public final class RunningValue {
    private final Setting setting;
    private final List<EventTally> tallies = new ArrayList<>();
    private final Parsed<Scope> parsed;
    private @Nullable BadInputException failure;

    /** Takes one expression from the tokens. The world is only looked at, for suggestions and completions. */
    public RunningValue(Tokens tokens, Setting setting, World world) {
        this.setting = setting;
        Scope sample = Scope.of(setting, world, world.tic);
        parsed = new CheckedVocabulary(sample, List.of(), function -> rest -> search(function, rest, sample))
                .read(tokens);
    }

    public static RunningValue of(String text, Setting setting, World world) {
        var tokens = new Tokens(text);
        var reading = new RunningValue(tokens, setting, world);
        tokens.finish();
        return reading;
    }

    /** Refuses what reading alone cannot: values of the wrong sort. Gives the value here, if it has one. */
    public Object tryIn(World world) {
        try {
            return valueIn(world, world.tic);
        } catch (Values.NotFinite notYet) {
            return Nothing.NONE;
        }
    }

    /** Whether it has a search in it, and so must {@link #hear} every event. */
    public boolean listens() {
        return !tallies.isEmpty();
    }

    /** It never throws, since that would halt the tic. What goes wrong here is thrown by {@link #valueIn}. */
    public void hear(Event event, World running) {
        for (EventTally tally : tallies) {
            if (failure == null && tally.wants(event)) {
                try {
                    int tic = running.tic + 1;
                    tally.visit(new TimedEvent(tic, event.keep()), running, Scope.of(setting, running, tic));
                } catch (BadInputException e) {
                    failure = e;
                }
            }
        }
    }

    /** An action that makes it forget whatever it hears from now on, so that it can follow another future from here. */
    public Runnable checkpoint() {
        if (!listens()) {
            return () -> {};
        }
        BadInputException failureThen = failure;
        List<Runnable> ways = tallies.stream().map(EventTally::checkpoint).toList();
        return () -> {
            failure = failureThen;
            ways.forEach(Runnable::run);
        };
    }

    public Object valueIn(World world, int tic) {
        if (failure != null) {
            throw failure;
        }
        return parsed.in(Scope.of(setting, world, tic));
    }

    private Expression<Scope> search(String function, Tokens tokens, Scope sample) {
        // The figure comes before the name of its event, so its names can be checked only afterwards.
        Parsed<Scope> measure = EventTally.readMeasure(
                function,
                tokens,
                CheckedVocabulary.inSearch(
                        sample,
                        Stream.concat(Stream.of("it"), MemberNames.ofAnyEvent().stream())
                                .toList()));
        EventPattern pattern = EventPattern.read(tokens, operands -> CheckedVocabulary.inSearch(sample, operands));
        if (function.equals("next") || List.of("within", "since").contains(tokens.peek())) {
            throw new ExpressionException(
                    "only a lesson may use 'next', 'within' or 'since': here, write 'where tic > 70'",
                    tokens.position(),
                    tokens.position() + tokens.peek().length());
        }
        List<String> operands = EventPattern.namesOf(pattern.topic());
        if (measure != null) {
            measure.names().forEach((name, start) -> {
                if (!operands.contains(name) && !sample.knows(name)) {
                    throw new ExpressionException(sample.unknown(name, operands), start, start + name.length());
                }
            });
        }
        var tally = new EventTally(function, pattern, measure);
        tallies.add(tally);
        return scope -> tally.answer();
    }
}
