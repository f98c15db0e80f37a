package org.ticscope.sim.play.monsters;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** P_NewChaseDir and P_Move. A character is 44 units, so the imp, 40 wide, cannot step toward a wall beside it. */
class WalkingTest {
    private static final List<String> COMPASS = List.of("E", "NE", "N", "NW", "W", "SW", "S", "SE", "none");

    private Arena arena;
    private Mobj imp;

    private void scene(String drawing, String walking) {
        arena = new Arena(drawing, "cell 44", "i = imp on .");
        imp = arena.mobj("i");
        imp.target = arena.player();
        imp.moveDir = COMPASS.indexOf(walking);
    }

    /** The directions that it tries and the one that it keeps, when the random table's next number is this draw. */
    private String choice(int draw) {
        arena.world.randomIndex = IntStream.range(0, RandomTable.SIZE)
                .filter(index -> RandomTable.at((index + 1) % RandomTable.SIZE) == draw)
                .findFirst()
                .orElseThrow();
        arena.world.walking.chooseDirection(imp);
        return arena.about(Routine.TRY_DIRECTION).stream()
                .map(attempt -> COMPASS.get(attempt.get("direction")))
                .collect(Collectors.joining(" ", "tries ", ", keeps " + COMPASS.get(imp.moveDir)));
    }

    @Test
    void inTheOpenItTakesTheDiagonalForAsManyStepsAsADrawSays() {
        scene("""
                ....@
                .....
                i....""", "N");
        assertThat(choice(109)).isEqualTo("tries NE, keeps NE");
        assertThat(imp.moveCount).isEqualTo(109 % 16);
    }

    @Test
    void levelWithItsTargetItGoesStraight() {
        scene("""
                .....
                i...@
                .....""", "N");
        assertThat(choice(8)).isEqualTo("tries E, keeps E");
    }

    @Test
    void withTheDiagonalBlockedItTakesTheLongerAxisUnlessADrawIsOver200() {
        String corner = """
                .....@
                .#....
                i.....""";
        scene(corner, "N");
        assertThat(choice(200)).isEqualTo("tries NE E, keeps E");
        scene(corner, "N");
        assertThat(choice(202)).isEqualTo("tries NE N, keeps N");
        scene("""
                ..@
                ...
                ...
                .#.
                i..""", "E");
        assertThat(choice(8)).isEqualTo("tries NE N, keeps N");
    }

    @Test
    void withTheLongerAxisBlockedItTakesTheOther() {
        scene("""
                .....@
                .#....
                i#....""", "E");
        assertThat(choice(8)).isEqualTo("tries NE E N, keeps N");
    }

    @Test
    void withEveryWayToItsTargetBlockedItKeepsGoing() {
        scene("""
                .#...
                i#..@
                .#...""", "S");
        assertThat(choice(8)).isEqualTo("tries E S, keeps S");
    }

    @Test
    void thenItSweepsTheCompassTheWayThatTheNextDrawSays() {
        String wall = """
                .#...
                i#..@
                .#...""";
        scene(wall, "E");
        assertThat(choice(8)).as("109 follows, which is odd").isEqualTo("tries E E E NE N, keeps N");
        scene(wall, "E");
        assertThat(choice(109)).as("220 follows, which is even").isEqualTo("tries E E SE S, keeps S");
    }

    @Test
    void itTurnsRightRoundLastEvenWhenItsTargetIsBehindIt() {
        scene("@...i", "E");
        assertThat(choice(8)).isEqualTo("tries E E NE N NW SW S SE W, keeps W");
    }

    @Test
    void boxedInItHasNoDirection() {
        scene("@.#i", "none");
        assertThat(choice(8)).isEqualTo("tries W E NE N NW W SW S SE, keeps none");
    }

    @Test
    void itClimbsAStepOf24ButNotOf32() {
        scene("@.3i", "W");
        assertThat(arena.world.walking.step(imp)).isTrue();
        assertThat(imp.z).isEqualTo(Fixed.of(24));
        scene("@.4i", "W");
        assertThat(arena.world.walking.step(imp)).isFalse();
    }

    @Test
    void itOpensADoorThatItBumpsAndForgetsItsDirection() {
        scene("@.Di", "W");
        assertThat(arena.world.walking.step(imp)).isTrue();
        assertThat(arena.about(Fact.SECTOR_THINKER_STARTED)).hasSize(1);
        assertThat(arena.about(Fact.MOVED)).isEmpty();
        assertThat(imp.moveDir).isEqualTo(Direction.NONE);
    }
}
