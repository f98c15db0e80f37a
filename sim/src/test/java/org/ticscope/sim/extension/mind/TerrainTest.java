package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.mind.Doorway;
import org.ticscope.mind.GridNode;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Mind;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.mind.RoutePlan;
import org.ticscope.mind.Self;
import org.ticscope.mind.Wall;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TerrainTest {
    private static final String HOOK = """
            z......
            .####..
            ....#..
            ...@#.G
            """;

    private static Scenario scene(String drawing, String... more) {
        return Scenario.sketch(
                drawing,
                Stream.concat(Stream.of("G = name goal"), Stream.of(more)).toArray(String[]::new));
    }

    /** Runs in the first tic of the monster z. */
    static void once(Scenario scene, Mind checks) {
        List<Integer> tics = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    checks.think(me);
                    tics.add(me.tic());
                }),
                1);
        assertThat(tics).containsExactly(1);
    }

    private static RoutePlan overMesh(Self me) {
        return me.findMeshRoute(me.position(), me.place("goal"), 1, true);
    }

    @Test
    void aHeavierHeuristicClosesFewerNodesAndSmoothingShortens() {
        once(scene(HOOK), me -> {
            RoutePlan blind = me.findRoute(me.position(), me.place("goal"), 0, false);
            RoutePlan best = me.findRoute(me.position(), me.place("goal"), 1, false);
            RoutePlan greedy = me.findRoute(me.position(), me.place("goal"), 5, false);
            RoutePlan smooth = me.findRoute(me.position(), me.place("goal"), 1, true);
            assertThat(best.closed()).isLessThan(blind.closed()).isGreaterThan(greedy.closed());
            assertThat(best.length()).isCloseTo(blind.length(), within(20.0));
            assertThat(smooth.length()).isLessThan(best.length());
            assertThat(smooth.points())
                    .startsWith(me.position())
                    .endsWith(me.place("goal"))
                    .hasSizeLessThan(6);
        });
    }

    @Test
    void theFunnelBendsOnceAtTheCornerGrownByTheRadius() {
        once(scene(HOOK), me -> {
            Point corner = me.position().plus(new Point(4.5 * 64 + 20.5, -32 + 20.5));
            assertThat(overMesh(me).points()).containsExactly(me.position(), corner, me.place("goal"));
        });
    }

    @Test
    void theGridInBulkIsTheGridNodeByNode() {
        once(scene(HOOK), me -> {
            List<GridNode> nodes = me.gridAround(me.position(), 4096);
            assertThat(nodes.get(0).place()).isEqualTo(me.gridNode(me.position()));
            assertThat(nodes)
                    .map(GridNode::place)
                    .contains(me.gridNode(me.place("goal")))
                    .allMatch(me::canStand);
            assertThat(nodes).allMatch(node -> node.neighbours().equals(me.gridNeighbours(node.place())));
            assertThat(me.canStand(new Point(-500, -500))).isFalse();
            assertThat(me.gridNode(new Point(-500, -500))).isNull();
        });
    }

    @Test
    void everyPortalIsTheSameEdgeFromItsOtherSide() {
        once(scene(HOOK), me -> {
            List<MeshPolygon> mesh = me.meshAround(me.position(), 10_000);
            assertThat(mesh).hasSizeGreaterThan(2).contains(me.meshPolygonAt(me.place("goal")));
            mesh.forEach(polygon -> polygon.portals()
                    .forEach(portal -> assertThat(me.meshPolygon(portal.to()).portals())
                            .contains(new Portal(polygon.id(), portal.right(), portal.left(), 0))));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "z.3.G, zombieman, true",
        "z.4.G, zombieman, false",
        "z.~.G, zombieman, false",
        "z.4.G, cacodemon, true",
        "z369G, zombieman, false",
        "z.D.G, zombieman, true",
        "z.K.G, zombieman, false",
        "z.=.G, zombieman, false",
        "z.!.G, zombieman, false",
        "z.L.G, zombieman, false",
        "z.P.G, zombieman, false",
        "z.36H, zombieman, true"
    })
    void gridAndMeshAgreeOnWhatCanBePassed(String row, String kind, boolean passes) {
        String goal = row.endsWith("H") ? "H = floor 72 name goal" : "G = floor 0 name goal";
        once(Scenario.sketch("@#" + row, goal, "z = " + kind, "K = door blue", "P = MT_MISC32"), me -> {
            assertThat(overMesh(me).found()).isEqualTo(passes);
            assertThat(me.findRoute(me.position(), me.place("goal"), 1, true).found())
                    .isEqualTo(passes);
        });
    }

    @Test
    void stairsTooSteepForTheWholeBoxAreOffTheMesh() {
        for (String stairs : List.of("333666", "369999")) {
            String drawing = "....#......%1$s999999\n".repeat(2) + ".@..#..z...%1$s999G99\n"
                    + "....#......%1$s999999\n".repeat(2);
            once(
                    Scenario.sketch(drawing.formatted(stairs), "cell 16", "G = floor 72 name goal"),
                    me -> assertThat(overMesh(me).found()).isEqualTo(stairs.equals("333666")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"L", "4"})
    void aFloorThatComesDownOpensTheMesh(String ground) {
        Scenario scene = scene("@#z." + ground + ".G");
        List<Boolean> found = new ArrayList<>();
        World world = scene.play(
                InProcess.start(scene, "z", me -> found.add(overMesh(me).found())), 1);
        Mobj z = scene.mobj(world, "z");
        world.level.sectorAt(z.x + Fixed.of(128), z.y).floor = Fixed.of(8);
        scene.play(world, 1);
        assertThat(found).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMeshRouteThroughADoorIsWalkedByOrderOrBySteering(boolean steers) {
        Scenario scene = scene("@#z..#...\n##...D.#.\n##...#.#G");
        List<Point> route = new ArrayList<>();
        List<Double> left = new ArrayList<>();
        scene.play(
                InProcess.start(scene, "z", me -> {
                    if (route.isEmpty()) {
                        route.addAll(overMesh(me).points());
                    }
                    if (steers) {
                        me.followPath(route, 1);
                        me.applyForces();
                    } else {
                        me.goAlong(route);
                    }
                    left.add(me.distanceTo(me.place("goal")));
                }),
                600);
        assertThat(left.subList(550, 600)).allMatch(distance -> distance < 1);
    }

    @Test
    void wallsDoorsAndHeightsAreTold() {
        once(scene("@#.4z.D..G"), me -> {
            assertThat(me.wallsNear(me.position(), 100)).map(Wall::kind).contains("wall", "ledge", "gap");
            assertThat(me.doorsNear(me.position(), 200))
                    .containsExactly(new Doorway(me.position().plus(new Point(128, 0)), false, true));
            assertThat(me.floorAt(me.position().plus(new Point(-64, 0)))
                            - me.floorAt(me.position().plus(new Point(64, 0))))
                    .isEqualTo(32);
        });
    }

    @Test
    void aNewGoalIsTakenUpAtOnce() {
        Scenario scene = scene("@...z....G");
        World world = scene.play(
                InProcess.start(scene, "z", me -> {
                    if (me.tic() <= 2) {
                        me.goTo(me.place(me.tic() == 1 ? "@" : "goal"));
                    }
                }),
                60);
        assertThat(scene.mobj(world, "z").x).isGreaterThan(scene.mobj(scene.start(), "z").x);
    }
}
