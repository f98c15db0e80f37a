package org.ticscope.sim.play.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.DsdaDoom;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** No reference demo plays through a co-op or deathmatch tally, so their lengths are held against a real port. */
class NetGameTallyTest {
    private static final int SECOND_START = 2;
    private static final int DEATHMATCH_START = 11;
    private static final int ON_EVERY_SKILL = 7;
    private static final TicCommand FIRE = new TicCommand(0, 0, 0, TicCommand.ATTACK);
    private static final TicCommand WALK = new TicCommand(25, 0, 0, 0);

    @TempDir
    Path folder;

    /** A press in the count's last tic only ends the count, and one a tic later leaves the screen. */
    @ParameterizedTest(name = "deathmatch {0}")
    @ValueSource(ints = {0, 1})
    void theCountEndsInTheSameTicAsInDsdaDoom(int deathmatch) throws Exception {
        Path wad = Files.write(folder.resolve("duel.wad"), WadWriter.write(corridor(), ""));
        var options =
                new GameOptions(GameOptions.ULTRA_VIOLENCE, 1, 1, deathmatch, false, false, false, 3, 0, false, false);
        List<TicCommand[]> tics = new ArrayList<>();
        hold(tics, FIRE, 250);
        World world = played(open(wad, options, tics));
        while (world.phase() == Phase.LEVEL && world.tic < 1000) {
            hold(tics, WALK, 1);
            world.tick(tics.get(world.tic));
        }
        assertThat(world.phase()).isEqualTo(Phase.TALLY);
        assertThat(world.players[0].frags[1]).isEqualTo(1);
        assertThat(world.players[0].items).isPositive();

        int count = TallyLength.of(world, Port.DOOM);
        Game early = open(wad, options, pressingAt(count - 1, tics));
        assertThat(played(early).phase()).isEqualTo(Phase.TALLY);
        assertThat(portsPath(wad)).as("tics spent in a level").hasSizeLessThanOrEqualTo(tics.size());

        Game late = open(wad, options, pressingAt(count, tics));
        assertThat(played(late).level.mapNumber).isEqualTo(2);
        assertThat(portsPath(wad)).last().isEqualTo(DsdaDoom.path(late).get(late.ticCount() - 2));
    }

    private static List<TicCommand[]> pressingAt(int ticAfterTheExit, List<TicCommand[]> level) {
        List<TicCommand[]> whole = new ArrayList<>(level);
        hold(whole, TicCommand.IDLE, ticAfterTheExit - 1);
        hold(whole, FIRE, 1);
        hold(whole, WALK, 30);
        return whole;
    }

    private static World played(Game game) {
        World world = game.start();
        while (world.tic < game.ticCount()) {
            world.tick(game.commands(world.tic));
        }
        return world;
    }

    private List<DsdaDoom.Position> portsPath(Path wad) throws Exception {
        return DsdaDoom.path(folder, folder.resolve("duel.lmp"), "-file", wad.toString());
    }

    /** Wherever the players start, they face each other, with an item and an exit behind each. */
    private static LevelMap corridor() {
        LevelMap map = Scenario.sketch(".|h...@......h|.", "| = trigger 52 0", "h = health-bonus")
                .map();
        List<MapThing> things = new ArrayList<>(map.things);
        things.add(new MapThing(608, 32, 180, SECOND_START, ON_EVERY_SKILL));
        for (int pair = 0; pair < 2; pair++) {
            things.add(new MapThing(416, 32, 0, DEATHMATCH_START, ON_EVERY_SKILL));
            things.add(new MapThing(608, 32, 180, DEATHMATCH_START, ON_EVERY_SKILL));
        }
        return new LevelMap(map.name, things, map.lines, map.sectors, map.bsp, map.blockmap, map.reject, List.of());
    }

    private static void hold(List<TicCommand[]> tics, TicCommand first, int count) {
        for (int tic = 0; tic < count; tic++) {
            tics.add(new TicCommand[] {first, TicCommand.IDLE, TicCommand.IDLE, TicCommand.IDLE});
        }
    }

    private Game open(Path wad, GameOptions options, List<TicCommand[]> tics) throws Exception {
        Path demo = Files.write(folder.resolve("duel.lmp"), DemoFormat.write(Demo.of(options, tics)));
        return GameLoader.open(Freedoom.phase2().withFiles(List.of(wad)).withDemo(demo.toString()));
    }
}
