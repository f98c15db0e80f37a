package org.ticscope.sim.debug.experiment;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.TimedEvent;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.play.World;

/**
 * What is measured in each run. Times are in tics from its start, and are missing when the thing never happened.
 *
 * @param key its column's heading in a CSV file
 * @param heading a short title, for a table
 * @param expression what the user's own measure works out at the end of a run, or "" for one of ours
 */
public record Measure(String key, String title, String heading, String expression) {
    static final Measure TIME_TO_WAKE = new Measure("time_to_wake", "Time to wake, tics", "Wake", "");
    static final Measure TIME_TO_REACH = new Measure("time_to_reach", "Time to reach the player, tics", "Reach", "");
    static final Measure DAMAGE_DEALT = new Measure("damage_dealt", "Damage dealt, points", "Damage", "");
    static final Measure INFIGHTS = new Measure("infights", "Infights, retargets", "Infights", "");
    static final Measure SURVIVORS = new Measure("survivors", "Survivors, monsters", "Alive", "");
    public static final List<Measure> BUILT_IN =
            List.of(TIME_TO_WAKE, TIME_TO_REACH, DAMAGE_DEALT, INFIGHTS, SURVIVORS);

    /** Reads "EXPRESSION [as NAME]", and tries it in a world of the game. */
    public static Measure read(Tokens tokens, Setting setting, World world) {
        int start = tokens.position();
        var value = new RunningValue(tokens, setting, world);
        String expression = tokens.since(start);
        String name = expression;
        if (tokens.accept("as")) {
            if (!tokens.hasNext()) {
                throw tokens.expected("a name for the measure");
            }
            name = tokens.rest();
        }
        tokens.finish();
        figureOf(value.tryIn(world), 0);
        return new Measure(name, name, name, expression);
    }

    /** One of the user's own, as {@link #read} takes it. */
    public String typed() {
        return title.equals(expression) ? expression : expression + " as " + title;
    }

    boolean looksLikeACondition(double[] values) {
        return !expression.isEmpty() && Arrays.stream(values).allMatch(value -> value == 0 || value == 1);
    }

    /** Yes counts as 1, no as 0, and an event as its time. None is null. */
    static @Nullable Double figureOf(Object value, int firstTic) {
        if (value instanceof Boolean truth) {
            return truth ? 1.0 : 0.0;
        }
        if (value instanceof TimedEvent happening) {
            return (double) (happening.tic() - firstTic);
        }
        if (value == Nothing.NONE) {
            return null;
        }
        if (value instanceof Double number) {
            return number;
        }
        throw Values.expected("a number, a condition or an event to measure", value);
    }
}
