package org.ticscope.sim.extension.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.mind.Point;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

class FreedoomMeshTest {
    @ParameterizedTest
    @ValueSource(strings = {"MAP01", "MAP11", "MAP12"})
    void everyRouteCanBeWalkedAndTheGridFindsNoneThatTheMeshMisses(String map) {
        World world = GameLoader.open(Freedoom.phase2().withWarp(map)).start();
        List<Mobj> monsters = world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.has(Flags.COUNTKILL))
                .toList();
        Mobj runner = monsters.stream()
                .filter(mobj -> mobj.type == MobjType.TROOP)
                .findFirst()
                .orElseThrow();
        var atlas = new MapGraphs();
        var mesh = new MeshWays(world.level, atlas, runner);
        var terrain = new Walkability(world.level, runner);
        List<Spot> places =
                monsters.stream().map(Spot::of).filter(terrain::canStand).toList();
        var random = new Random(1);
        int bent = 0;
        for (int i = 0; i < 150; i++) {
            Spot start = places.get(random.nextInt(places.size()));
            List<Spot> reached = List.copyOf(
                    new GridWays(world.level, atlas, runner).within(start, 900).keySet());
            if (reached.isEmpty()) {
                continue;
            }
            Spot goal = reached.get(random.nextInt(reached.size()));
            var search = new MeshSearch(mesh, start.point(), goal.point(), 1);
            List<Point> route = search.plan(true).points();
            assertThat(search.plan(true).found())
                    .as("%s to %s", start.point(), goal.point())
                    .isTrue();
            assertThat(search.plan(true).length())
                    .isLessThanOrEqualTo(search.plan(false).length() + 1e-6);
            for (int leg = 1; leg < route.size(); leg++) {
                assertThat(terrain.isWalkable(Spot.of(route.get(leg - 1)), Spot.of(route.get(leg))))
                        .as("leg %d of %s", leg, route)
                        .isTrue();
            }
            bent += route.size() > 3 ? 1 : 0;
        }
        assertThat(bent).isGreaterThan(20);
    }
}
