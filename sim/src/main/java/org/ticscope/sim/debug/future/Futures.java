package org.ticscope.sim.debug.future;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * The futures of one moment of a run, as a view asks for them. Each is played on a copy, with the run's own commands and
 * later edits. Any thread may ask, and a future that is no longer wanted ends with a {@code CancellationException}.
 */
public final class Futures {
    public static final String OVERLAY = "futures";
    public static final String MOBJ = "futures.mobj";
    public static final String TICS = "futures.tics";
    public static final String RUNS = "futures.runs";
    public static final String FIRST = "futures.first";
    public static final String STEP = "futures.step";
    public static final String PIN_TIC = "futures.tic";
    public static final String PIN_EDITS = "futures.edits";
    public static final int USUAL_TICS = 5 * World.TICS_PER_SECOND;
    public static final int MOST_TICS = 60 * World.TICS_PER_SECOND;

    private static final int MOST_FOLLOWED = 32;

    /**
     * What is asked.
     *
     * @param edits how many of the run's edits come before the futures part
     * @param watched the monster whose fan is drawn, or 0
     * @param alone whether the others are left out
     * @param runs how many are in the fan; 1 for none
     */
    public record Plan(int tic, int edits, int tics, int watched, boolean alone, int runs, int firstIndex, int step) {}

    private final Frame frame;
    private final Run run;
    private final Plan plan;
    private @Nullable World start;

    /** This plays nothing yet. */
    public Futures(Frame frame, View view) {
        this.frame = frame;
        run = frame.run();
        boolean pinned = isPinned(frame, view);
        int tic = pinned ? view.number(PIN_TIC, 0) : frame.cursor().ticsDone();
        Mobj named = frame.world().level.mobj(view.number(MOBJ, 0));
        plan = new Plan(
                tic,
                editsBeforeParting(tic, pinned ? view.number(PIN_EDITS, Integer.MAX_VALUE) : Integer.MAX_VALUE),
                ticsIn(view),
                Mobj.idOf(named != null ? named : monsterOfInterest(frame.world(), view)),
                named != null,
                Math.max(1, Math.min(RandomTable.SIZE, view.number(RUNS, 1))),
                view.number(FIRST, 0) % RandomTable.SIZE,
                view.number(STEP, 1) % RandomTable.SIZE);
    }

    /** The selected monster, or else the living one that is nearest the player. */
    public static @Nullable Mobj monsterOfInterest(World world, View view) {
        Mobj selected = view.selectedMobj(world);
        Mobj player = world.viewedPlayer().mobj;
        if (selected != null && selected.isMonster()) {
            return selected;
        }
        return player == null
                ? null
                : world.level.thinkers.mobjs().stream()
                        .filter(mobj -> mobj.health > 0 && mobj.isMonster())
                        .min(Comparator.comparingInt(player::roughDistanceTo))
                        .orElse(null);
    }

    /** Futures keep to a pinned tic while the cursor is among them, or up to a second past their end. */
    public static boolean isPinned(Frame frame, View view) {
        int pin = view.number(PIN_TIC, -1);
        int now = frame.cursor().ticsDone();
        return pin >= frame.branch().levelStartUpTo(now)
                && now >= pin
                && now <= pin + ticsIn(view) + World.TICS_PER_SECOND;
    }

    public static View pin(View view, int tic, int edits) {
        return view.withSetting(PIN_TIC, Integer.toString(tic)).withSetting(PIN_EDITS, Integer.toString(edits));
    }

    public static View unpin(View view) {
        return view.withSetting(PIN_TIC, null).withSetting(PIN_EDITS, null);
    }

    public static int ticsIn(View view) {
        return Math.max(1, Math.min(MOST_TICS, view.number(TICS, USUAL_TICS)));
    }

    public Plan plan() {
        return plan;
    }

    /** Whether the other's forecasts would be the same as these. */
    public boolean asksTheSameAs(Futures other) {
        return plan.equals(other.plan) && run.partsFrom(other.run) > plan.tic + plan.tics;
    }

