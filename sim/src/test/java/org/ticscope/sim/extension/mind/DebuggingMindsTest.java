package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Odds;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

/** The debugger's own tools, on monsters that have minds. */
class DebuggingMindsTest {
    private static final int FOE = 2;

    /** In each tic it attacks one time in four, and otherwise faces the player. */
    private static final Map<String, String> GAMBLERS = Map.of(
            "gambler.mind",
            "version 1\nselector\n  while random < 0.25\n    attack player\n  face player\n",
            "Gambler.java",
            java("if (me.random() < 0.25) me.attack(me.player());\nelse me.face(me.player().position());"));

    /** The body starts on line 3. */
    private static String java(String body) {
        return "import org.ticscope.mind.*;\nclass Foe implements Mind { public void think(Self me) {\n" + body
                + "\n} }";
    }

    private static MindSource allowed(String name, String text) {
        var source = new MindSource(name, text);
        source.design().allow();
        return source;
    }

    private static Session session(String name, String text, String... statements) {
        var session = new Session(GameLoader.open(Scenario.sketch("@....z\n.#####\n......", statements)));
        session.edit(new SetMind(allowed(name, text)));
        session.edit(new GiveMind(FOE, name));
        return session;
    }

    private static Answer ask(Question question, Session session, int tic) {
        return question.ask(session.run(), Cursor.after(tic), FOE);
    }

    private static List<Integer> outline(Run run, int tic) {
        World world = run.worldAt(tic);
        Mobj foe = world.level.mobj(FOE);
        return List.of(
                foe.x,
                foe.angle,
                foe.state.number(),
                world.players[0].health,
                world.randomIndex,
                world.extensions.randomIndex);
    }

    @Test
    void aProgramIsAnsweredForByItsCallsAndTheirLines() {
        Session session = session(
                "Foe.java",
                java(
                        "me.hears(me.player());\nif (me.sees(me.player()))\nme.attack(me.player());\nelse\nme.goTo(me.place(\"@\"));"),
                "player invulnerable",
                "script wait 20, face south, run 30, face east, run 20");

        Answer attacking = ask(Question.ATTACK, session, 3);
        assertThat(attacking.cause()).isEqualTo(Cause.ATTACKED);
        assertThat(attacking.text()).contains("tic 1", "Line 5: attacks the player", "Line 4: sees the player");

        Answer hidden = ask(Question.ATTACK, session, 80);
        assertThat(hidden.text())
                .contains(
                        "did not call attack in tic 80",
                        "Line 4: does not see the player. That is the first answer to differ",
                        "Line 3",
                        "Line 7: goes to");
        assertThat(session.record(80).operand(hidden.link().step(), "line")).isEqualTo(4);
        assertThat(ask(Question.DIRECTION, session, 80).text()).contains("on its way", "Line 7");
        assertThat(ask(Question.TARGET, session, 80).text()).contains("Line 5");
        assertThat(ask(Question.WAKE, session, 80).text()).contains("Line 3: does not hear");
    }

    @Test
    void aRefusedAttackIsToldWithItsReason() {
        assertThat(ask(Question.ATTACK, session("Foe.java", java("me.attack(me);")), 2)
                        .text())
                .contains("refused", "Line 3", "that is itself");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gambler.mind", "Gambler.java"})
    void oddsSplitAMindsOwnChance(String name) {
        Odds odds = Odds.of(session(name, GAMBLERS.get(name)).run(), Cursor.after(1), FOE)
                .orElseThrow();

        assertThat(odds.outcomes()).hasSize(2);
        assertThat(odds.outcomes().get(0).text()).containsIgnoringCase("face");
        assertThat(odds.outcomes().get(1).text()).containsIgnoringCase("attack");
        assertThat(odds.outcomes().get(1).count()).isBetween(48, 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gambler.mind", "Gambler.java"})
    void aBranchPartsAtTheMindsOwnTurnAndBothAreSaved(String name, @TempDir Path folder) {
        Session session = session(name, GAMBLERS.get(name), "player health 1000");
        session.seek(120);
        Run first = session.run();
        session.seek(30);
        session.edit(new SetRandomIndex(session.world().randomIndex, 200));
        session.seek(120);

        Difference difference =
                Difference.first(session.run(), first, 31, 120, Progress.NONE).orElseThrow();
        assertThat(difference.thinker()).isEqualTo(FOE);

        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), folder.resolve("both.ticscope"));
        Investigation opened = InvestigationFile.open(folder.resolve("both.ticscope"));
        assertThat(opened.branches()).hasSize(2);
        assertThat(outline(opened.run(), 120))
                .isEqualTo(outline(session.run(), 120))
                .isNotEqualTo(outline(first, 120));
    }

    @Test
    void aRevisedRunKeepsLaterEditsAndDrivingAndPlaysAsIfItHadAlwaysBeenSo() {
        Session session = session("foe.mind", "version 1\nstop\n");
        session.seek(10);
        session.edit(new SetRandomIndex(9, 9));
        session.advance(new TicCommand(25, 0, 0, 0));
        session.seek(90);
        Inputs before = session.run().inputs();
        List<Integer> idle = outline(session.run(), 90);
        var revised = new SetMind(new MindSource("foe.mind", "version 1\ngo-to player\n"));

        assertThatThrownBy(() ->
                        session.revise(new SetMind(new MindSource("foe.mind", "nonsense")), SetMind.class::isInstance))
                .isInstanceOf(BadInputException.class);
        assertThat(session.run().inputs()).isEqualTo(before);
        session.revise(revised, SetMind.class::isInstance);
        session.seek(90);

        Inputs after = session.run().inputs();
        assertThat(after.edits().get(0).change()).isEqualTo(revised);
        assertThat(after.edits().subList(1, 3)).isEqualTo(before.edits().subList(1, 3));
        assertThat(after.takeover()).isNotNull().isEqualTo(before.takeover());
        assertThat(outline(session.run(), 90))
                .isEqualTo(outline(new Run(session.game(), after), 90))
                .isNotEqualTo(idle);
    }

    @Test
    void aLessonsSetUpIsNotRevisedButFollowed() {
        Session session = session("foe.mind", "version 1\nstop\n");
        session.keepAsSetUp(2);
        List<Edit> setUp = session.branch().edits();

        for (String words : List.of("first", "second")) {
            session.revise(
                    new SetMind(new MindSource("foe.mind", "version 1\nnote \"" + words + "\"\n")),
                    SetMind.class::isInstance);
        }
        session.seek(1);

        assertThat(session.branch().edits()).hasSize(3).startsWith(setUp.toArray(Edit[]::new));
        assertThat(Minds.in(session.world()).log().lines())
                .extracting(MindLog.Line::text)
                .containsOnly("second");
    }

    @Test
    void aScenariosOwnMindIsRevisedByAnEditAtTheStart() {
        var session = new Session(GameLoader.open(
                Scenario.sketch("@.z", "z = imp mind own", "mind own", "version 1", "note \"old\"", "end")));
        session.seek(5);

        session.revise(new SetMind(new MindSource("own.mind", "version 1\nnote \"new\"\n")), SetMind.class::isInstance);
        session.seek(5);

        assertThat(Minds.in(session.world()).log().lines())
                .extracting(MindLog.Line::text)
                .containsOnly("new");
    }
}
