package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** When to stop: at an event, as in "damaged where damage > 20", or when a condition holds at the end of a tic. */
public final class StopCondition {
    private final Setting setting;
    private final @Nullable EventPattern pattern;
    private final @Nullable Parsed<Scope> condition;

    /** Takes all the tokens. The world is only looked at, for suggestions and completions. */
    public StopCondition(Tokens tokens, Setting setting, World world) {
        this.setting = setting;
        Scope sample = Scope.of(setting, world, world.tic);
        tokens.offer(Topics::names);
        boolean isEvent = namesEvent(tokens, setting, world);
        Function<List<String>, Vocabulary<Scope>> words = operands -> CheckedVocabulary.withoutSearches(
                sample,
                operands,
                "a search does not belong here: name the event itself, as in 'damaged where damage > 20'");
        pattern = isEvent ? EventPattern.read(tokens, words) : null;
        condition = isEvent ? null : words.apply(List.of()).read(tokens);
        tokens.finish();
    }

    /** Refuses what reading alone cannot: values of the wrong sort. */
    public StopCondition triedIn(World world) {
        try {
            holdsIn(world);
        } catch (Values.NotFinite notYet) {
            // It may have a value at another tic.
        }
        return this;
    }

    /** Whether a text may be about an event. A thing that has an event's name makes this true too. */
    public static boolean mayAwaitEvent(String text) {
        return text.length() <= Tokens.MAX_LENGTH && beginsWithEvent(new Tokens(text));
    }

    /** Whether the tokens that come next are an event's pattern, rather than a condition. */
    public static boolean namesEvent(Tokens tokens, Setting setting, World world) {
        return beginsWithEvent(tokens)
                && !(tokens.peekSecond().isEmpty()
                        && Scope.of(setting, world, world.tic).knows(tokens.peek()));
    }

    private static boolean beginsWithEvent(Tokens tokens) {
        String second = tokens.peekSecond();
        return second.equals("where") || second.equals("of") || (second.isEmpty() && Topics.exists(tokens.peek()));
    }

    public boolean matches(Event event, World running) {
        if (pattern == null || !pattern.concerns(event)) {
            return false;
        }
        var happening = new TimedEvent(running.tic + 1, event.keep());
        return pattern.holdsIn(Scope.of(setting, running, happening.tic()).during(happening, running));
    }

    /** Between tics. It is false for one that awaits an event. */
    public boolean holdsIn(World world) {
        return condition != null && condition.holdsIn(Scope.of(setting, world, world.tic));
    }
}
