package org.ticscope.sim.extension.steering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class MovementTest {
    private static Race.Lane lane(Scenario scenario, Mode mode, int tics) {
        World world = scenario.start();
        return Race.run(world, scenario.mobj(world, "d").id, mode, tics);
    }

    private static int stepAt(Race.Lane lane, int tic) {
        return Fixed.whole(lane.trail().get(tic - 2).distanceTo(lane.trail().get(tic)) + Fixed.ONE / 2);
    }

    @Test
    void onlySearchIsNotDrawnIntoTheU() {
        Scenario scenario = Scenarios.builtIn("race");
        Race.Lane search = lane(scenario, Mode.ASTAR, 700);
        assertThat(search.arrived()).isTrue();
        for (Mode mode : List.of(Mode.KINEMATIC, Mode.SEEK, Mode.ARRIVE)) {
            assertThat(lane(scenario, mode, 700).arrived()).as(mode.title()).isFalse();
        }
        assertThat(lane(scenario, Mode.DOOM, 700).tics()).isGreaterThan(search.tics());
    }

    @Test
    void steeringGetsRoundAPillarThatStopsKinematicSeek() {
        Scenario scenario = Scenario.sketch("..........\n.........@\nd...#.....\n..........\n..........");
        assertThat(lane(scenario, Mode.KINEMATIC, 400).arrived()).isFalse();
        assertThat(lane(scenario, Mode.SEEK, 400).arrived()).isTrue();
    }

    @Test
    void seekGathersSpeedAndArriveLosesIt() {
        Scenario scenario = Scenario.sketch("d........@");
        assertThat(stepAt(lane(scenario, Mode.KINEMATIC, 400), 2)).isEqualTo(10);
        Race.Lane seek = lane(scenario, Mode.SEEK, 400);
        assertThat(stepAt(seek, 2)).isLessThan(5);
        assertThat(stepAt(seek, seek.tics())).isEqualTo(10);
        Race.Lane arrive = lane(scenario, Mode.ARRIVE, 400);
        assertThat(arrive.arrived()).isTrue();
        assertThat(stepAt(arrive, arrive.tics())).isLessThan(4);
    }

    @Test
    void fleeGoesTheOtherWay() {
        Race.Lane lane = lane(Scenario.sketch(".....d.@"), Mode.FLEE, 200);
        assertThat(Fixed.whole(lane.trail().get(lane.tics()).x())).isLessThan(100);
    }

    @Test
    void aMonsterKeepsItsOwnAttacks() {
        Scenario scenario = Scenario.sketch("i.#@\n....", "i = imp awake movement astar");
        assertThat(scenario.mobj(scenario.play(scenario.start(), 400), "player").health)
                .isLessThan(100);
    }

    @ParameterizedTest
    @EnumSource(names = {"KINEMATIC", "SEEK", "ARRIVE", "ASTAR"})
    void aDemonGetsCloseEnoughToBiteFromEveryBearing(Mode mode) {
        for (int degrees = 0; degrees < 360; degrees += 7) {
            long x = 256 + Math.round((150 + degrees % 10) * Math.cos(Math.toRadians(degrees)));
            long y = 256 + Math.round((150 + degrees % 10) * Math.sin(Math.toRadians(degrees)));
            Scenario scenario = Scenario.sketch(
                    "........\n".repeat(8).strip(),
                    "thing player at 256 256",
                    "thing demon at " + x + " " + y + " awake movement "
                            + mode.name().toLowerCase(Locale.ROOT));
            assertThat(scenario.mobj(scenario.play(scenario.start(), 175), "player").health)
                    .as("from %d degrees", degrees)
                    .isLessThan(100);
        }
    }

    @Test
    void aRaceLeavesItsWorldAlone() {
        Scenario scenario = Scenarios.builtIn("race");
        World world = scenario.start();
        Mobj runner = scenario.mobj(world, "runner");
        Spot start = Spot.of(runner);
        Race.run(world, runner.id, Mode.ASTAR, 50);
        assertThat(Spot.of(runner)).isEqualTo(start);
        assertThat(world.extensions.all())
                .allMatch(extension -> extension.reason().isEmpty());
    }
}
