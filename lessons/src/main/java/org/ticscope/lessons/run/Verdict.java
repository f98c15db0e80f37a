package org.ticscope.lessons.run;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;

/**
 * How an attempt at a task went.
 *
 * @param refusal why the attempt does not count; there are then no checks
 * @param afterwards the step's closing text, if it passed
 */
public record Verdict(@Nullable String refusal, List<Check> checks, Prose afterwards) {
    /**
     * One run of the student's work.
     *
     * @param replay the run, from the start of the task to its end or to the goal that failed. Of several runs it is the first that failed, or else the last
     * @param figure the mean of its {@code rank-by} over its runs, if it has that line
     */
    public record Check(
            String title,
            boolean passed,
            Prose reason,
            Presentation replay,
            Cursor deciding,
            @Nullable Double figure) {
        Check selecting(Subject subject) {
            return new Check(
                    title, passed, reason, replay.seenAs(replay.view().withSelection(subject)), deciding, figure);
        }

        Check withFigure(@Nullable Double mean) {
            return new Check(title, passed, reason, replay, deciding, mean);
        }
    }

    static Verdict refused(String why) {
        return new Verdict(why, List.of(), Prose.EMPTY);
    }

    public boolean passed() {
        return refusal == null && checks.stream().allMatch(Check::passed);
    }

    /** The share of the checks that passed. */
    public double score() {
        return checks.isEmpty()
                ? 0
                : (double) checks.stream().filter(Check::passed).count() / checks.size();
    }

    /** Such as "5 of 8 checks pass". */
    public String tally() {
        return checks.stream().filter(Check::passed).count() + " of " + checks.size() + " checks pass";
    }

    /** What a class is ranked by, highest first: the sum of the checks' figures, if any has one. */
    public OptionalDouble figure() {
        return checks.stream()
                .flatMap(check -> Stream.ofNullable(check.figure()))
                .mapToDouble(Double::doubleValue)
                .reduce(Double::sum);
    }

    /** The first reason for failing, or "". */
    String reason() {
        return refusal != null
                ? refusal
                : checks.stream()
                        .filter(check -> !check.passed())
                        .findFirst()
                        .map(check -> (check.title().isEmpty() ? "" : check.title() + ": ")
                                + check.reason().markdown())
                        .orElse("");
    }
}
