package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.EventSearch;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/**
 * Something for the student to bring about. An attempt is the student's own inputs, and is judged by playing it. Unless
 * the task is timed, all its edits are made at the task's start, so the student can watch, adjust and try again.
 */
public final class Task implements PageQuestion {

    private static final int MAX_EDITS = 200;

    private final LessonStep step;
    private final Statement block;
    private final Presentation start;
    private final Variant variant;
    private final Prose ask;
    private final List<Prose> hints;
    private final List<Permit> permits;
    private final @Nullable ProgramTask program;
    private final boolean timed;
    private int maxEdits = MAX_EDITS;
    private int maxTics = EventSearch.PATIENCE;

    Task(LessonStep step, Statement block, Presentation start, Variant variant, Budget budget) {
        this.step = step;
        this.block = block;
        this.start = start;
        this.variant = variant;
        Scope scope = BlockRunner.after(start, variant, budget).scope();
        ask = Prose.of(block.all("ask").get(0), scope);
        hints = block.all("hint").stream().map(hint -> Prose.of(hint, scope)).toList();
        program = step.isAssignment() ? ProgramTask.of(block, scope) : null;
        if (program == null) {
            Stream.of("starter", "may-not-call")
                    .flatMap(word -> block.part(word).stream())
                    .findFirst()
                    .ifPresent(stray -> {
                        throw stray.origin()
                                .mistake("'" + stray.word() + "' is for a task that says 'allow program WHO'");
                    });
        }
        permits = block.all("allow").stream()
                .filter(allow -> program == null)
                .flatMap(allow -> allow.origin().attempt(() -> Permit.read(allow.rest(), scope)).stream())
                .toList();
        timed = allowsDriving() || block.part("timed").isPresent();
        for (Statement limit : block.all("at-most")) {
            String[] words = limit.rest().split("\\s+", -1);
            if (!limit.rest().matches("\\d{1,4}\\s+(edit|tic)s?")) {
                throw limit.origin().mistake("write 'at-most 2 edits' or 'at-most 350 tics'");
            }
            if (words[1].startsWith("edit")) {
                maxEdits = Integer.parseInt(words[0]);
            } else {
                maxTics = Integer.parseInt(words[0]);
            }
        }
    }

    @Override
    public Prose ask() {
        return ask;
    }

    @Override
    public List<Prose> hints() {
        return hints;
    }

    public List<Permit> permits() {
        return permits;
    }

    /** Present if the attempt is a program. */
    public Optional<ProgramTask> program() {
        return Optional.ofNullable(program);
    }

    public boolean isTimed() {
        return timed;
    }

    /** The name of the mind that the student writes, if there is one. */
    public Optional<String> writtenMind() {
        return permits.stream()
                .filter(permit -> permit.kind().equals("set-mind") && permit.owner() instanceof String)
                .map(permit -> (String) permit.owner())
                .findFirst();
    }

    /** The change that puts an editor's text in the world: as that mind, or else as the AI lists. */
    public Change applying(String typed) {
        return writtenMind()
                .map(name -> MindEdits.TEXTS.writing(name, typed, start.moment().world()))
                .orElseGet(() -> Changes.of("set-lists", List.of(typed)));
    }

    boolean allowsDriving() {
        return permits.stream().anyMatch(permit -> permit.kind().equals("drive"));
    }

    /** The titles of its checks: none if it has only plain goals. */
    public List<String> checkTitles() {
        return block.all("check").stream().map(Statement::rest).toList();
    }

    /** What the student has added to this task's scene in a run of it. */
    Inputs attemptIn(Run played) {
        return attemptIn(played, start.moment().run(), Inputs.NONE);
    }

    /** The same in a run that grew from a replay of an earlier attempt, whose check may have had a set-up of its own. */
    public Inputs attemptIn(Run played, Run replay, Inputs earlier) {
        Run given = allowsDriving() ? start.moment().run() : replay;
        List<Edit> setUp = new ArrayList<>(replay.inputs().edits());
        for (Edit own : earlier.edits()) {
            setUp.stream()
                    .filter(edit -> edit.change().equals(own.change()))
                    .findFirst()
                    .ifPresent(setUp::remove);
        }
        List<Edit> edits = new ArrayList<>(played.inputs().edits());
        setUp.forEach(edits::remove);
        if (!timed) {
            MindEdits.dropSuperseded(edits);
        }
        int first = firstTic() + 1;
        int last = Math.max(played.lastCommandTic(), given.lastCommandTic());
        if (IntStream.rangeClosed(first, last)
                .allMatch(tic -> played.viewedCommandIn(tic).equals(given.viewedCommandIn(tic)))) {
            return new Inputs(edits, null);
        }
        while (last > first && played.viewedCommandIn(last).equals(TicCommand.IDLE)) {
            last--;
        }
        return new Inputs(
                edits,
                Takeover.of(
                        first,
                        IntStream.rangeClosed(first, last)
                                .mapToObj(played::viewedCommandIn)
                                .toList()));
    }

    /** The model solution as an attempt, unless the lesson has had it removed. */
    public Optional<Inputs> solution() {
        if (program != null) {
            return program.solutions().stream().findFirst().map(ProgramTask::attemptWith);
        }
        return block.part("solution").map(solution -> {
            BlockRunner performer = BlockRunner.after(start, variant, new Budget(Playthrough.ATTEMPT_WORK));
            solution.body().forEach(performer::perform);
            return attemptIn(performer.moment.run());
        });
    }

    /** The task's start with an attempt in place. */
    public Moment startWith(Inputs attempt) {
        return applied(start.moment(), attempt, new Budget(Playthrough.ATTEMPT_WORK));
    }

