package org.ticscope.sim.debug.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.wad.TicCommand;

/** Changes to the viewed player's commands that keep all the others. They are not edits of the world, so a run stays exact. */
public final class CommandEdits {
    private CommandEdits() {}

    /** Other commands for the tics from this one on, which counts from 1. */
    public static Inputs replacing(Run run, int firstTic, List<TicCommand> commands) {
        return splice(run, firstTic, commands.size(), commands);
    }

    /** New commands from this tic on. Those that were there come later. */
    public static Inputs inserting(Run run, int firstTic, List<TicCommand> commands) {
        return splice(run, firstTic, 0, commands);
    }

    /** Without the commands of these tics. The later ones come sooner. */
    public static Inputs deleting(Run run, int firstTic, int count) {
        return splice(run, firstTic, count, List.of());
    }

    /** The same, for tics that need not be next to each other. */
    public static Inputs deleting(Run run, SortedSet<Integer> tics) {
        List<TicCommand> between = IntStream.rangeClosed(tics.first(), Math.min(tics.last(), run.lastCommandTic()))
                .filter(tic -> !tics.contains(tic))
                .mapToObj(run::viewedCommandIn)
                .toList();
        return splice(run, tics.first(), tics.last() - tics.first() + 1, between);
    }

    private static Inputs splice(Run run, int firstTic, int removed, List<TicCommand> added) {
        if (firstTic < 1 || firstTic > SavedInputs.MAX_TIC - added.size()) {
            throw new BadInputException("commands belong to tics 1 to " + SavedInputs.MAX_TIC + ", not " + firstTic);
        }
        // A takeover cannot be empty, so it begins a tic early in case nothing follows.
        int first = Math.max(1, Math.min(firstTic - 1, run.lastCommandTic() + 1));
        Takeover earlier = run.inputs().takeover();
        first = earlier == null ? first : Math.min(first, earlier.firstTic());
        List<TicCommand> all = new ArrayList<>();
        IntStream.range(first, firstTic).mapToObj(run::viewedCommandIn).forEach(all::add);
        all.addAll(added);
        IntStream.rangeClosed(firstTic + removed, run.lastCommandTic())
                .mapToObj(run::viewedCommandIn)
                .forEach(all::add);
        return new Inputs(run.inputs().edits(), Takeover.of(first, all.isEmpty() ? List.of(TicCommand.IDLE) : all));
    }
}
