package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

class ListOrdersTest {
    private static final String WAIT = "; beginloop 200; endloop 200";

    @Test
    void aRunIsTwiceAJogAndAWalkIsHalf() {
        assertThat(Stream.of("walk", "jog", "run")
                        .map(pace -> new Scene("@#z" + ".".repeat(12), pace + "_to_pad 1" + WAIT, "pad 1 at 900 32")
                                .play(38)
                                .distance("z", "z")))
                .containsExactly(40, 80, 160);
    }

    @Test
    void goesRoundAWallToAPadAndStops() {
        var scene =
                new Scene("@#z.#.A\n##..#..\n##.....", "run_to_pad 1" + WAIT, "A = name post", "pad 1 post").play(200);
        assertThat(scene.distance("z", "post")).isZero();
        assertThat(scene.chr("z").activity()).isEqualTo(Activity.STANDING);
        assertThat(scene.mobj("z").state.name()).startsWith("S_POSS_STND");
    }

    @Test
    void anOrderWithNoRouteFails() {
        assertThat(new Scene("@#z", "try_run_to_target 200; dprint refused" + WAIT)
                        .play(2)
                        .log())
                .isEqualTo("refused");
    }

    @Test
    void aFailedSearchIsRepeatedOnlyOnceASecond() {
        var scene = new Scene("@#z", "label 0; try_run_to_target 200; yield; goto_first 0; label 200");
        List<Integer> searches = new ArrayList<>();
        scene.world.probe.listen(event -> {
            if (event.is(PathTopic.SEARCH)) {
                searches.add(scene.world.level.time);
            }
        });
        scene.play(80);
        assertThat(searches).containsExactly(0, 35, 70);
    }

    @Test
    void theDeadAndTheLifelessRefuseOrders() {
        Scene scene = Scene.of("try_run_to_target 200; dprint refused" + WAIT);
        scene.hurt("z", 20);
        assertThat(scene.play(2).log()).isEqualTo("refused");
        assertThat(new Scene("@.z", "try_run_to_target 200; dprint refused" + WAIT, "z = barrel list 0401")
                        .play(2)
                        .log())
                .isEqualTo("refused");
    }

    @Test
    void twoGuardsPassEachOtherOnOnePath() {
        var scene = new Scene(
                        "@#.......\n##z.....y\n##.......",
                        "jog_to_pad preset" + WAIT,
                        "z = zombieman list 0401 preset-pad 2",
                        "y = zombieman list 0401 preset-pad 1",
                        "pad 1 z",
                        "pad 2 y")
                .play(300);
        assertThat(List.of(scene.distance("z", "y"), scene.distance("y", "z"))).containsOnly(0);
    }

    @Test
    void runsStraightAwayAndStopsShortOfTheWall() {
        var scene = new Scene("@z....", "try_run_from_target 200" + WAIT).play(120);
        assertThat(Fixed.whole(scene.mobj("z").x)).isBetween(384 - 20 - 16, 384 - 20);
    }

    @Test
    void sidestepsWithoutTurning() {
        var scene = new Scene("....\n@..z\n....", "try_sidestep 200" + WAIT).play(40);
        assertThat(scene.distance("z", "z")).isBetween(47, 48);
        assertThat(scene.mobj("z").angle).isEqualTo(Angle.DEG_180);
    }

    @Test
    void turnsToACompassDirection() {
        assertThat(Scene.of("try_face_entity direction 64 200" + WAIT).play(20).mobj("z").angle)
                .isEqualTo(Angle.DEG_90);
    }

    @Test
    void aDirectionCountsInSixtyFiveThousandthsOfATurn() {
        assertThat(Scene.of("try_face_entity direction 0xC001 200" + WAIT)
                        .play(20)
                        .mobj("z")
                        .angle)
                .isEqualTo(0xC001_0000);
    }

    @Test
    void aBackwardsBlowLandsWithoutTurningRound() {
        var scene = new Scene("@z", "try_punch_or_kick 1 200" + WAIT, "z = demon offset -10 0 list 0401").play(70);
        assertThat(scene.mobj("player").health).isLessThan(100);
        assertThat(scene.mobj("z").angle).isZero();
    }

    @Test
    void takesOnAnotherCharactersTarget() {
        var scene = new Scene("@#z.i.d", "set_target_chr 7 1" + WAIT, "i = imp chr 7 target d").play(1);
        assertThat(scene.chr("z").target).isEqualTo(scene.mobj("d").id);
    }

    @Test
    void theAlertedListFightsWithoutWaitingToNotice() {
        assertThat(new Scene("@...z", "set_ailist self 0007", "z = demon list 0401")
                        .play(150)
                        .mobj("player")
                        .health)
                .isLessThan(100);
    }

    @Test
    void bitesOnlyWhenTold() {
        assertThat(new Scene("@z", "yield", "z = demon offset -10 0 facing west list 0401")
                        .play(70)
                        .mobj("player")
                        .health)
                .isEqualTo(100);
        assertThat(new Scene("@z", "try_punch_or_kick 200" + WAIT, "z = demon offset -10 0 list 0401")
                        .play(70)
                        .mobj("player")
                        .health)
                .isLessThan(100);
    }

    @Test
    void firesAtAPadAndLeavesNoMarkerBehind() {
        var scene = new Scene(
                        "@#z...o",
                        "try_attack_stand pad 1 200" + WAIT,
                        "z = imp list 0401",
                        "o = cacodemon list idle",
                        "pad 1 at 300 32")
                .play(100);
        assertThat(scene.mobj("o").health).isLessThan(400);
        assertThat(scene.world.level.thinkers.mobjs()).noneMatch(mobj -> mobj.type == MobjType.TELEPORTMAN);
    }

    @Test
    void oneShotEndsAChaingunnersBurst() {
        Function<String, Activity> after = mode -> new Scene(
                        "@...z",
                        "try_attack_stand " + mode + " 0 200" + WAIT,
                        "z = chaingunner list 0401",
                        "player invulnerable")
                .play(60)
                .chr("z")
                .activity();
        assertThat(after.apply("target")).isEqualTo(Activity.ATTACKING);
        assertThat(after.apply("target|one_shot")).isEqualTo(Activity.STANDING);
    }

    private static String awaitDoor(String state, int loop) {
        return "beginloop %d; if_door_state 4 %s 9; endloop %d; label 9; dprint %s;"
                .formatted(loop, state, loop, state);
    }

    @Test
    void worksATaggedDoorFromAfar() {
        String source = "open_door 9;" + awaitDoor("closed", 1) + "open_door 4;" + awaitDoor("opening", 2)
                + awaitDoor("open", 3) + "close_door 4;" + awaitDoor("closing", 4) + awaitDoor("closed", 5);
        assertThat(new Scene("@.G.#z", source + WAIT, "G = door tag 4")
                        .play(200)
                        .log())
                .isEqualTo("closed opening open closing closed");
    }

    @Test
    void theGlobalGuardAndPatrolNoticeThePlayerAndFight() {
        for (String list : List.of("guard", "patrol path 0")) {
            var scene = new Scene("@.....z", "yield", "z = imp facing west list " + list, "path 0 z @").play(500);
            assertThat(scene.mobj("player").health).as(list).isLessThan(100);
        }
    }
}
