package org.ticscope.sim.extension.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class PathSearchTest {
    private static Route search(World world, Mobj mobj) {
        return new PathSearch(world.level, world.probe, new MapGraphs(), mobj, Spot.of(world.players[0].mobj)).run();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an imp fits a corridor             | M...@/..###       | imp         | true
            a demon just fits it               | M...@/..###       | demon       | true
            a mancubus does not                | .....##@/.M......./.....### | mancubus | false
            a step of 24 is climbed            | M.33@             | imp         | true
            a step of 32 is not                | M.44.@            | imp         | false
            nor is a drop of 32 taken          | M.~~.@            | imp         | false
            a flier minds neither              | M.44.~~.@         | lost-soul   | true
            a low ceiling stops the tall       | M.W.@             | baron       | false
            and not the short                  | M.W.@             | imp         | true
            a door is opened                   | M.D.@             | imp         | true
            a locked door is not               | M.K.@             | imp         | false
            a monster-blocking line is a wall  | M.!.@             | imp         | false
            a barrel blocks a corridor         | M.o..@            | imp         | false
            and is walked round in a room      | ....../M.o..@     | imp         | true
            stairs lead up a cliff             | M1234/###.5/@7766 | imp         | true
            """)
    void findsARouteExactlyWhenTheMonsterCanWalkIt(String rule, String drawing, String kind, boolean reachable) {
        Scenario scenario =
                Scenario.sketch(drawing.replace('/', '\n'), "M = " + kind, "W = ceiling 60", "K = door blue");
        World world = scenario.start();
        Mobj monster = scenario.mobj(world, "M");
        assertThat(search(world, monster).complete()).isEqualTo(reachable);
        assertThat(Race.run(world, monster.id, Mode.ASTAR, 900).arrived()).isEqualTo(reachable);
    }

    @Test
    void eachStepClosesOneNodeInOrderOfCostPlusEstimate() {
        Scenario scenario = Scenarios.builtIn("race");
        World world = scenario.start();
        List<Integer> totals = new ArrayList<>();
        world.probe.listen(event -> {
            if (event.is(PathTopic.NODE_CLOSED)) {
                totals.add(Fixed.whole(event.get("cost") + event.get("estimate") + Fixed.ONE / 3));
            }
        });
        var search = new PathSearch(
                world.level,
                world.probe,
                new MapGraphs(),
                scenario.mobj(world, "runner"),
                Spot.of(world.players[0].mobj));
        for (int steps = 1; search.step(); steps++) {
            assertThat(totals).hasSize(steps);
        }
        assertThat(totals).hasSizeGreaterThan(100).isSorted();
        assertThat(search.route().complete()).isTrue();
    }
}
