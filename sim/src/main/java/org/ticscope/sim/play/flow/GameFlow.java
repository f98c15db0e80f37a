package org.ticscope.sim.play.flow;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.LevelResult;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.wad.TicCommand;

/** The passage from level to level: the part of G_Ticker that is not play. */
public final class GameFlow extends Subsystem {
    /** What the next tic begins with (gameaction). */
    private enum Pending {
        NOTHING,
        RESTART,
        FINISH_LEVEL,
        NEXT_LEVEL
    }

    private static final int TEXT_UNSKIPPABLE_TICS = 51;
    private static final int LAST_MAP = 30;

    /** Where each episode goes on after its secret level. */
    private static final int[] AFTER_SECRET_LEVEL = {4, 6, 7, 3};

    private Phase phase = Phase.LEVEL;
    private Pending pending = Pending.NOTHING;
    private boolean paused;
    private boolean secretExit;
    private int nextMap = 1;
    private Tally tally = new Tally(Tally.Stage.OVER, 0, 0);
    private int textTics;
    private List<LevelResult> results = List.of();

    public GameFlow(World world) {
        super(world);
    }

    public void copyFrom(GameFlow original) {
        phase = original.phase;
        pending = original.pending;
        paused = original.paused;
        secretExit = original.secretExit;
        nextMap = original.nextMap;
        tally = original.tally;
        textTics = original.textTics;
        results = original.results;
    }

    public Phase phase() {
        return phase;
    }

    public boolean isPaused() {
        return paused;
    }

    public List<LevelResult> results() {
        return results;
    }

    /** Fills the first level. */
    public void begin() {
        LevelSetup.fill(world);
    }

    /** G_ExitLevel and G_SecretExitLevel. The rest of the tic is still played. */
    public void exit(boolean secret) {
        secretExit = secret
                && (!world.content.isDoom2() || world.content.maps().names().contains("MAP31"));
        pending = Pending.FINISH_LEVEL;
        probe.note(Fact.LEVEL_LEFT, secretExit ? 1 : 0);
    }

    /** Begins a tic. True if the level is to be played in it. */
    public boolean advance(TicCommand[] commands) {
        for (Player player : world.players) {
            if (player.inGame && player.life == Player.Life.AWAITING_REBIRTH) {
                revive(player);
            }
        }
        doPending();
        for (Player player : world.players) {
            player.command =
                    player.inGame && player.number < commands.length ? commands[player.number] : TicCommand.IDLE;
            paused ^= player.command.togglesPause();
        }
        if (phase == Phase.TALLY) {
            runTally();
        } else if (phase == Phase.TEXT_SCREEN) {
            runText();
        }
        return phase == Phase.LEVEL && !paused;
    }

    private void revive(Player player) {
        if (world.options.netGame()) {
            world.respawns.players().respawn(player);
        } else {
            pending = Pending.RESTART;
        }
    }

    private void doPending() {
        Pending due = pending;
        pending = Pending.NOTHING;
        switch (due) {
            case RESTART -> load(world.level.mapNumber);
            case NEXT_LEVEL -> load(nextMap);
            case FINISH_LEVEL -> finishLevel();
            case NOTHING -> {}
        }
    }

    /** Ends a played tic. A lone player who asks for rebirth in the tic of an exit restarts instead. */
    public void recordExit() {
        if (pending != Pending.FINISH_LEVEL
                || (!world.options.netGame() && world.players[0].life == Player.Life.AWAITING_REBIRTH)) {
            return;
        }
        Level level = world.level;
        var result = new LevelResult(
                level.map.name,
                level.time,
                sum(player -> player.kills),
                sum(player -> player.items),
                sum(player -> player.secrets),
                level.totalKills,
                level.totalItems,
                level.totalSecrets);
        results = Stream.concat(results.stream(), Stream.of(result)).toList();
    }

    private int sum(ToIntFunction<Player> count) {
        return Arrays.stream(world.players).mapToInt(count).sum();
    }

    /** G_DoLoadLevel. With no such map, as after a scenario's exit, the game is over. */
    private void load(int mapNumber) {
        Level old = world.level;
        String name = world.content.mapName(old.episode, mapNumber);
        if (!world.content.maps().names().contains(name)) {
            phase = Phase.ENDED;
            return;
        }
        phase = Phase.LEVEL;
        paused = false;
        world.level = new Level(world.content.maps().map(name), old.episode, mapNumber, old.serial + 1);
        LevelSetup.fill(world);
    }

    /** G_DoCompleted. */
    private void finishLevel() {
        for (Player player : world.players) {
            Arrays.fill(player.powers, 0);
            Arrays.fill(player.keys, false);
        }
        if (!world.content.isDoom2() && world.level.mapNumber == 8) {
            phase = Phase.ENDED;
            return;
        }
        nextMap = world.content.isDoom2()
                ? nextInDoom2(world.level.mapNumber)
                : nextInEpisode(world.level.episode, world.level.mapNumber);
        tally = Tally.begin(world);
        phase = Phase.TALLY;
    }

    /** A secret exit on any other map than 15 and 31 leaves the choice as it was. */
    private int nextInDoom2(int map) {
        if (secretExit) {
            return switch (map) {
                case 15 -> 31;
                case 31 -> 32;
                default -> nextMap;
            };
        }
        return map == 31 || map == 32 ? 16 : map + 1;
    }

    private int nextInEpisode(int episode, int map) {
        if (secretExit) {
            return 9;
        }
        if (map != 9) {
            return map + 1;
        }
        return episode >= 1 && episode <= AFTER_SECRET_LEVEL.length ? AFTER_SECRET_LEVEL[episode - 1] : nextMap;
    }

    /** Ends with G_WorldDone. */
    private void runTally() {
        tally = tally.next(world);
        if (tally.stage() != Tally.Stage.OVER) {
            return;
        }
        boolean story = world.content.isDoom2()
                && switch (world.level.mapNumber) {
                    case 6, 11, 20, LAST_MAP -> true;
                    case 15, 31 -> secretExit;
                    default -> false;
                };
        if (story) {
            phase = Phase.TEXT_SCREEN;
            textTics = 0;
        } else {
            pending = Pending.NEXT_LEVEL;
        }
    }

    /** F_Ticker. */
    private void runText() {
        if (textTics++ < TEXT_UNSKIPPABLE_TICS
                || Arrays.stream(world.players).allMatch(player -> player.command.buttons() == 0)) {
            return;
        }
        if (world.level.mapNumber == LAST_MAP) {
            phase = Phase.ENDED;
        } else {
            pending = Pending.NEXT_LEVEL;
        }
    }
}
