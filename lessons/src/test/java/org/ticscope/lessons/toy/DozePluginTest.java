package org.ticscope.lessons.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Search;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Topics;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.scenario.Scenario;

/** The product knows nothing of the toy, and yet every part of the debugger works with it. */
@ExtendWith(WithToy.class)
class DozePluginTest {
    private static final int GUARD = 2;

    private static Session duel(String options) {
        return new Session(GameLoader.open(Scenario.sketch("@....z", "z = zombieman facing west " + options)));
    }

    private static int wakingTic(Session session) {
        session.seek(100);
        return session.branch().marks().ofKind(Mark.Kind.WOKE).get(0).tic();
    }

    @Test
    void itsScenarioWordGivesAMonsterItsBrain() {
        Session session = duel("dozes 50");
        session.seek(20);
        assertThat(Brain.conductIn(session.world(), GUARD).doing()).isEqualTo("dozing");
        assertThat(session.badge().reasons()).contains("monsters doze");
        assertThat(Fields.named(session.world(), Subject.mobj(GUARD), "doze").get(session.world(), Subject.mobj(GUARD)))
                .isEqualTo(30);
        assertThat(wakingTic(session)).isEqualTo(wakingTic(duel("")) + 50);
        assertThat(session.branch().marks().ofKind(Mark.Kind.NOTABLE))
                .singleElement()
                .matches(mark -> mark.tic() == 50 && mark.notable().label().equals("stirs"));
        assertThatThrownBy(() -> duel("dozes 0")).hasMessage("sketch:5:33: the tics must be from 1 to 1000, not 0");
    }

    @Test
    void itsEventIsWordedAndAnswersAQuestion() {
        Run run = duel("dozes 50").run();
        Answer answer = Question.ATTACK.ask(run, Cursor.after(20), GUARD);
        int left = 51 - answer.link().tic();
        assertThat(answer.text()).isEqualTo("It dozes on, zzz, with " + left + " tics left.");
        assertThat(TicStory.of(run, answer.link().tic())
                        .step(answer.link().step())
                        .text())
                .isEqualTo("Dozes on, zzz, with " + left + " tics left.");
        assertThat(Question.WAKE.ask(run, Cursor.after(70), GUARD).cause()).isEqualTo(Cause.WOKE_BY_SIGHT);
    }

    @Test
    void itsEditAndBreakpointSaveAndOpen(@TempDir Path folder) {
        Session session = duel("");
        session.edit(new DozePlugin.Lull(GUARD, 40));
        session.setNotes(Notes.NONE.plus(Breakpoint.on(new DozePlugin.OnStir(GUARD), session.world())));
        Path file = folder.resolve("toy.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);

        Session opened = InvestigationFile.open(file).resume();
        assertThat(file).content().contains("\"lull\"", "\"stir\"");
        assertThat(new Search(opened.run(), opened.notes().breakpoints()).next(Cursor.after(0), 100, Progress.NONE))
                .hasValueSatisfying(hit -> assertThat(hit.cursor().tic()).isEqualTo(40));
        assertThat(wakingTic(opened)).isEqualTo(wakingTic(duel("")) + 40);
    }

    @Test
    void aLessonCanAllowItsEditAndReadItsField() {
        Lesson lesson = Samples.withStep("""
                ```task
                ask Put the guard to sleep.
                allow lullaby guard
                goal guard.doze > 20
                  if-wrong It is not sleepy.
                solution
                  edit lull guard, 30
                end
                ```""");
        Page page = Playthrough.of(lesson, "").pages().get(0);
        var task = (Task) page.question();
        assertThat(Samples.mistakes(lesson)).isEmpty();
        assertThat(task.permits().get(0).describe(page.stage().moment().world()))
                .matches("sing .+ 2 to sleep");
        assertThat(task.allows(new Inputs(List.of(new Edit(0, Edit.AFTER_TIC, new DozePlugin.Lull(1, 30), "")), null)))
                .isFalse();
        assertThat(Topics.reference()).contains("toy-doze: mobj, tics");
    }
}
