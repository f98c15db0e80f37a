package org.ticscope.sim.debug.explain.ask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ticscope.sim.debug.explain.ask.Stepper.Way.BACK;
import static org.ticscope.sim.debug.explain.ask.Stepper.Way.FORWARD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.scenario.Scenarios;

class StepperTest {
    private final Run run = new Run(Scenes.duel(), Inputs.NONE);
    private final Stepper stepper = new Stepper(run);
    private final Decider zombieman = Decider.of(run.worldAt(0), 2);

    private List<Step> walk(Cursor from, int steps, Function<Cursor, Optional<Step>> move) {
        return Stream.iterate(
                        move.apply(from).orElseThrow(),
                        step -> move.apply(step.cursor()).orElseThrow())
                .limit(steps)
                .toList();
    }

    @Test
    void aSleeperDecidesEveryTenTics() {
        List<Step> looks = walk(Cursor.START, 3, cursor -> stepper.decision(cursor, FORWARD, zombieman));
        assertThat(looks).extracting(Step::doomName).containsOnly("A_Look");
        assertThat(looks.get(2).cursor().tic() - looks.get(1).cursor().tic()).isEqualTo(10);
        assertThat(stepper.decision(looks.get(2).cursor(), BACK, zombieman).map(Step::cursor))
                .contains(looks.get(1).cursor());
        assertThat(stepper.decision(looks.get(0).cursor(), BACK, zombieman)).isEmpty();
    }

    @Test
    void steppingBackRetracesEveryStep() {
        for (Decider followed : Arrays.asList(zombieman, null)) {
            List<Step> there = walk(Cursor.after(28), 80, cursor -> stepper.into(cursor, FORWARD, followed));
            List<Cursor> back = new ArrayList<>(
                    walk(there.get(79).cursor(), 79, cursor -> stepper.into(cursor, BACK, followed)).stream()
                            .map(Step::cursor)
                            .toList());
            Collections.reverse(back);
            assertThat(there).noneMatch(Step::isBookkeeping);
            assertThat(back)
                    .isEqualTo(there.subList(0, 79).stream().map(Step::cursor).toList());
        }
    }

    @Test
    void steppingOverSkipsARoutinesInside() {
        List<Step> steps = walk(Cursor.after(10), 4, cursor -> stepper.over(cursor, FORWARD, zombieman));
        assertThat(steps)
                .extracting(Step::topic)
                .containsExactly(Routine.ACTION, Rule.SECTOR_HEARD_NOISE, Routine.LOOK_FOR_PLAYERS, Routine.ACTION);
        assertThat(stepper.into(steps.get(2).cursor(), FORWARD, zombieman).map(Step::topic))
                .contains(Rule.PLAYER_ALIVE);
    }

    @Test
    void thinkersComeInListOrderAcrossTics() {
        List<Step> turns = walk(Cursor.after(4), 4, cursor -> stepper.thinker(cursor, FORWARD));
        assertThat(turns).extracting(Step::thinker).containsExactly(1, 1, 2, 1);
        assertThat(stepper.thinker(turns.get(3).cursor(), BACK).map(Step::cursor))
                .contains(turns.get(2).cursor());
        assertThat(stepper.thinker(Cursor.START, BACK)).isEmpty();
    }

    @Test
    void aCorpsesLastDecisionIsTheBlowThatKilledIt() {
        Cursor end = Cursor.after(run.lastCommandTic());
        assertThat(stepper.latestDecision(zombieman, Cursor.START, end)
                        .orElseThrow()
                        .text())
                .endsWith("from the player, and dies.");
        assertThat(stepper.decision(end, FORWARD, zombieman)).isEmpty();
    }

    @Test
    void aRaisedMonstersLatestDecisionIsItsRaisingAndNotItsDeath() {
        var ghost = new Session(GameLoader.open(Scenarios.builtIn("ghost-by-crusher")));
        ghost.seek(275);
        assertThat(new Stepper(ghost.run())
                        .latestDecision(new Decider(3, true), Cursor.START, ghost.cursor())
                        .orElseThrow()
                        .text())
                .endsWith("it is a ghost.");
        assertThat(Odds.of(ghost.run(), ghost.cursor(), 3)).isPresent();
    }
}
