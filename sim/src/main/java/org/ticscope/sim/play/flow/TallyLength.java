package org.ticscope.sim.play.flow;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.play.World;

/** How many tics the tally screen takes to count up by itself. Nothing else about its counting matters to play. */
final class TallyLength {
    private static final int PAUSE = World.TICS_PER_SECOND;
    private static final int MOST_FRAGS_SHOWN = 99;

    private static final int[][] DOOM_PARS = {
        {30, 75, 120, 90, 165, 180, 180, 30, 165},
        {90, 90, 90, 120, 90, 360, 240, 30, 170},
        {90, 45, 90, 150, 90, 90, 165, 30, 135}
    };
    private static final int[] DOOM_2_PARS = {
        30, 90, 120, 120, 90, 150, 120, 120, 270, 90, 210, 150, 150, 150, 210, 150, 420, 150, 210, 150, 240, 150, 180,
        150, 150, 300, 330, 420, 300, 180, 120, 30
    };

    private TallyLength() {}

    static int of(World world, Port port) {
        List<Player> players =
                Arrays.stream(world.players).filter(player -> player.inGame).toList();
        if (world.options.deathmatch() != 0) {
            return deathmatch(players);
        }
        return world.options.netGame() ? cooperative(world.level, players) : single(world, players.get(0), port);
    }

    /** WI_updateStats. Its counters start at -1. */
    private static int single(World world, Player player, Port port) {
        Level level = world.level;
        int seconds = Math.max(
                level.time / World.TICS_PER_SECOND, port.parTimes().getOrDefault(level.map.name, parSeconds(world)));
        return PAUSE
                + row(percent(player.kills, level.totalKills) + 1, 2)
                + row(percent(player.items, level.totalItems) + 1, 2)
                + row(percent(player.secrets, level.totalSecrets) + 1, 2)
                + row(seconds + 1, 3);
    }

    /** WI_updateNetgameStats. Each row waits for the best player, and frags are counted only if there are any. */
    private static int cooperative(Level level, List<Player> players) {
        ToIntFunction<Player> score = player -> players.stream()
                .mapToInt(other -> other == player ? -player.frags[other.number] : player.frags[other.number])
                .sum();
        return PAUSE
                + row(percent(best(players, player -> player.kills), level.totalKills), 2)
                + row(percent(best(players, player -> player.items), level.totalItems), 2)
                + row(percent(best(players, player -> player.secrets), level.totalSecrets), 2)
                + (players.stream().mapToInt(score).sum() == 0 ? 0 : row(best(players, score), 1));
    }

    /** WI_updateDeathmatchStats. A count above 99 is never reached. */
    private static int deathmatch(List<Player> players) {
        int most = best(players, player -> best(players, other -> player.frags[other.number]));
        return most > MOST_FRAGS_SHOWN ? Integer.MAX_VALUE : PAUSE + row(most + 1, 1);
    }

    private static int row(int distance, int perTic) {
        return Math.max(1, (distance + perTic - 1) / perTic) + PAUSE;
    }

    private static int percent(int count, int total) {
        return count * 100 / Math.max(1, total);
    }

    private static int best(List<Player> players, ToIntFunction<Player> measure) {
        return players.stream().mapToInt(measure).max().orElse(0);
    }

    /** The fourth episode has no table of its own, and reads Doom II's. */
    private static int parSeconds(World world) {
        int episode = world.level.episode;
        int map = world.level.mapNumber;
        boolean ownTable = !world.content.isDoom2() && episode >= 1 && episode <= DOOM_PARS.length;
        int[] pars = ownTable ? DOOM_PARS[episode - 1] : DOOM_2_PARS;
        int index = ownTable || world.content.isDoom2() ? map - 1 : map;
        return index >= 0 && index < pars.length ? pars[index] : 0;
    }
}
