package org.ticscope.sim.extension.mind.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.extension.mind.file.nodes.ResponseCurve;
import org.ticscope.sim.play.World;

/** Machines, utility and planners. */
class ChoosingNodesTest {
    @Test
    void statesAreLeftFromTheInsideAndEnteredFromTheOutside() {
        assertThat(Thinking.notes(3, """
                machine
                  state outer
                    when tic = 2 -> deep
                    on enter
                      note "+outer"
                    on exit
                      note "-outer"
                    state inner
                      when tic = 2 -> inner
                      on exit
                        note "-inner"
                  state other
                    on enter
                      note "+other"
                    state shallow
                      note "wrong"
                    state deep
                      note "deep"
                """)).isEqualTo("1+outer 2-inner 2-outer 2+other 2deep 3deep");
    }

    @Test
    void aTransitionFromAnyStateDoesNotEnterTwiceAndBackReturns() {
        assertThat(Thinking.notes(6, """
                machine
                  when tic = 3 or tic = 4 -> alarm
                  state first
                    after 1 -> second
                  state second
                    note "s"
                  state alarm
                    when yes -> back
                    on enter
                      note "!"
                """)).isEqualTo("2s 3! 4s 5s 6s");
    }

    @Test
    void aMachineEndsForTheTreeAboveIt() {
        assertThat(Thinking.notes(4, """
                selector
                  machine
                    state one
                      wait 1
                      when done -> two
                    state two
                      fail
                      when failed -> fail
                  note "over"
                """)).isEqualTo("4over");
    }

    @Test
    void inertiaHoldsAnOptionUntilItIsClearlyBeaten() {
        assertThat(Thinking.notes(5, """
                utility inertia 0.25
                  option old weight 0.3
                    note "o"
                  option new
                    consider tic from 0 to 8
                    note "n"
                """)).isEqualTo("1o 2o 3o 4o 5n");
    }

    @Test
    void theNextBestOptionRunsIfTheBestFailsAndNothingRunsOnZero() {
        assertThat(Thinking.notes(2, """
                utility
                  option best weight 3
                    fail
                  option ruled-out weight 9
                    consider no
                    note "wrong"
                  option next
                    consider tic = 1
                    note "n"
                """)).isEqualTo("1n");
    }

    @Test
    void thePlanIsTheCheapestAndNotTheShortest() {
        assertThat(Thinking.notes(3, """
                planner
                  fact wood
                  fact fire
                  goal fire
                  action buy cost 5
                    gives fire
                    note "buy"
                  action light
                    needs wood
                    gives fire
                    note "light"
                  action chop cost 2
                    gives wood
                    note "chop"
                """)).isEqualTo("1chop 2light 3chop");
    }

    @Test
    void aFailedActionIsBarredAndAnotherWayIsFound() {
        assertThat(Thinking.notes(2, """
                planner
                  fact in
                  goal in
                  action door
                    gives in
                    note "door"
                    fail
                  action window cost 4
                    gives in
                    note "window"
                """)).isEqualTo("1door 2window");
    }

    @Test
    void aSurpriseOrABetterGoalMakesItPlanAgain() {
        assertThat(Thinking.notes(4, """
                planner
                  fact open = tic >= 2
                  fact in
                  fact safe
                  goal safe if tic = 4
                  goal in
                  action dig cost 9
                    gives in
                    note "dig"
                    wait forever
                  action walk
                    needs open
                    gives in
                    note "walk"
                    wait forever
                  action hide
                    gives safe
                    note "hide"
                """)).isEqualTo("1dig 2walk 4hide");
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR, 0.25, 0.25",
        "POWER, 0.5, 0.25",
        "LOGISTIC, 0, 0",
        "LOGISTIC, 0.5, 0.5",
        "LOGISTIC, 1, 1",
        "STEP, 0.49, 0",
        "STEP, 0.5, 1",
        "BELL, 0.7, 0.5"
    })
    void curvesPassThroughTheirLandmarks(ResponseCurve.Shape shape, double x, double y) {
        assertThat(new ResponseCurve(shape, shape.usual).at(x)).isBetween(y - 1e-9, y + 1e-9);
    }

    /** Against Bellman and Ford's relaxation of every set of facts. */
    @Property(tries = 150, seed = "7")
    void aPlanCostsTheLeastThatAnyCould(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder("planner\n");
        IntStream.range(0, 5).forEach(fact -> text.append(" fact f" + fact + "\n"));
        text.append(" goal f0, f1, not f2\n");
        for (int action = 0; action < 10; action++) {
            text.append(" action a" + action + " cost " + random.nextInt(6) + "\n  gives f" + random.nextInt(5) + "\n");
            text.append(
                    random.nextBoolean()
                            ? "  needs " + (random.nextInt(4) == 0 ? "not f" : "f") + random.nextInt(5) + "\n"
                            : "");
            text.append(
                    random.nextInt(3) == 0
                            ? "  gives " + (random.nextBoolean() ? "not f" : "f") + random.nextInt(5) + "\n"
                            : "");
        }
        World world = new Thinking(text.toString()).to(1).session.world();
        MindFile file = MindFile.of(world, Thinking.MOBJ).orElseThrow();
        MindState state = file.stateOf(world, Thinking.MOBJ);
        var planner = (PlannerNode) file.roots().get(0);
        double[] least = new double[32];
        Arrays.fill(least, 1, least.length, Double.POSITIVE_INFINITY);
        for (int round = 0; round < least.length * least.length; round++) {
            int facts = round % least.length;
            for (OperatorNode action : planner.children(OperatorNode.class)) {
                int after =
                        (int) ((facts | action.gives().yes()) & ~action.gives().no());
                if (action.needs().holdsIn(facts)) {
                    least[after] = Math.min(least[after], least[facts] + action.price(state));
                }
            }
        }
        assertThat(planner.planning(state)
                        .orElseThrow()
                        .found()
                        .map(search -> search.end().cost())
                        .orElse(Double.POSITIVE_INFINITY))
                .isEqualTo(IntStream.range(0, least.length)
                        .filter(facts -> (facts & 7) == 3)
                        .mapToDouble(facts -> least[facts])
                        .min()
                        .orElseThrow());
    }
}
