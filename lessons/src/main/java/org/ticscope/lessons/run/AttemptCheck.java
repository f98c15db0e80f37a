package org.ticscope.lessons.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.words.EventSearch;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.TimedEvent;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;

/** One run of a check on an attempt: its statements in order, up to the first goal that is missed. */
final class AttemptCheck {
    private final BlockRunner performer;
    private final String title;
    private final String label;
    /** The {@code always} lines that are in force. */
    private final Map<Statement, Formula> rules = new LinkedHashMap<>();

    private @Nullable Double figure;

    /** The label goes in front of a reason. */
    AttemptCheck(BlockRunner performer, String title, String label) {
        this.performer = performer;
        this.title = title;
        this.label = label;
    }

    /** It begins by playing through what the student did, up to {@code lastTic}. */
    Verdict.Check run(List<Statement> statements, int lastTic) {
        Verdict.Check missed = lastTic == performer.moment.cursor().tic()
                ? null
                : perform(new Statement(statements.get(0).origin(), 0, "run", "to " + lastTic, List.of()));
        for (int i = 0; missed == null && i < statements.size(); i++) {
            missed = follow(statements.get(i));
        }
        return missed != null ? missed : result(true, Prose.EMPTY, performer.scope());
    }

    /** Null unless the check has failed. */
    private Verdict.@Nullable Check follow(Statement statement) {
        switch (statement.word()) {
            case "goal" -> {
                return judge(statement);
            }
            case "always" -> rules.put(statement, formulaOf(statement));
            case "rank-by" -> figure = statement.origin().attempt(() -> figureOf(formulaOf(statement)));
            default -> {
                return perform(statement);
            }
        }
        return null;
    }

    private double figureOf(Formula formula) {
        Object value = performer.halt != null ? Nothing.NONE : formula.in(performer.scope());
        return value == Nothing.NONE ? 0 : Values.number(value);
    }

    private Verdict.@Nullable Check judge(Statement goal) {
        Scope scope = performer.scope();
        Formula formula = formulaOf(goal);
        if (performer.halt != null && !formula.names().contains("halted")) {
            return result(false, Prose.plain("The game stopped. " + performer.halt), scope);
        }
        return holds(goal, formula, scope) ? null : missed(goal, scope);
    }

    /** A run that breaks a rule is taken back to the tic in which it first did. */
    private Verdict.@Nullable Check perform(Statement statement) {
        Scope before = performer.scope();
        performer.perform(statement);
        if (rules.isEmpty() || !Set.of("run", "play", "jump").contains(statement.word())) {
            return null;
        }
        Cursor broken = EventSearch.firstTicWhere(
                        scope -> brokenIn(scope).isPresent(),
                        performer.moment.cursor().ticsDone(),
                        before)
                .orElse(null);
        if (broken == null) {
            return null;
        }
        performer.moment = before.moment().at(broken, performer.budget);
        performer.decidedBy = null;
        return missed(brokenIn(performer.scope()).orElseThrow(), performer.scope());
    }

    private Optional<Statement> brokenIn(Scope scope) {
        return rules.entrySet().stream()
                .filter(rule -> !holds(rule.getKey(), rule.getValue(), scope))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Formula formulaOf(Statement statement) {
        return statement.origin().attempt(() -> Formula.parse(statement.rest()));
    }

    private static boolean holds(Statement statement, Formula formula, Scope scope) {
        return statement.origin().attempt(() -> Values.isTrue(formula.in(scope)));
    }

    private Verdict.Check missed(Statement goal, Scope scope) {
        return result(false, Prose.of(goal.all("if-wrong").get(0), performer.scope()), scope);
    }

    private Verdict.Check result(boolean passed, Prose reason, Scope scope) {
        TimedEvent witness = scope.witness();
        Cursor found = witness == null ? performer.moment.cursor() : witness.cursor();
        return new Verdict.Check(
                title,
                passed,
                passed ? reason : new Prose(label + reason.markdown(), reason.targets()),
                performer.stage(),
                Objects.requireNonNullElse(performer.decidedBy, found),
                figure);
    }
}
