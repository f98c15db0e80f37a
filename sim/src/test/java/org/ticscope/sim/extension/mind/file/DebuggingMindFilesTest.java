package org.ticscope.sim.extension.mind.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.GiveKindMind;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenarios;

class DebuggingMindFilesTest {
    private static final String SHY = """
            reactive selector
              while health < 15
                attack player
              if tic > 2
                wait 2
              wait forever
            """;

    @TempDir
    Path folder;

    @Test
    void eachNodeIsToldWithItsValuesAndItsLine() {
        List<Step> steps = new Thinking(SHY)
                .steps(1).stream()
                        .filter(step -> step.topic() instanceof NodeTopic)
                        .toList();
        assertThat(steps.subList(1, 3))
                .extracting(step -> step.operand("line") + " " + step.text())
                .containsExactly(
                        "2 “while health < 15” fails: health, 20, is not less than 15.",
                        "2 Health, 20, is not less than 15.");
    }

    @Test
    void aTreeBlamesTheConditionThatFailed() {
        assertThat(new Thinking(SHY).ask(Question.ATTACK, 1))
                .contains("at line 3", "Line 2: “while health < 15” fails: health, 20, is not less than 15.");
    }

    @Test
    void aPlainSelectorIsBlamedForNotLookingBack() {
        assertThat(new Thinking("selector\n if tic > 1\n  attack player\n wait forever").ask(Question.ATTACK, 5))
                .contains("went straight to line 4", "did not ask line 2", "reactive");
    }

    @Test
    void aMachineNamesItsStateAndTheTransitionThatDidNotHold() {
        var run = new Thinking(
                "machine\n state start\n  after 1 -> idle\n state idle\n  when distance-to(player) < 64 -> fight\n state fight\n  attack player");
        assertThat(run.ask(Question.ATTACK, 5))
                .contains(
                        "in the state idle, and not fight",
                        "distance-to(player), 384, is not less than 64",
                        "changed state in tic 2");
    }

    @Test
    void utilityNamesTheOptionThatOutscoredIt() {
        var run = new Thinking(
                "utility\n option fight\n  consider health from 0 to 100\n  attack player\n option walk weight 0.5\n  go-to 'a'");
        assertThat(run.ask(Question.ATTACK, 2)).contains("fight scored 0.2, and walk 0.5", "line 3", "its input, 20,");
        assertThat(run.ask(Question.DIRECTION, 2)).contains("on its way", "Line 6", "walk scored 0.5");
    }

    @Test
    void aPlannerNamesTheFactThatItLacks() {
        var run = new Thinking(
                "planner\n fact near = can-reach(player)\n fact hit\n goal hit\n action strike\n  needs near\n  gives hit\n  attack player");
        assertThat(run.ask(Question.ATTACK, 2)).contains("had no plan", "line 2", "out of reach", "goal hit");
    }

    @Test
    void anAttackIsToldWithWhatLedToIt() {
        var run = new Thinking("while sees(player)\n attack player");
        assertThat(run.ask(Question.ATTACK, 3)).contains("It did attack in tic 1", "at line 2", "Line 1");
        assertThat(run.ask(Question.TARGET, 3)).contains("named the victim in tic 1");
        assertThat(run.ask(Question.WAKE, 3)).contains("never sleeps", "Line 1");
        assertThat(new Thinking("stop").ask(Question.ATTACK, 3)).isEqualTo("No line of t.mind attacks.");
    }

    @ParameterizedTest
    @CsvSource({
        "5, wait 2, STARTS, 3",
        "5, wait 2, SUCCEEDS, 5",
        "4, if tic > 2, SUCCEEDS, 3",
        "4, if tic > 2, FAILS, 1",
        "6, wait forever, INTERRUPTED, 3",
        "1, wait 2, STARTS, 3"
    })
    void aBreakpointFollowsItsNodeAndIsSaved(int line, String text, OnMindNode.When when, int tic) {
        Session session = new Thinking(SHY).session;
        session.setNotes(Notes.NONE.plus(
                Breakpoint.on(new OnMindNode("t.mind", line, text, when, Thinking.MOBJ), session.world())));
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), folder.resolve("a.ticscope"));
        Session opened = InvestigationFile.open(folder.resolve("a.ticscope")).resume();
        for (int i = 0; i < 9 && opened.hit() == null; i++) {
            opened.advance();
        }
        assertThat(opened.cursor().tic()).isEqualTo(tic);
        assertThat(opened.frame().recording().event(opened.cursor().step()).topic())
                .isInstanceOf(NodeTopic.class);
    }

    @Property(tries = 12, seed = "12")
    void seekingEqualsPlayingStraightThroughAcrossEditsAndBranches(@ForAll long seed) {
        var random = new Random(seed);
        Game game = GameLoader.open(Scenarios.builtIn("guard-post"));
        var session = new Session(game);
        List<String> forms = List.of("tree", "machine", "utility", "planner");
        for (int i = 0; i < 24; i++) {
            if (i % 8 == 0) {
                String text = Thinking.example("guard-" + forms.get(random.nextInt(forms.size())) + ".mind");
                session.edit(new SetMind(new MindSource(
                        "g.mind", text + "remember luck = 0\nrandom selector\n set luck = luck + random\n wait 3")));
                session.edit(new GiveKindMind(MobjType.TROOP, "g.mind"));
                session.seek(session.cursor().ticsDone() + random.nextInt(250));
            }
            Scenes.fiddle(session, random);
            session.seek(session.cursor().ticsDone());
            World straight = new Run(game, session.run().inputs())
                    .worldAt(session.cursor().tic());
            assertThat(stateOf(session.world())).isEqualTo(stateOf(straight));
        }
    }

    private static List<Object> stateOf(World world) {
        List<Object> all = new ArrayList<>();
        world.level
                .thinkers
                .mobjs()
                .forEach(mobj -> all.add(List.of(mobj.x, mobj.y, mobj.health, mobj.state.number(), mobj.tics)));
        for (int mobj : Minds.in(world).seats().keySet()) {
            MindFile file = MindFile.of(world, mobj).orElseThrow();
            MindState state = file.stateOf(world, mobj);
            file.nodes()
                    .forEach(node -> all.add(List.of(state.status(node), state.visitedAt(node), node.progress(state))));
            IntStream.range(0, file.remembered().size()).forEach(place -> all.add(state.remembered(place)));
        }
        return all;
    }
}
