package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.StartCarrying;
import org.ticscope.sim.debug.edit.StartRandom;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** The level of a run in which something happened, without the levels before and after it. */
final class OneLevel {
    /** A revenant's missile steers by the game's tic, counted in fours. */
    private static final int TIC_CYCLE = 4;

    private static final TicCommand PAUSE = new TicCommand(0, 0, 0, TicCommand.SPECIAL | 1);

    private final Run run;
    private final int lastTic;
    /** Just before the level's first tic. */
    private final World before;

    private final Level level;

    /** @param serial which of the run's levels, from 1 */
    OneLevel(Run run, int serial, int lastTic, Progress progress) {
        this.run = run;
        this.lastTic = lastTic;
        World world = run.worldAt(0);
        while (world.level.serial < serial) {
            if (!progress.keepGoing(world.tic / (double) lastTic)) {
                throw new CancellationException();
            }
            run.tick(world);
        }
        level = world.level;
        before = run.worldAt(Math.max(0, world.tic - 1));
    }

    Level level() {
        return level;
    }

    /** The same run, quick to replay from this level on. */
    Run run() {
        return run.nearTo(before);
    }

    /** The map's own things and the player's own commands, from a pistol start, if those could show it within a minute. */
    Optional<Attempt> asPlayed(BareMap map) {
        GameOptions own = run.game().options();
        if (lastTic - before.tic > Attempt.MOST_TICS || own.players() != 1 || own.placesMultiplayerThings()) {
            return Optional.empty();
        }
        var options = new GameOptions(
                own.skill(),
                level.episode,
                level.mapNumber,
                0,
                own.respawn(),
                own.fast(),
                own.noMonsters(),
                1,
                0,
                false,
                false);
        List<Prop> props = level.map.things.stream()
                .map(thing -> new Prop(thing, "without which the player's own commands go astray"))
                .toList();
        return Optional.of(new Attempt(map.with(options), props, commands()));
    }

    /** Opens at the finding. Where the level cannot be played alone, as in co-op, it is the whole run after all. */
    Investigation investigation(Finding finding) {
        Game game = run.game();
        if (finding.level() > 1
                && game.options().players() == 1
                && run.inputs().edits().isEmpty()) {
            Run alone = alone();
            Optional<Finding> same = Findings.in(alone, alone.lastCommandTic(), Progress.NONE).found().stream()
                    .filter(other -> other.title().equals(finding.title())
                            && other.chain()
                                    .get(0)
                                    .focus()
                                    .equals(finding.chain().get(0).focus()))
                    .findFirst();
            if (same.isPresent()) {
                return same.get().investigation(alone, View.DEFAULT);
            }
        }
        return finding.investigation(run, View.DEFAULT);
    }

    Run alone() {
        return new Run(levelsGame(), carriedIn());
    }

    private Game levelsGame() {
        Game game = run.game();
        GameOptions options = game.options();
        Set<WorldSpec.Flag> flags = new HashSet<>(game.spec().flags());
        Map.of(
                        WorldSpec.Flag.FAST, options.fast(),
                        WorldSpec.Flag.RESPAWN, options.respawn(),
                        WorldSpec.Flag.NO_MONSTERS, options.noMonsters(),
                        WorldSpec.Flag.SOLO_NET, options.soloNet(),
                        WorldSpec.Flag.COOP_SPAWNS, options.coopSpawns())
                .forEach((flag, on) -> {
                    if (on) {
                        flags.add(flag);
                    }
                });
        return GameLoader.open(game.spec()
                .withDemo(null)
                .withWarp(level.map.name)
                .withSkill(options.skill() + 1)
                .withFlags(flags)
                .withVersion(game.content().version()));
    }

    /** The player's belongings and the random index, and a short pause that puts the game's tic in step. */
    private Inputs carriedIn() {
        List<Edit> edits = Stream.of(new StartRandom(before.randomIndex), StartCarrying.of(before.viewedPlayer()))
                .map(change -> new Edit(0, Edit.AFTER_TIC, change, change.describe(before)))
                .toList();
        List<TicCommand> commands = new ArrayList<>(commands());
        int pause = before.tic % TIC_CYCLE;
        if (pause > 0) {
            TicCommand first = commands.get(0);
            commands.set(0, new TicCommand(first.forward(), first.side(), first.turn(), PAUSE.buttons()));
            commands.addAll(0, Collections.nCopies(pause - 1, TicCommand.IDLE));
            commands.add(0, PAUSE);
        }
        return new Inputs(edits, Takeover.of(1, commands));
    }

    private List<TicCommand> commands() {
        return IntStream.rangeClosed(before.tic + 1, lastTic)
                .mapToObj(run::viewedCommandIn)
                .toList();
    }
}
