package org.ticscope.sim.debug.search;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.StopCondition;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.play.World;

/** What a search is for. The expression's own searches for events cover the tics after the search's start. */
public record SearchGoal(Aim aim, String expression) {
    /** What is wanted of the expression. */
    public enum Aim {
        UNTIL,
        MAX,
        MIN
    }

    /** Takes all the tokens, and refuses a mistake. An event alone, as a breakpoint names one, means that it happens. */
    public static SearchGoal read(Aim aim, Tokens tokens, Setting setting, World world) {
        if (aim == Aim.UNTIL && StopCondition.namesEvent(tokens, setting, world)) {
            new StopCondition(tokens, setting, world).triedIn(world);
            return new SearchGoal(aim, "happens(" + tokens.since(0) + ")");
        }
        var value = new RunningValue(tokens, setting, world);
        tokens.finish();
        var goal = new SearchGoal(aim, tokens.since(0));
        goal.figureOf(value, world);
        return goal;
    }

    /** What a search for it found, or that it found nothing, as a sentence. */
    public String verdict(InputSearch.@Nullable Found found) {
        if (found == null) {
            return aim == Aim.UNTIL
                    ? "No sequence makes " + expression + " hold."
                    : "No sequence gives " + expression + " a value.";
        }
        String sequence = String.format(Locale.ROOT, "Sequence %,d", found.number() + 1);
        return aim == Aim.UNTIL
                ? sequence + " is the first after which " + expression + " holds."
                : sequence + " makes " + expression + (aim == Aim.MAX ? " highest: " : " lowest: ") + found.figureText()
                        + ".";
    }

    /** The figure at the end of a sequence: 1 where an awaited condition holds, and NaN where there is nothing to count. */
    double figureOf(RunningValue value, World world) {
        Object result = value.tryIn(world);
        if (aim == Aim.UNTIL) {
            return Values.isTrue(result) ? 1 : Double.NaN;
        }
        return result == Nothing.NONE ? Double.NaN : Values.number(result);
    }

    boolean prefers(double figure, double other) {
        return aim == Aim.MIN ? figure < other : figure > other;
    }
}