    public boolean isOfTheLevelOf(Futures other) {
        return run.game() == other.run.game() && frame.world().level.serial == other.frame.world().level.serial;
    }

    /** What will happen if nothing is changed. */
    public Forecast actual(BooleanSupplier wanted) {
        World world = start().copy();
        List<Integer> mobjs = plan.alone ? List.of(plan.watched) : movers(world);
        return new ForecastRecorder(world, mobjs, !plan.alone)
                .play(run, dueEdits(plan.edits), plan.tic + plan.tics, wanted);
    }

    /** Some of the fan's runs, counted from 0, on all cores. They follow only the watched monster. */
    public List<Forecast> fan(int from, int to, BooleanSupplier wanted) {
        List<Edit> due = dueEdits(plan.edits + (hasChosenRun() ? 1 : 0));
        return new ManyRuns(Progress.NONE).onCopies(start(), to - from, (copy, number) -> {
            ManyRuns.atRandomIndex(copy, (plan.firstIndex + (from + number) * plan.step) % RandomTable.SIZE);
            return new ForecastRecorder(copy, List.of(plan.watched), false)
                    .play(run, due, plan.tic + plan.tics, wanted);
        });
    }

    /**
     * Takes a session to the start of one of the fan's runs, on a branch that has an edit of the random index. Choosing
     * another replaces that edit, if nothing has been edited since.
     */
    public void open(Session session, int randomIndex) {
        World world = ManyRuns.atRandomIndex(start().copy(), randomIndex);
        List<Edit> edits = new ArrayList<>(run.inputs().edits());
        boolean replaces = hasChosenRun()
                && edits.size() == plan.edits + 1
                && session.branch().parent() != 0
                && session.run().playsAs(run);
        if (hasChosenRun()) {
            edits.remove(plan.edits);
        }
        edits.add(plan.edits, Edit.to(start(), new SetRandomIndex(randomIndex, world.extensions.randomIndex)));
        session.switchTo(new Inputs(edits, run.inputs().takeover()), plan.tic, !replaces);
    }

    private synchronized World start() {
        if (start == null) {
            boolean here = !frame.cursor().isInside()
                    && frame.cursor().tic() == plan.tic
                    && dueEdits(plan.edits).isEmpty();
            start = here ? frame.world() : run.keepingEdits(plan.edits).worldAt(plan.tic);
        }
        return start;
    }

    /** Futures part between two tics, so after any edit that was made inside this one or before the level was filled. */
    private int editsBeforeParting(int tic, int asked) {
        List<Edit> edits = run.inputs().edits();
        int count = run.inputs().editsBefore(tic + 1);
        while (count > asked
                && edits.get(count - 1).tic() == tic
                && edits.get(count - 1).before() == Edit.AFTER_TIC
                && !edits.get(count - 1).change().precedesLoading()) {
            count--;
        }
        return count;
    }

    private List<Edit> dueEdits(int from) {
        return run.inputs().edits().subList(from, run.inputs().editsBefore(plan.tic + 1));
    }

    private boolean hasChosenRun() {
        List<Edit> due = dueEdits(plan.edits);
        return !due.isEmpty() && due.get(0).change() instanceof SetRandomIndex;
    }

    /** The watched monster, the player, and those that move and are nearest the player. */
    private List<Integer> movers(World world) {
        Mobj player = world.viewedPlayer().mobj;
        Stream<Integer> near = world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.has(Flags.MISSILE) || (mobj.health > 0 && (mobj.isMonster() || mobj.isPlayer())))
                .sorted(Comparator.comparingInt(mobj -> player == null ? 0 : player.roughDistanceTo(mobj)))
                .map(mobj -> mobj.id);
        return Stream.concat(Stream.of(plan.watched), near)
                .distinct()
                .limit(MOST_FOLLOWED)
                .toList();
    }
}
