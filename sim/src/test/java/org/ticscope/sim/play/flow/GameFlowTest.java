package org.ticscope.sim.play.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

class GameFlowTest {
    private static final TicCommand FIRE = new TicCommand(0, 0, 0, TicCommand.ATTACK);
    private static final TicCommand USE = new TicCommand(0, 0, 0, TicCommand.USE);

    /** A game in which every map is this one drawing. */
    private static World game(Content.Edition edition, GameVersion version, GameOptions options, String drawing) {
        MapLibrary one = Scenario.sketch(drawing).content().maps();
        LevelMap map = one.map(one.names().get(0));
        var library = new MapLibrary() {
            @Override
            public List<String> names() {
                return IntStream.rangeClosed(1, 32)
                        .boxed()
                        .flatMap(n -> Stream.of("MAP%02d".formatted(n), "E1M" + n))
                        .toList();
            }

            @Override
            public LevelMap map(String name) {
                return map;
            }
        };
        return World.start(new Content(edition, version, Tables.STOCK, library), options, world -> {});
    }

    private static World doom2(int map) {
        return game(Content.Edition.DOOM_2, GameVersion.DOOM_1_9, GameOptions.singlePlayer(3, 1, map), "@.#z");
    }

    private static World doom(GameVersion version, int episode, int map, String drawing) {
        return game(Content.Edition.DOOM, version, GameOptions.singlePlayer(3, episode, map), drawing);
    }

    /** Leaves the level, tapping fire on every other tic, and counts the tics until the next one. */
    private static int hurryOn(World world, boolean secret) {
        int serial = world.level.serial;
        int start = world.tic;
        world.flow.exit(secret);
        while (world.level.serial == serial && world.phase() != Phase.ENDED) {
            world.tick((world.tic - start) % 2 == 1 ? FIRE : TicCommand.IDLE);
        }
        return world.tic - start;
    }

    @Test
    void twoPressesAndTenTicsLeaveDoom2sTally() {
        assertThat(hurryOn(doom2(1), false)).isEqualTo(15);
    }

    @Test
    void doomShowsItsMapUntilAThirdPress() {
        assertThat(hurryOn(doom(GameVersion.ULTIMATE, 1, 1, "@."), false)).isEqualTo(17);
    }

    @Test
    void aTextScreenHoldsFor51Tics() {
        assertThat(hurryOn(doom2(6), false)).isEqualTo(15 + 52);
    }

    @Test
    void anEmptyTallyCountsItsPausesAndThePar() {
        assertThat(TallyLength.of(doom2(1), Port.DOOM)).isEqualTo(5 * 35 + 3 + 11);
    }

    @Test
    void theGameEndsAfterMap30AndWithoutATallyAfterMap8() {
        World second = doom2(30);
        hurryOn(second, false);
        assertThat(second.phase()).isEqualTo(Phase.ENDED);
        assertThat(hurryOn(doom(GameVersion.ULTIMATE, 1, 8, "@."), false)).isEqualTo(1);
    }

    @Test
    void aStraySecretExitLeavesTheNextMapAsItWas() {
        World world = doom2(3);
        hurryOn(world, true);
        assertThat(world.level.mapNumber).isEqualTo(1);
        hurryOn(world, false);
        hurryOn(world, true);
        assertThat(world.level.mapNumber).isEqualTo(2);
    }

    @Test
    void aRestartAfterDeathKeepsTheRandomIndex() {
        World world = doom2(1);
        int drawsToLoad = world.randomIndex;
        world.damage.deal(world.players[0].body(), null, null, 1000);
        world.tick(USE);
        int before = world.randomIndex;
        world.tick();
        assertThat(world.level.serial).isEqualTo(2);
        assertThat(world.randomIndex).isEqualTo(before + drawsToLoad);
    }

    @Test
    void theWorldCanBeCopiedAtEveryEventOfALevelChange() {
        World world = doom2(1);
        List<Integer> maps = new ArrayList<>();
        world.probe.listen(event -> maps.add(world.copy().level.mapNumber));
        hurryOn(world, false);
        assertThat(maps).startsWith(1).endsWith(2);
    }

    @Test
    void aPauseStopsTheLevelButNotTheGamesTic() {
        World world = doom2(1);
        world.tick(new TicCommand(0, 0, 0, 0x81));
        world.tick();
        assertThat(new int[] {world.tic, world.level.time}).containsExactly(2, 0);
    }

    @Test
    void inDoomTheFirstDoom2MonsterStopsLaterThingsLoading() {
        assertThat(doom(GameVersion.ULTIMATE, 1, 1, "@.z.r.i").level.thinkers.mobjs())
                .extracting(mobj -> mobj.type)
                .containsExactly(MobjType.PLAYER, MobjType.POSSESSED);
    }

    @Test
    void inVersion19AnyBossEndsAnEpisode() {
        for (GameVersion version : List.of(GameVersion.DOOM_1_9, GameVersion.ULTIMATE)) {
            World world = doom(version, 2, 8, "@#.");
            world.actions.run(
                    world.mobjs.spawnStanding(MobjType.SPIDER, Fixed.of(160), Fixed.of(32)), Action.BOSS_DEATH);
            world.tick();
            assertThat(world.phase()).isEqualTo(version == GameVersion.DOOM_1_9 ? Phase.ENDED : Phase.LEVEL);
        }
    }

    @Test
    void respawnFogFacingWestReadsTheTangentTable() {
        assertThat(PlayerSpawns.sineOrBefore(-2048)).isEqualTo(Angle.fineTangent(2048));
        assertThat(PlayerSpawns.sineOrBefore(-4096)).isEqualTo(Angle.fineTangent(0));
    }
}
