package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.mind.Point;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TacticsTest {
    private static final Scenario PILLAR = Scenario.sketch("""
            .........
            .........
            ....##...
            @...##...
            ....##...
            .........
            ...z.....
            """);

    @Test
    void coverIsHiddenAndFiringPointsBesideItComeFirst() {
        TerrainTest.once(PILLAR, me -> {
            Point enemy = me.player().position();
            List<Point> cover = me.coverPoints(enemy, 600);
            List<Point> firing = me.firingPoints(enemy, 600);
            assertThat(cover)
                    .isNotEmpty()
                    .noneMatch(place -> me.canSee(enemy, place))
                    .startsWith(me.nearestCover(enemy, 600));
            assertThat(firing).allMatch(place -> me.canSee(place, enemy)).startsWith(me.bestFiringPoint(enemy, 600));
            assertThat(cover).anyMatch(place -> place.distanceTo(firing.get(0)) < 100);
            assertThat(me.nearestCover(enemy, 64)).isNull();
        });
    }

    @Test
    void aFlankIsAtARightAngleToTheFront() {
        TerrainTest.once(PILLAR, me -> {
            Point enemy = me.player().position();
            Point front = enemy.plus(new Point(100, 0));
            Point flank = me.flankingPoint(enemy, front, 160, 600).minus(enemy);
            assertThat(Math.abs(flank.x())).isLessThan(16);
            assertThat(flank.length()).isCloseTo(160, within(16.0));
            assertThat(me.flankingPoint(enemy, front, 160, 32)).isNull();
        });
    }

    @Test
    void influenceGoesRoundWallsAndASafeRouteGoesRoundIt() {
        TerrainTest.once(PILLAR, me -> {
            Point source = me.player().position().plus(new Point(192, 0));
            me.addInfluence("danger", source, 10, 256);
            assertThat(me.influenceAtEach(
                            "danger", List.of(source, source.plus(new Point(-128, 0)), source.plus(new Point(192, 0)))))
                    .containsExactly(10.0, 5.0, 0.0);
            assertThat(me.strongestPlace("danger", 600)).isEqualTo(source);
            assertThat(me.influenceAt("danger", me.weakestPlace("danger", 600))).isZero();
            Point goal = me.position().plus(new Point(0, 384));
            assertThat(me.findSafeRoute(goal, "danger", 0).length()).isEqualTo(384);
            assertThat(me.findSafeRoute(goal, "danger", 1).points()).anyMatch(place -> place.x() > source.x() + 160);
        });
    }

    @Test
    void influenceFadesByItsHalfLifeAndACopyKeepsItsOwn() {
        List<Double> values = new ArrayList<>();
        World world = PILLAR.play(
                InProcess.start(PILLAR, "z", me -> {
                    me.fadeInfluence("seen", 10);
                    if (me.tic() % 20 == 1) {
                        me.addSightInfluence("seen", me.player().position(), 8, 1000);
                    }
                    values.add(me.influenceAt("seen", me.position()));
                }),
                11);
        PILLAR.play(world.copy(), 10);
        PILLAR.play(world, 10);
        assertThat(List.of(values.get(0), values.get(10), values.get(20))).containsExactly(8.0, 4.0, 10.0);
        assertThat(values.subList(21, 31)).isEqualTo(values.subList(11, 21));
    }

    @Test
    void aMessageArrivesInTheNextTicAndOnlyInTheSquad() {
        Scenario scene = Scenario.sketch("@#z.z.z");
        int first = scene.mobj(scene.start(), "z").id;
        List<String> heard = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    me.joinSquad(me.id() == first + 2 ? "apart" : "pair");
                    if (me.tic() == 2 && me.id() == first) {
                        me.tellSquad("go", me.position());
                        me.shareNumber("count", 7);
                    }
                    me.messages()
                            .forEach(message -> heard.add(me.tic() + " " + me.rank() + " " + message.text() + " "
                                    + (message.sender().id() - first)));
                    assertThat(me.sharedNumber("count"))
                            .isEqualTo(me.tic() >= 2 && me.squadName().equals("pair") ? 7 : 0);
                }),
                5);
        assertThat(heard).containsExactly("3 1 go 0");
    }

    @Test
    void aRoleAndTheLeadPassOnAtADeath() {
        Scenario scene = Scenario.sketch("@#z.z");
        List<List<Integer>> holders = new ArrayList<>();
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    if (me.claim("scout")) {
                        holders.add(List.of(
                                me.id(), me.leader().id(), me.squadmates().size()));
                    }
                }),
                1);
        Mobj first = scene.mobj(world, "z");
        first.health = 0;
        scene.play(world, 1);
        assertThat(holders).containsExactly(List.of(first.id, first.id, 1), List.of(first.id + 1, first.id + 1, 0));
    }

    @Test
    void theWrongSortOfValueAndAWalkTooLongAreNamed() {
        assertThatThrownBy(() -> TerrainTest.once(PILLAR, me -> {
                    me.shareText("goal", "north");
                    me.sharedPlace("goal");
                }))
                .hasMessageContainingAll("north", "goal", "not a place");
        assertThatThrownBy(() -> TerrainTest.once(PILLAR, me -> me.coverPoints(Point.ZERO, 5000)))
                .hasMessageContaining("the walk must be from 0 to 4096, not 5000");
    }
}
