package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Passage;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;

/** Plays a task's checks on one attempt, each in all its scenes and seeds. */
final class Judging {
    private static final Set<String> NOT_PLAYED = Set.of(
            "ask",
            "hint",
            "allow",
            "timed",
            "at-most",
            "check",
            "solution",
            "starter",
            "may-not-call",
            "scenes",
            "seeds");

    private final Statement block;
    private final Variant variant;
    private final Budget budget;
    private final Presentation begun;
    private final UnaryOperator<Moment> withAttempt;
    /** Each run leaves its own to the next. */
    private final Map<String, Object> variables;

    private Map<String, Object> ofAttempt = Map.of();
    private int lastTic;
    private @Nullable ProgramTask assignment;
    private @Nullable MindSource program;
    private @Nullable Scope last;

    /**
     * @param begun the task's start, with the attempt in place
     * @param withAttempt puts the attempt into any other scene
     */
    Judging(Statement block, Variant variant, Budget budget, Presentation begun, UnaryOperator<Moment> withAttempt) {
        this.block = block;
        this.variant = variant;
        this.budget = budget;
        this.begun = begun;
        this.withAttempt = withAttempt;
        variables = new HashMap<>(begun.variables());
    }

    /** The tic of the student's last input, and the number of their edits. */
    void describe(int finish, long edits) {
        lastTic = finish;
        ofAttempt = Map.of("finish", (double) finish, "edits", (double) edits);
    }

    void playsProgram(ProgramTask task, Optional<MindSource> source) {
        assignment = task;
        program = source.orElse(null);
    }

    Verdict verdict(List<Passage> afterwards, Progress progress) {
        List<Statement> all = block.part("check").isEmpty() ? List.of(block) : block.all("check");
        List<Verdict.Check> checks = new ArrayList<>();
        for (Statement check : all) {
            if (!progress.keepGoing((double) checks.size() / all.size())) {
                return Verdict.refused("The checks were stopped.");
            }
            checks.add(outcomeOf(check));
        }
        boolean passed = checks.stream().allMatch(Verdict.Check::passed);
        return new Verdict(
                null, List.copyOf(checks), passed && last != null ? Prose.of(afterwards, last) : Prose.EMPTY);
    }

    /** It stops at the first run that fails, unless it ranks: then all are played, short of a halt. */
    private Verdict.Check outcomeOf(Statement check) {
        List<CheckRun> runs = CheckRun.allOf(check);
        boolean ranks = check.part("rank-by").isPresent();
        Verdict.Check told = null;
        double sum = 0;
        for (CheckRun run : runs) {
            BlockRunner performer = performerFor(run);
            Verdict.Check outcome = play(check, run, performer);
            told = told == null || told.passed() ? outcome : told;
            sum += Objects.requireNonNullElse(outcome.figure(), 0.0);
            if (!outcome.passed() && (!ranks || performer.halt != null)) {
                break;
            }
        }
        return Objects.requireNonNull(told).withFigure(ranks ? sum / runs.size() : null);
    }

    private BlockRunner performerFor(CheckRun run) {
        BlockRunner performer = BlockRunner.after(begun.at(run.seeded(begun.moment(), budget), null), variant, budget);
        performer.variables.putAll(variables);
        performer.variables.putAll(ofAttempt);
        if (run.seed() != 0) {
            performer.variables.put("seed", (double) run.seed());
        }
        performer.seed = run.seed();
        performer.origin = begun.moment().cursor();
        performer.showsRuns = true;
        performer.forgiving = true;
        performer.onScene = fresh -> run.seeded(withAttempt.apply(fresh), budget);
        return performer;
    }

    private Verdict.Check play(Statement check, CheckRun run, BlockRunner performer) {
        List<Statement> statements = Stream.of(
                        Stream.ofNullable(run.scene()),
                        block.body().stream(),
                        check == block ? Stream.<Statement>empty() : check.body().stream())
                .flatMap(part -> part)
                .filter(statement -> !NOT_PLAYED.contains(statement.word()))
                .toList();
        Verdict.Check outcome = new AttemptCheck(performer, check.rest(), run.label()).run(statements, lastTic);
        variables.putAll(performer.variables);
        last = performer.scope();
        if (program != null) {
            Programs.rest(program);
        }
        return assignment == null
                ? outcome
                : outcome.selecting(
                        assignment.firstIn(performer.moment.setting().firstWorld()));
    }
}
