package org.ticscope.sim.debug.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.wad.TicCommand;

/**
 * Tries every sequence of a {@link SearchSpace} on all cores. The answer is that of a plain loop over them in order: the
 * first that meets the goal, or the first of the best.
 */
public final class InputSearch {
    /** The thinkers' turns in one piece of work: enough to share beginnings, and few enough to cancel soon. */
    private static final int TURNS_A_PIECE = 200_000;

    /** What a tic costs besides its thinkers, in the same unit. */
    private static final int TURNS_A_TIC = 100;

    private static final int FEWEST_PIECES = 64;

    /** A sequence by its number, with the goal's figure after it. */
    public record Found(long number, double figure) {
        /** With enough places to tell fixed-point values apart. */
        public String figureText() {
            return Figures.decimal(figure, 5);
        }
    }

    private final Run run;
    private final SearchSpace space;
    private final SearchGoal goal;
    private final Setting setting;
    private final World start;
    private final AtomicLong halted = new AtomicLong();
    private @Nullable Found best;

    /** The start is the run's world after the tic that the space begins from. Nobody may run it. */
    public InputSearch(Run run, World start, SearchSpace space, SearchGoal goal) {
        this.run = run;
        this.start = start;
        this.space = space;
        this.goal = goal;
        setting = new Setting(run.game());
    }

    /** Searches once. Cancelling throws a {@link java.util.concurrent.CancellationException}, and keeps the best so far. */
    public Optional<Found> find(ManyRuns runs) {
        long size = space.size();
        long turns = (1L + space.then) * (TURNS_A_TIC + start.level.thinkers.size());
        long wanted = Math.min(TURNS_A_PIECE / turns, size / FEWEST_PIECES);
        long piece = Math.max(wanted, size / Integer.MAX_VALUE + 1);
        Optional<Found> first = runs.first((int) ((size + piece - 1) / piece), number -> {
            Optional<Found> found = bestAmong(number * piece, Math.min(size, (number + 1) * piece));
            found.ifPresent(this::offer);
            return found.filter(any -> goal.aim() == SearchGoal.Aim.UNTIL);
        });
        return first.or(this::bestSoFar);
    }

    /** Any thread may ask, at any time. */
    public synchronized Optional<Found> bestSoFar() {
        return Optional.ofNullable(best);
    }

    /** Says how many of the sequences tried were left out, because Doom would hang or crash in them; or is empty. */
    public String haltedText() {
        return halted.get() == 0
                ? ""
                : "Left out " + English.count(halted.get(), "sequence") + " in which Doom would hang or crash.";
    }

    /** The run with a sequence in place. It lasts at least until the sequence is judged. */
    public Run runWith(Found found) {
        List<TicCommand> commands = new ArrayList<>(space.sequence(found.number()));
        IntStream.rangeClosed(space.from + space.depth + 1, space.lastTic())
                .mapToObj(run::viewedCommandIn)
                .forEach(commands::add);
        return new Run(run.game(), CommandEdits.replacing(run, space.from + 1, commands));
    }

    /** Where a sequence takes the player, until it is judged. */
    public PlayerPath pathOf(Found found) {
        return PlayerPath.of(
                start.copy(), start.options.viewedPlayer(), space.lastTic(), world -> tick(world, found.number()));
    }

    private synchronized void offer(Found found) {
        if (best == null
                || goal.prefers(found.figure(), best.figure())
                || (!goal.prefers(best.figure(), found.figure()) && found.number() < best.number())) {
            best = found;
        }
    }

    private Optional<Found> bestAmong(long first, long end) {
        var player = new SequencePlayer();
        Found found = null;
        for (long number = first; number < end && (found == null || goal.aim() != SearchGoal.Aim.UNTIL); number++) {
            double figure = player.figureOf(number);
            if (!Double.isNaN(figure) && (found == null || goal.prefers(figure, found.figure()))) {
                found = new Found(number, figure);
            }
        }
        return Optional.ofNullable(found);
    }

    private void tick(World world, long sequence) {
        int index = world.tic - space.from;
        if (index < space.depth) {
            run.tickWith(world, space.command(sequence, index));
        } else {
            run.tick(world);
        }
    }

    /** A world after some of a sequence's commands, and the way back to what the expression had heard by then. */
    private record Beginning(World world, Runnable rewind) {}

    /** Plays consecutive sequences, each from the longest beginning that it shares with the last. */
    private final class SequencePlayer {
        private final RunningValue value = RunningValue.of(goal.expression(), setting, start);
        private final List<Beginning> beginnings = new ArrayList<>(List.of(new Beginning(start, value.checkpoint())));

        double figureOf(long sequence) {
            int shared = Math.min(space.sharedWithPrevious(sequence), beginnings.size() - 1);
            beginnings.subList(shared + 1, beginnings.size()).clear();
            beginnings.get(shared).rewind().run();
            World world = beginnings.get(shared).world().copy();
            if (value.listens()) {
                world.probe.listen(event -> value.hear(event, world));
            }
            try {
                while (world.tic < space.lastTic()) {
                    tick(world, sequence);
                    if (world.tic < space.from + space.depth && space.size() > 1) {
                        beginnings.add(new Beginning(world.copy(), value.checkpoint()));
                    }
                }
            } catch (HaltException halt) {
                halted.incrementAndGet();
                return Double.NaN;
            }
            return goal.figureOf(value, world);
        }
    }
}
