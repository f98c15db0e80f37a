package org.ticscope.sim.debug.words;

import java.util.DoubleSummaryStatistics;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** What one search has made of the events that it has been shown. */
final class EventTally {
    private static final Set<String> OF_FIGURES = Set.of("total", "highest", "lowest");

    private final String function;
    private final EventPattern pattern;
    private final @Nullable Parsed<Scope> measure;
    private final boolean firstOnly;
    private DoubleSummaryStatistics figures = new DoubleSummaryStatistics();
    private @Nullable TimedEvent latest;

    EventTally(String function, EventPattern pattern, @Nullable Parsed<Scope> measure) {
        this.function = function;
        this.pattern = pattern;
        this.measure = measure;
        firstOnly = Set.of("happens", "first", "next").contains(function);
    }

    /** Reads the "FIGURE of" that some searches begin with. */
    static @Nullable Parsed<Scope> readMeasure(String function, Tokens tokens, Vocabulary<Scope> words) {
        if (!OF_FIGURES.contains(function)) {
            return null;
        }
        Parsed<Scope> measure = words.read(tokens);
        tokens.expect("of");
        return measure;
    }

    /** An action that takes it back to what it has been shown so far. */
    Runnable checkpoint() {
        TimedEvent latestThen = latest;
        DoubleSummaryStatistics figuresThen = copyOf(figures);
        return () -> {
            latest = latestThen;
            figures = copyOf(figuresThen);
        };
    }

    private static DoubleSummaryStatistics copyOf(DoubleSummaryStatistics original) {
        var copy = new DoubleSummaryStatistics();
        copy.combine(original);
        return copy;
    }

    boolean isSettled() {
        return firstOnly && latest != null;
    }

    boolean wants(Event event) {
        return pattern.concerns(event) && !isSettled();
    }

    void visit(TimedEvent happening, World world, Scope scope) {
        Scope during = scope.during(happening, world);
        scope.budget().spend(10);
        if (pattern.holdsIn(during)) {
            latest = happening;
            Object figure = measure == null ? (Object) 1.0 : measure.in(during);
            figures.accept(figure == Nothing.NONE ? 0 : Values.number(figure));
        }
    }

    @Nullable
    TimedEvent latest() {
        return latest;
    }

    Object answer() {
        return switch (function) {
            case "count" -> (double) figures.getCount();
            case "total" -> Values.finite(figures.getSum());
            case "happens" -> latest != null;
            case "highest" -> latest == null ? Nothing.NONE : figures.getMax();
            case "lowest" -> latest == null ? Nothing.NONE : figures.getMin();
            default -> latest == null ? Nothing.NONE : latest;
        };
    }
}
