package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class TacticalExamplesTest {
    @TempDir
    Path folder;

    private World start(Scenario scene, String who, String example) throws IOException {
        World world = scene.start();
        Path file = Files.writeString(
                folder.resolve(example), MindExamples.named(example).text());
        BrainFile.giving(world, who, file).forEach(change -> change.apply(world));
        return world;
    }

    private static Point placeOf(Mobj mobj) {
        return Spot.of(mobj).point();
    }

    @Test
    void theSearchSpreadsAlikeInBothLanguagesAndItsRouteIsWalked() throws IOException {
        Scenario maze = Scenarios.builtIn("maze");
        List<List<Jotting>> drawn = new ArrayList<>();
        for (String example : List.of("AStar.java", "a_star.py")) {
            World world = maze.play(start(maze, "runner", example), 40);
            Mobj runner = maze.mobj(world, "runner");
            drawn.add(Minds.in(world).seatOf(runner.id).jottings());
            maze.play(world, 700);
            assertThat(Minds.in(world).log().lines())
                    .singleElement()
                    .matches(line -> line.text().startsWith("Found a route"));
            assertThat(placeOf(runner).distanceTo(placeOf(maze.mobj(world, "goal"))))
                    .isLessThan(1);
        }
        assertThat(drawn.get(0)).isEqualTo(drawn.get(1));
        assertThat(((Jotting.Cells) drawn.get(0).get(0)).centres()).hasSizeBetween(60, 80);
        assertThat(((Jotting.Cells) drawn.get(0).get(1)).centres()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Flock.java", "flock.mind"})
    void scatteredImpsComeToMoveAsOneWithoutCrowding(String example) throws IOException {
        Scenario field = Scenarios.builtIn("flock");
        World world = field.play(start(field, "imp", example), 5);
        assertThat(agreement(world)).isLessThan(0.3);
        field.play(world, 700);
        List<Mobj> imps = field.cast().mobjs(world, "imp");
        double agreement = 0;
        double gap = 0;
        for (int i = 0; i < 100; i++) {
            agreement += agreement(field.play(world, 10)) / 100;
            gap += imps.stream()
                            .mapToDouble(imp -> toNearest(imp, imps))
                            .average()
                            .orElseThrow()
                    / 100;
        }
        assertThat(agreement).isGreaterThan(0.7);
        assertThat(gap).isBetween(50.0, 110.0);
    }

    /** From 0 if their headings cancel out to 1 if they are all the same. */
    private static double agreement(World world) {
        Collection<Seat> seats = Minds.in(world).seats().values();
        return seats.stream()
                        .map(seat -> seat.velocity.withLength(1))
                        .reduce(Point.ZERO, Point::plus)
                        .length()
                / seats.size();
    }

    private static double toNearest(Mobj one, List<Mobj> all) {
        return all.stream()
                .filter(other -> other != one)
                .mapToDouble(other -> placeOf(other).distanceTo(placeOf(one)))
                .min()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pin_and_flank.py", "pin-and-flank.mind"})
    void onePinsWhileTheOthersGoRoundAndFireFromTheSide(String example) throws IOException {
        Scenario yard = Scenarios.builtIn("crossfire");
        World world = start(yard, "zombieman", example);
        List<Mobj> squad = yard.cast().mobjs(world, "zombieman");
        Point front = placeOf(squad.get(2));
        Point player = placeOf(yard.mobj(world, "player"));
        Map<Mobj, Integer> firstFired = new HashMap<>();
        while (world.tic < 500) {
            yard.play(world, 1);
            squad.stream()
                    .filter(member -> Minds.in(world).seatOf(member.id).motor.activity() == Activity.ATTACKING)
                    .forEach(member -> firstFired.putIfAbsent(member, world.tic));
            assertThat(squad.subList(0, 2))
                    .as("out of the corridor that the player faces")
                    .allMatch(member -> placeOf(member).y() > player.y() + 64);
        }
        assertThat(placeOf(squad.get(2))).isEqualTo(front);
        assertThat(firstFired).containsOnlyKeys(squad);
        assertThat(firstFired.get(squad.get(2))).isLessThan(10);
        assertThat(squad.subList(0, 2))
                .allMatch(member -> Math.abs(placeOf(member).minus(player).angle() - 90) <= 35);
        assertThat(squad)
                .as("shot by none of their own")
                .allMatch(member -> member.health == member.info.spawnHealth());
    }
}