    /** Whether an attempt keeps to what the task allows. */
    public boolean allows(Inputs attempt) {
        try {
            requireAllowed(attempt);
            return true;
        } catch (BadInputException refusal) {
            return false;
        }
    }

    /** A program runs only if it has been allowed to. Otherwise each check halts at once. */
    public Verdict judge(Inputs attempt) {
        return judge(attempt, Progress.NONE);
    }

    /** The same, reporting after each check. If that is cancelled, the verdict is a refusal. */
    public Verdict judge(Inputs attempt, Progress progress) {
        var budget = new Budget(program == null ? Playthrough.ATTEMPT_WORK : Playthrough.PROGRAM_WORK);
        Moment begun;
        try {
            requireAllowed(attempt);
            begun = applied(start.moment(), attempt, budget);
            requireRoom(attempt, begun, budget);
        } catch (BadInputException refusal) {
            return Verdict.refused(String.valueOf(refusal.getMessage()));
        }
        var judging =
                new Judging(block, variant, budget, start.at(begun, null), fresh -> applied(fresh, attempt, budget));
        judging.describe(lastTicOf(attempt), countOf(attempt));
        if (program != null) {
            judging.playsProgram(program, ProgramTask.programIn(attempt));
        }
        return judging.verdict(step.afterwards(), progress);
    }

    private int firstTic() {
        return start.moment().cursor().tic();
    }

    private int lastTicOf(Inputs attempt) {
        Takeover driven = attempt.takeover();
        return !timed
                ? firstTic()
                : Math.max(
                        driven == null ? 0 : driven.lastTic(),
                        attempt.edits().stream().mapToInt(Edit::tic).max().orElse(firstTic()));
    }

    /** Adjusting the same thing again is not another edit, unless time passes between them. */
    private long countOf(Inputs attempt) {
        return attempt.edits().stream()
                .map(edit -> {
                    Change change = edit.change();
                    Object what = change instanceof FieldChange set
                            ? List.of(set.owner(), set.key())
                            : change instanceof SpawnMobj ? new Object() : List.of(change.getClass(), change.mobj());
                    return List.of(Permit.movedBy(change) == 0 ? what : Permit.movedBy(change), timed ? edit.tic() : 0);
                })
                .distinct()
                .count();
    }

    private void requireAllowed(Inputs attempt) {
        if (program != null) {
            ProgramTask.requireAllowed(attempt);
            return;
        }
        World world = start.moment().world();
        String allowed = " Here you may only "
                + permits.stream().map(permit -> permit.describe(world)).collect(Collectors.joining(", or ")) + ".";
        Takeover driven = attempt.takeover();
        if (driven != null && !allowsDriving()) {
            throw new BadInputException("Driving the player does not count." + allowed);
        }
        if (attempt.edits().size() > MAX_EDITS || countOf(attempt) > maxEdits) {
            throw new BadInputException(
                    "That is too many edits: this task allows " + Math.min(maxEdits, MAX_EDITS) + ".");
        }
        for (Edit edit : attempt.edits()) {
            if (permits.stream().noneMatch(permit -> permit.covers(edit.change(), world))) {
                throw new BadInputException("The edit “" + edit.text() + "” does not count." + allowed);
            }
            if (timed && (edit.tic() < firstTic() || (edit.tic() == firstTic() && edit.before() != Edit.AFTER_TIC))) {
                throw new BadInputException(
                        "The edit “" + edit.text() + "” was made before the task begins, at tic " + firstTic() + ".");
            }
        }
        if (driven != null && driven.firstTic() != firstTic() + 1) {
            throw new BadInputException("The driving does not begin where the task does.");
        }
        if (lastTicOf(attempt) - firstTic() > maxTics) {
            throw new BadInputException(
                    "That took " + (lastTicOf(attempt) - firstTic()) + " tics, and this task allows " + maxTics + ".");
        }
    }

    private Moment applied(Moment from, Inputs attempt, Budget budget) {
        if (program != null) {
            return program.applied(from, attempt, budget);
        }
        Moment moment = from;
        if (!timed) {
            for (Edit edit : attempt.edits()) {
                moment = moment.edited(edit.change(), budget);
            }
            return moment;
        }
        Takeover driven = attempt.takeover();
        if (driven != null) {
            moment = moment.driven(IntStream.rangeClosed(driven.firstTic(), driven.lastTic())
                    .mapToObj(driven::at)
                    .toList());
        }
        Inputs given = moment.run().inputs();
        List<Edit> edits = Stream.concat(
                        given.edits().stream()
                                .limit(given.editsBefore(from.cursor().tic() + 1)),
                        attempt.edits().stream())
                .toList();
        return moment.with(new Inputs(edits, given.takeover())).at(from.cursor(), budget);
    }

    /** A drag can drop a thing anywhere, and hiding inside a wall solves nothing. */
    private void requireRoom(Inputs attempt, Moment begun, Budget budget) {
        for (Edit edit : attempt.edits()) {
            int id = Permit.movedBy(edit.change());
            World world = id == 0
                    ? begun.world()
                    : (timed ? begun.at(Cursor.after(edit.tic()), budget) : begun)
                            .world()
                            .copy();
            Mobj mobj = world.level.mobj(id);
            boolean lost = edit.change() instanceof SpawnMobj spawn
                    && !new Position(Fixed.toDouble(spawn.x()), Fixed.toDouble(spawn.y())).isOnTheMap(world);
            if (lost
                    || (mobj != null
                            && !(Position.of(mobj).isOnTheMap(world) && world.collision.fits(mobj, mobj.x, mobj.y)))) {
                throw new BadInputException(
                        "There is no room for " + (mobj == null ? "it" : WorldValues.show(Subject.mobj(id), world))
                                + " there: it overlaps a wall or another thing. Move it into the open.");
            }
        }
    }
}
