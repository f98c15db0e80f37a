package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.edit.TriggerLine;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** Plays a game while writing down the edits and commands, so that the same run can be opened afterwards. */
final class RecordedPlay {
    final World world;
    private final List<Edit> edits = new ArrayList<>();
    private final List<TicCommand> commands = new ArrayList<>();

    RecordedPlay(Game game) {
        world = game.start();
    }

    Mobj player() {
        return world.viewedPlayer().body();
    }

    void edit(Change change) {
        edits.add(Edit.to(world, change));
        change.apply(world);
    }

    /** Does nothing to a line that works once, if play has used it up. */
    void setOff(int line) {
        if (world.level.specialOf(line) != 0) {
            edit(new TriggerLine(line));
        }
    }

    void set(Mobj mobj, String field, int value) {
        edit(new SetField(Subject.mobj(mobj.id), field, value));
    }

    Mobj spawn(MobjType type, int x, int y) {
        edit(new SpawnMobj(type, x, y, 0));
        return Objects.requireNonNull(world.level.mobj(world.level.thinkers.lastMobjId()));
    }

    void tick(TicCommand command) {
        commands.add(command);
        TicCommand[] all = new TicCommand[GameOptions.MAX_PLAYERS];
        Arrays.fill(all, TicCommand.IDLE);
        all[world.options.viewedPlayer()] = command;
        world.tick(all);
    }

    /** Idles until something holds, or for so many tics. */
    void waitUntil(BooleanSupplier done, int mostTics) {
        for (int tic = 0; tic < mostTics && !done.getAsBoolean(); tic++) {
            tick(TicCommand.IDLE);
        }
    }

    /** All so far, and then some edits and commands that have not been played here. */
    Inputs inputs(List<Change> lastEdits, List<TicCommand> lastCommands) {
        Stream<Edit> more = lastEdits.stream().map(change -> Edit.to(world, change));
        return new Inputs(
                Stream.concat(edits.stream(), more).toList(),
                Takeover.of(
                        1,
                        Stream.concat(commands.stream(), lastCommands.stream()).toList()));
    }
}
