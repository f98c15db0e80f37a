package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.mind.Mind;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.tactics.Blend;
import org.ticscope.sim.extension.mind.tactics.Force;
import org.ticscope.sim.extension.path.Segments;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class SteeringTest {
    private static final String FIELD = """
            @#..........
            ##..........
            ##..z....G..
            ##..........
            ##..........
            """;

    /** Where z stood in each tic, from the goal. */
    private static List<Point> trail(Scenario scene, int tics, Mind forces) {
        List<Point> trail = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    forces.think(me);
                    me.applyForces();
                    trail.add(me.position().minus(me.place("G")));
                }),
                tics);
        return trail;
    }

    private static List<Point> trail(int tics, Mind forces) {
        return trail(Scenario.sketch(FIELD, "G = name G"), tics, forces);
    }

    @Test
    void seekOvershootsWhereArriveStops() {
        assertThat(trail(300, me -> me.seek(me.place("G"), 1))).anyMatch(place -> place.x() > 4);
        assertThat(trail(400, me -> me.arrive(me.place("G"), 64, 1)))
                .allMatch(place -> place.x() < 0.1)
                .last()
                .matches(place -> place.length() < 1);
        assertThat(trail(40, me -> me.flee(me.place("G"), 1))).last().matches(place -> place.x() < -380);
    }

    @Test
    void weightsBlendAndAHigherPriorityIsServedFirst() {
        var east = new Force("east", new Point(1, 0), 3, 0);
        var north = new Force("north", new Point(0, 1), 4, 0);
        assertThat(Blend.of(List.of(east, north), Point.ZERO, 2.5).sum()).isEqualTo(new Point(1.5, 2));
        List<Point> trail = trail(2, me -> {
            me.limitForce(1);
            me.addForce("east", new Point(5, 0), 1);
            me.priority(1);
            me.addForce("north", new Point(0, 0.25), 1);
        });
        assertThat(trail).containsExactly(new Point(-319.25, 0.25), new Point(-317.75, 0.75));
    }

    @Test
    void pursuitAndEvasionLookAhead() {
        Scenario scene = Scenario.sketch("@.........\n..........\n..........\nz.........", "script run 40");
        List<Double> leads = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    Point now = me.player().position();
                    me.seek(now, 0);
                    me.flee(now, 0);
                    me.pursue(me.player(), 0);
                    me.evade(me.player(), 0);
                    leads.add(Math.min(
                            me.force("pursue").x() - me.force("seek").x(),
                            me.force("flee").x() - me.force("evade").x()));
                }),
                10);
        assertThat(leads.get(9)).isGreaterThan(0.3);
    }

    @Test
    void aWandererThatAvoidsWallsRoamsAndSeldomTouchesOne() {
        Scenario scene = Scenario.sketch(FIELD, "G = MT_MISC32 name G");
        List<Point> trail = trail(scene, 4000, me -> {
            me.wander(1);
            me.priority(1);
            me.avoidWalls(48, 1);
        });
        assertThat(trail).anyMatch(place -> place.x() > 40).anyMatch(place -> place.x() < -360);
        assertThat(ticsAtAWall(trail)).isLessThan(ticsAtAWall(trail(scene, 4000, me -> me.wander(1))) / 10);
        assertThat(Segments.length(trail)).isGreaterThan(0.85 * 2 * 4000);
    }

    private static long ticsAtAWall(List<Point> trail) {
        return trail.stream().filter(place -> Math.abs(place.y()) > 139).count();
    }

    @Test
    void aClosedPathIsFollowedRoundAndRound() {
        List<Point> square = List.of(
                new Point(-100, -100),
                new Point(100, -100),
                new Point(100, 100),
                new Point(-100, 100),
                new Point(-100, -100));
        List<Point> trail = trail(
                        1200,
                        me -> me.followPath(
                                square.stream().map(me.place("G")::plus).toList(), 1))
                .subList(700, 1200);
        assertThat(trail).allMatch(place -> Math.abs(Math.max(Math.abs(place.x()), Math.abs(place.y())) - 100) < 14);
        assertThat(square).allMatch(corner -> trail.stream().anyMatch(place -> place.distanceTo(corner) < 20));
    }

    @Test
    void followersKeepAWedgeBehindAMovingLeader() {
        Scenario scene = Scenario.sketch("""
                @#...................
                ##....z..............
                ##..z................
                ##z..................
                """);
        List<Double> errors = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    Point slot = me.formationSlot("wedge", me.rank(), 56);
                    me.pace(me.rank() == 0 ? "walk" : "run");
                    if (me.rank() == 0) {
                        me.steer(new Point(1, 0));
                        return;
                    }
                    me.holdSlot(me.leader(), slot, 1);
                    me.separate(50, 1);
                    me.applyForces();
                    errors.add(me.distanceTo(me.leader().position().plus(slot)));
                }),
                400);
        assertThat(errors.subList(700, 800)).allMatch(error -> error < 6);
    }

    @Test
    void aMonsterThatOnlySteersCountsAsWoken() {
        Scenario scene = Scenario.sketch(FIELD, "G = name G");
        World world = scene.play(InProcess.start(scene, "z", me -> me.steer(new Point(1, 0))), 1);
        assertThat(Minds.in(world).seatOf(scene.mobj(world, "z").id).motor.woken)
                .isTrue();
    }
}
