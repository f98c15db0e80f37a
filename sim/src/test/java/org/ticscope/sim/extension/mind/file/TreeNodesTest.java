package org.ticscope.sim.extension.mind.file;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.extension.body.Activity;

class TreeNodesTest {
    @Test
    void aSequenceResumesAtItsRunningChildAndStopsAtAFailure() {
        assertThat(Thinking.notes(4, """
                sequence
                  note "a"
                  wait 2
                  note "b"
                  fail
                  note "c"
                """)).isEqualTo("1a 3b 4a");
    }

    @Test
    void aPlainSelectorDoesNotLookBack() {
        assertThat(Thinking.notes(4, """
                selector
                  if tic > 1
                    note "high"
                  sequence
                    wait 2
                    note "low"
                """)).isEqualTo("3low 4high");
    }

    @Test
    void aReactiveSelectorInterruptsAndTheLoserStartsAfresh() {
        assertThat(Thinking.notes(6, """
                reactive selector
                  if tic = 2
                    note "high"
                  sequence
                    wait 2
                    note "low"
                """)).isEqualTo("2high 5low");
    }

    @Test
    void whileInterruptsItsStepsAndIfDoesNot() {
        assertThat(Thinking.notes(3, """
                if tic = 1
                  wait 2
                  note "if"
                while tic = 1
                  wait 2
                  note "while"
                """)).isEqualTo("3if");
    }

    @Test
    void aParallelWaitsForAllOrForOne() {
        assertThat(Thinking.notes(4, """
                sequence
                  parallel
                    note "once"
                    wait 2
                  note "all"
                  parallel any
                    wait forever
                    wait 1
                  note "any"
                """)).isEqualTo("1once 3all 4any");
    }

    @Test
    void decoratorsCountAndTime() {
        assertThat(Thinking.notes(8, """
                sequence
                  repeat 2
                    note "r"
                  invert
                    retry 2 times
                      note "t"
                      fail
                  try
                    timeout 2
                      wait forever
                      note "never"
                  note "out"
                  wait forever
                """)).isEqualTo("1r 2r 2t 3t 5out");
    }

    @Test
    void aCooldownRunsFromItsLastSuccess() {
        assertThat(Thinking.notes(7, """
                cooldown 3 tics
                  note "x"
                """)).isEqualTo("1x 4x 7x");
    }

    @Test
    void eachUseOfASubtreeHasItsOwnProgress() {
        assertThat(Thinking.notes(5, """
                tree slow
                  wait 2
                  note "x"
                do slow
                if tic > 1
                  do slow
                """)).isEqualTo("3x 4x");
    }

    @Test
    void valuesOfEverySortStayOnTheBlackboard() {
        assertThat(Thinking.notes(2, """
                remember n = 0
                remember who = player
                remember trail = list()
                set n = n + 1
                set trail = trail + (point(1, 2) * n - point(0, 1))
                if tic = 2
                  note " " + who.health + " " + trail.last + " " + where(list(3, 9, 5), it > 4).count + " " + best(trail, 0 - it.x)
                """)).isEqualTo("2 1000 (2, 3) 2 (1, 1)");
    }

    @Test
    void anActionThatIsGivenNoneFails() {
        assertThat(Thinking.notes(1, """
                selector
                  go-to last-heard
                  note "lost"
                """)).isEqualTo("1lost");
    }

    @Test
    void aRandomSelectorTakesEveryChildInTime() {
        assertThat(Thinking.notes(40, "random selector\n note 'a'\n note 'b'\n note 'c'"))
                .contains("a", "b", "c");
    }

    @Test
    void anOrderRunsUntilItIsDone() {
        var run = new Thinking(
                "sequence\n go-to 'a'\n note round(distance-to('a'))\n attack player\n note is-busy\n wait forever");
        assertThat(run.to(250).notes().replaceAll("\\d+(0|no)\\b", "$1")).isEqualTo("0 no");
    }

    @Test
    void anInterruptedWalkStopsUnlessAnotherHasBegun() {
        String start = "reactive selector\n while tic < 5\n  go-to 'a'\n ";
        assertThat(new Thinking(start + "wait forever").to(4).activity()).isEqualTo(Activity.GOING);
        assertThat(new Thinking(start + "wait forever").to(5).activity()).isEqualTo(Activity.STANDING);
        assertThat(new Thinking(start + "patrol 'a', 'b'").to(5).activity()).isEqualTo(Activity.PATROLLING);
    }

    @ParameterizedTest
    @CsvSource({"3, 1, -1", "1, 3, 1"})
    void aBlendGoesTheWayOfItsHeavierForce(int west, int east, int sign) {
        var run = new Thinking("blend\n seek 'a' weight " + west + "\n seek 'b' weight " + east);
        int from = run.session.world().level.mobj(Thinking.MOBJ).x;
        assertThat(Integer.signum(run.to(20).session.world().level.mobj(Thinking.MOBJ).x - from))
                .isEqualTo(sign);
    }

    @Test
    void aRunawayMindHaltsAtItsLine() {
        var run = new Thinking(
                        "remember all = list(1, 2)\nset all = all + all\nif where(all, where(all, it > 0).count > 0).count > 0")
                .to(20);
        assertThat(run.session.halt()).asString().contains("t.mind:3", "100000 units of work");
    }
}
