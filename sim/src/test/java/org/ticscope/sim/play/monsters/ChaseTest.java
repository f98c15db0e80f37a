package org.ticscope.sim.play.monsters;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.StateCause;

/** One call of A_Chase for each rung. A character is 64 units, and the imp starts awake and walking west. */
class ChaseTest {
    private Arena arena;
    private Mobj imp;

    private void scene(String drawing, String... statements) {
        arena = new Arena(drawing, statements);
        imp = arena.mobj("i");
        imp.target = arena.player();
        imp.moveDir = Direction.WEST;
        imp.moveCount = 5;
        imp.reactionTime = 0;
    }

    /** Having just felt pain, it fires without a draw as soon as it may. */
    private void provoke() {
        imp.flags |= Flags.JUSTHIT;
    }

    private List<String> chase() {
        arena.events.clear();
        arena.world.chase.chase(imp);
        return arena.events.stream()
                .filter(event -> event.depth() == 0)
                .map(event -> event.is(Fact.STATE_ENTERED)
                        ? StateCause.ALL.get(event.get("cause")).name()
                        : event.is(Routine.STEP) || event.is(Routine.CHOOSE_DIRECTION)
                                ? event.topic().name()
                                : "")
                .filter(deed -> !deed.isEmpty())
                .toList();
    }

    @Test
    void everyCallRunsDownTheCountersAndTurnsAnEighth() {
        scene("@....i", "i = imp facing north");
        imp.reactionTime = 8;
        imp.threshold = 100;
        chase();
        assertThat(List.of(imp.reactionTime, imp.threshold, imp.moveCount)).containsExactly(7, 99, 4);
        assertThat(Angle.toDegrees(imp.angle)).isEqualTo(135);
    }

    @Test
    void withNoTargetItTakesAPlayerEvenBehindItAndDoesNothingElse() {
        scene("@....i", "i = imp facing east");
        imp.target = null;
        imp.lastLook = 0;
        assertThat(chase()).isEmpty();
        assertThat(imp.target).isSameAs(arena.player());
    }

    @Test
    void withNoTargetAndNobodyInSightItRests() {
        scene("@.#..i");
        imp.target = null;
        assertThat(chase()).containsExactly("GIVES_UP");
    }

    @Test
    void afterAnAttackItMovesEvenIfItCouldStrike() {
        scene("@i\n..", "i = imp offset -10 0");
        imp.flags |= Flags.JUSTATTACKED;
        assertThat(chase()).containsExactly("CHOOSE_DIRECTION");
        assertThat(imp.has(Flags.JUSTATTACKED)).isFalse();
    }

    @Test
    void afterAnAttackAFastMonsterStandsStill() {
        scene("@....i", "fast");
        imp.flags |= Flags.JUSTATTACKED;
        assertThat(chase()).isEmpty();
    }

    @Test
    void itStrikesRatherThanFires() {
        scene("@i", "i = imp offset -5 0");
        imp.moveCount = 0;
        provoke();
        assertThat(chase()).as("59 units away").containsExactly("IN_REACH");
    }

    @Test
    void justOutOfReachItFires() {
        scene("@i", "i = imp offset -4 0");
        imp.moveCount = 0;
        provoke();
        assertThat(chase()).as("60 units away").containsExactly("FIRES");
        assertThat(imp.has(Flags.JUSTATTACKED)).isTrue();
    }

    @Test
    void itWalksOutItsMoveCountBeforeItFires() {
        scene("@....i");
        int start = imp.x;
        provoke();
        for (int call = 0; call < 5; call++) {
            assertThat(chase()).containsExactly("STEP");
        }
        assertThat(start - imp.x).isEqualTo(Fixed.of(5 * 8));
        assertThat(chase()).containsExactly("FIRES");
    }

    @Test
    void aFastMonsterFiresWhateverItsMoveCount() {
        scene("@....i", "fast");
        provoke();
        assertThat(chase()).containsExactly("FIRES");
    }

    @Test
    void whenItsMoveCountEndsOutOfSightItChoosesAgain() {
        scene("@.#..i");
        imp.moveCount = 0;
        provoke();
        assertThat(chase()).containsExactly("CHOOSE_DIRECTION");
    }

    @Test
    void whenItsStepIsBlockedItChoosesAgain() {
        scene("@.#i.", "i = imp offset -10 0");
        assertThat(chase()).containsExactly("STEP", "CHOOSE_DIRECTION");
    }
}
