package org.ticscope.lessons.run;

import java.math.BigDecimal;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;

/** A number that the student moves with a slider. */
public record PageSlider(String name, String label, double least, double most, double step, double value) {
    private static final int MOST_STEPS = 100_000;

    /** Reads what follows the name in {@code slider NAME from A to B [step S] [at V] as LABEL}. */
    static PageSlider read(String name, Tokens tokens, Scope scope) {
        tokens.expect("from");
        double least = number(tokens, scope);
        tokens.expect("to");
        double most = number(tokens, scope);
        double step = tokens.accept("step") ? number(tokens, scope) : 1;
        double value = tokens.accept("at") ? number(tokens, scope) : least;
        tokens.expect("as");
        if (!(step > 0 && least + step <= most && (most - least) / step <= MOST_STEPS)) {
            throw new BadInputException("a slider goes upwards, in 1 to " + MOST_STEPS + " steps");
        }
        if (!(value >= least && value <= most)) {
            throw new BadInputException(
                    "this slider starts at " + Values.plain(value) + ", which is not between its ends");
        }
        return new PageSlider(name, Prose.fill(tokens.rest(), scope), least, most, step, value);
    }

    private static double number(Tokens tokens, Scope scope) {
        return Values.number(Formula.read(tokens).in(scope));
    }

    /** The same slider at its nearest step to a value. */
    public PageSlider at(double wanted) {
        long last = (long) Math.floor((most - least) / step + 1e-9);
        long steps = Math.max(0, Math.min(last, Math.round((wanted - least) / step)));
        // In decimal, so that three steps of 0.1 make 0.3.
        double nearest = BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(steps))
                .add(BigDecimal.valueOf(least))
                .doubleValue();
        return new PageSlider(name, label, least, most, step, nearest);
    }
}
