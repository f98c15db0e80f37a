package org.ticscope.lessons.run;

import java.util.List;
import java.util.Objects;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.TimedEvent;
import org.ticscope.sim.expression.Values;

/** One check of an attempt: its statements in order, up to the first goal that is missed. */
record AttemptCheck(BlockRunner performer) {

    /** It begins by playing through what the student did, up to {@code lastTic}. */
    Verdict.Check run(String title, List<Statement> statements, int lastTic) {
        boolean caughtUp = lastTic == performer.moment.cursor().tic();
        for (Statement statement : statements) {
            if (!caughtUp) {
                performer.perform(new Statement(statement.origin(), 0, "run", "to " + lastTic, List.of()));
                caughtUp = true;
            }
            if (!statement.word().equals("goal")) {
                performer.perform(statement);
                continue;
            }
            Scope scope = performer.scope();
            Formula goal = statement.origin().attempt(() -> Formula.parse(statement.rest()));
            if (performer.halt != null && !goal.names().contains("halted")) {
                return result(title, false, Prose.plain("The game stopped. " + performer.halt), scope);
            }
            if (!statement.origin().attempt(() -> Values.isTrue(goal.in(scope)))) {
                return result(title, false, Prose.of(statement.all("if-wrong").get(0), performer.scope()), scope);
            }
        }
        return result(title, true, Prose.EMPTY, performer.scope());
    }

    private Verdict.Check result(String title, boolean passed, Prose reason, Scope scope) {
        TimedEvent witness = scope.witness();
        Cursor found = witness == null ? performer.moment.cursor() : witness.cursor();
        return new Verdict.Check(
                title, passed, reason, performer.stage(), Objects.requireNonNullElse(performer.decidedBy, found));
    }
}
