package org.ticscope.sim.debug.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

class TicStoryTest {
    private static Step first(Game game, Predicate<Step> wanted) {
        var run = new Run(game, Inputs.NONE);
        return IntStream.rangeClosed(1, 120)
                .mapToObj(tic -> TicStory.of(run, tic))
                .map(story ->
                        story.turns().stream().flatMap(Step::all).filter(wanted).findFirst())
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aDoorGoesByItsSectorFromItsStartUntilItIsUnlinked() {
        var session = new Session(Scenes.of("@D.", "script walk 4, use, wait 300"));
        List<String> sentences = new ArrayList<>();
        List<String> titles = new ArrayList<>();
        for (int tic = 1; tic <= 300; tic++) {
            session.advance();
            TicStory.of(session.run(), tic).turns().stream()
                    .flatMap(Step::all)
                    .forEach(step -> sentences.add(step.text()));
            titles.add(Subject.thinker(-1).title(session.world()));
        }
        assertThat(sentences)
                .anyMatch(text -> text.matches("The door in sector \\d+ starts, .*"))
                .anyMatch(text -> text.matches("The door in sector \\d+ moves its ceiling .*"))
                .anyMatch(text -> text.matches("The door in sector \\d+ was marked as removed, .*"))
                .noneMatch(text -> text.matches("(?i).*(door|thinker) -\\d.*"));
        assertThat(titles)
                .anyMatch(title -> title.matches("Door in sector \\d+"))
                .noneMatch(title -> title.contains("-"));
    }

    @Test
    void aTestIsToldWithItsOperandsAndTheirRawValues() {
        Step test = first(Scenes.of("@...d", "d = demon awake"), step -> step.topic() == Rule.WITHIN_REACH);
        assertThat(test.text()).isEqualTo("Target is 256 away, reach is 60: no bite.");
        assertThat(test.sentence().rawText()).contains("256 [0x01000000]", "60 [0x003C0000]");
    }

    @Test
    void aRoutineQuotesTheTestThatDecidedIt() {
        Step attempt = first(
                Scenes.of("444@\n4444\nd444", "d = demon awake on .", "@ = player on 4"),
                step -> step.topic() == Routine.TRY_DIRECTION && !step.outcome());
        assertThat(attempt.text())
                .matches("Tries north-east: blocked by line \\d+, a step of 32 where 24 is the limit\\.");
        assertThat(attempt.doomName()).isEqualTo("P_TryWalk");
        assertThat(attempt.decidingStep().topic()).isEqualTo(Rule.STEP_LOW_ENOUGH);
        RuleListing rule = attempt.placeInRule().orElseThrow();
        assertThat(rule.doomName()).isEqualTo("P_NewChaseDir");
        assertThat(rule.lines().get(rule.current()).text()).contains("diagonal");
    }

    @Test
    void foldingHidesNothing() {
        Step check = first(Scenes.duel(), step -> step.topic() == Routine.CHECK_POSITION);
        assertThat(check.rows()).hasSizeLessThan(check.children().size());
        assertThat(check.rows().get(0).text()).matches("\\d cells? searched for things.*");
        assertThat(check.rows().stream()
                        .flatMap(row -> row instanceof Fold fold ? fold.steps().stream() : Stream.of(row)))
                .containsExactlyElementsOf(check.children());
    }

    @Test
    void soundsAreMarkedAsWakingNobody() {
        assertThat(first(Scenes.duel(), step -> step.topic() == Fact.SOUND_PLAYED)
                        .text())
                .endsWith("which wakes nobody.");
    }

    @Test
    void theDrawsOfEachTicJoinUpIntoOneStream() {
        var run = new Run(Scenes.duel(), Inputs.NONE);
        List<Draw> draws = IntStream.rangeClosed(1, 60)
                .boxed()
                .flatMap(tic -> TicStory.of(run, tic).draws().stream())
                .toList();
        assertThat(draws)
                .extracting(Draw::index)
                .containsExactlyElementsOf(IntStream.rangeClosed(1, run.worldAt(60).randomIndex)
                        .boxed()
                        .toList());
        assertThat(draws.get(0)).extracting(Draw::mobj, Draw::routine).containsExactly(0, "P_SpawnMobj");
        assertThat(draws).anyMatch(draw -> draw.mobj() == 2 && draw.routine().equals("A_Look"));
    }

    private enum Novelty implements Topic {
        SMELLS_FOOD;

        @Override
        public List<Operand> operands() {
            return Operand.listOf("mobj meal, length howFar");
        }
    }

    private record Sniff() implements Change {
        @Override
        public void apply(World world) {
            world.probe.test(Novelty.SMELLS_FOOD, false, 2, Fixed.of(40));
        }

        @Override
        public String describe(World world) {
            return "Sniff";
        }
    }

    @Test
    void aTopicWithNoWordingStillReads() {
        var session = new Session(Scenes.duel());
        session.seek(3);
        session.edit(new Sniff());
        assertThat(TicStory.of(session.run(), 3).turns().stream()
                        .flatMap(Step::all)
                        .map(Step::text))
                .contains("Smells food (zombieman 2, how far 40): no.");
    }
}
