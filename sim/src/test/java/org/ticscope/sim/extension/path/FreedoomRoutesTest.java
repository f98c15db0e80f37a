package org.ticscope.sim.extension.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

class FreedoomRoutesTest {
    /** Leaves one monster on the map, and puts the player where another stood. */
    @ParameterizedTest
    @ValueSource(strings = {"MAP01", "MAP03", "MAP11"})
    void aMonsterWalksEveryRouteThatIsFound(String map) {
        World start = GameLoader.open(Freedoom.phase2().withWarp(map)).start();
        List<Mobj> monsters = start.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.has(Flags.COUNTKILL))
                .toList();
        var random = new Random(1);
        var atlas = new MapGraphs();
        for (int tries = 0, walked = 0; walked < 3; tries++) {
            assertThat(tries).as("tries at finding three routes").isLessThan(200);
            Mobj runner = monsters.get(random.nextInt(monsters.size()));
            Mobj other = monsters.get(random.nextInt(monsters.size()));
            Route route = new PathSearch(start.level, start.probe, atlas, runner, Spot.of(other)).run();
            if (route.complete() && route.corners().size() > 2) {
                World world = start.copy();
                monsters.stream()
                        .filter(mobj -> mobj != runner)
                        .forEach(mobj -> world.mobjs.remove(world.level.mobj(mobj.id)));
                world.mobjs.place(world.players[0].mobj, other.x, other.y);
                assertThat(Race.run(world, runner.id, Mode.ASTAR, 5000).arrived())
                        .as("mobj %d to mobj %d", runner.id, other.id)
                        .isTrue();
                walked++;
            }
        }
    }
}
