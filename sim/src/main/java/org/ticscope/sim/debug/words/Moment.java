package org.ticscope.sim.debug.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/** A place in a run of a scene. It never changes: going on, or editing, gives another. */
public final class Moment {
    /** Five minutes of play. */
    public static final int MAX_TIC = 5 * 60 * World.TICS_PER_SECOND;

    private final Setting setting;
    private final Run run;
    private final Cursor cursor;
    /** The world after the last tic that is over. Nobody runs it. */
    private final World settled;

    private volatile @Nullable World inside;

    Moment(Setting setting, Run run, Cursor cursor, World settled) {
        this.setting = setting;
        this.run = run;
        this.cursor = cursor;
        this.settled = settled;
    }

    public Setting setting() {
        return setting;
    }

    public Run run() {
        return run;
    }

    public Cursor cursor() {
        return cursor;
    }

    /** The world here, only to look at. */
    public World world() {
        if (!cursor.isInside()) {
            return settled;
        }
        World seen = inside;
        if (seen == null) {
            seen = run.worldAt(cursor);
            inside = seen;
        }
        return seen;
    }

    /** Another moment of the same run, or the last before a tic that halts. */
    public Moment at(Cursor target, Budget budget) {
        if (target.tic() > MAX_TIC) {
            throw new BadInputException("a lesson's run may last " + MAX_TIC + " tics at most");
        }
        World world = target.ticsDone() < settled.tic ? run.worldAt(0) : settled.copy();
        // Looking inside a tic replays the run from its start.
        budget.spend((long) world.level.thinkers.size() * (target.isInside() ? target.tic() : 1));
        var meter = new Budgeted(budget) {
            @Override
            public boolean marksOnly() {
                return true;
            }
        };
        if (new Walk(run).onFrom(world, target.ticsDone(), meter).isPresent()) {
            budget.spend(0);
            return at(Cursor.after(world.tic), budget);
        }
        return new Moment(setting, run, target, world);
    }

    /** The end of this tic. */
    public Moment finished(Budget budget) {
        return cursor.isInside() ? at(Cursor.after(cursor.tic()), budget) : this;
    }

    /** Why the next tic cannot be finished, if it cannot. */
    public Optional<String> halt() {
        return new Walk(run).onFrom(settled.copy(), settled.tic + 1, Observer.DEAF);
    }

    /** Makes a change here, as a session would. */
    public Moment edited(Change change, Budget budget) {
        if (cursor.isInside()) {
            budget.spend((long) settled.level.thinkers.size() * cursor.tic());
            var session = new Session(run.game(), run.inputs());
            session.seek(cursor);
            session.edit(change);
            return with(session.run().inputs()).at(session.cursor(), budget);
        }
        World world = settled.copy();
        budget.spend(world.level.thinkers.size() + (long) run.inputs().edits().size());
        change.apply(world);
        List<Edit> edits =
                new ArrayList<>(run.inputs().edits().subList(0, run.inputs().editsBefore(cursor.tic() + 1)));
        edits.add(new Edit(cursor.tic(), Edit.AFTER_TIC, change, change.describe(settled)));
        return new Moment(
                setting, new Run(run.game(), new Inputs(edits, run.inputs().takeover())), cursor, world);
    }

    /** Gives the player these commands from the next tic on, and none after them. */
    public Moment driven(List<TicCommand> commands) {
        Takeover earlier = run.inputs().takeover();
        int first = Math.min(cursor.tic() + 1, earlier == null ? Integer.MAX_VALUE : earlier.firstTic());
        List<TicCommand> all = Stream.concat(
                        IntStream.rangeClosed(first, cursor.tic()).mapToObj(run::viewedCommandIn),
                        commands.isEmpty() ? Stream.of(TicCommand.IDLE) : commands.stream())
                .toList();
        return new Moment(
                setting,
                new Run(run.game(), new Inputs(run.inputs().edits(), Takeover.of(first, all))),
                cursor,
                settled);
    }

    /** The start of the same scene with other inputs. */
    public Moment with(Inputs inputs) {
        var other = new Run(run.game(), inputs);
        return new Moment(setting, other, Cursor.START, other.worldAt(0));
    }

    /** Shows an observer what follows, up to the end of a tic. What happened before a halt still counts. */
    void walk(int lastTic, Budgeted observer) {
        new Walk(run).onFrom(settled.copy(), Math.min(lastTic, MAX_TIC), observer);
        observer.budget.spend(0);
    }
}
