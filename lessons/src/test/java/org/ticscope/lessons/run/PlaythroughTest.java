package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.wad.TicCommand;

class PlaythroughTest {
    private static Prediction prediction(String student, int page) {
        return (Prediction)
                Playthrough.of(Samples.lesson(), student).pages().get(page).question();
    }

    private static Inputs edits(int tic, Change... changes) {
        return new Inputs(
                Arrays.stream(changes)
                        .map(change -> new Edit(tic, Edit.AFTER_TIC, change, "an edit"))
                        .toList(),
                null);
    }

    private static Change movePlayer(int x, int y) {
        return new MoveMobj(1, Fixed.of(x), Fixed.of(y));
    }

    @Test
    void anIdChoosesTheVariantWhateverItsCase() {
        assertThat(prediction("", 0).answer()).isEqualTo(268.0);
        assertThat(prediction("Ada ", 0).answer())
                .isEqualTo(prediction("ada", 0).answer())
                .isNotEqualTo(prediction("bob", 0).answer());
    }

    @Test
    void responsesAreJudgedAndGivenTheirReason() {
        Prediction far = prediction("", 0);
        assertThat(Stream.of("268", "268,4", "0x10C").allMatch(far::isRight)).isTrue();
        assertThat(far.isRight("269")).isFalse();
        assertThat(far.reasonAgainst("1,000").markdown()).isEqualTo("1000 is too far.");
        assertThat(far.reasonAgainst("2").markdown()).isEqualTo("It is 268.");
        assertThatThrownBy(() -> far.isRight("NaN")).isInstanceOf(BadInputException.class);
        assertThat(List.of(prediction("", 5).isRight("40 90"), prediction("", 5).isRight("300 96")))
                .containsExactly(true, false);
        Prediction wakes = prediction("", 3);
        assertThat(wakes.outcome()
                        .moment()
                        .run()
                        .record(wakes.deciding().tic())
                        .topic(wakes.deciding().step()))
                .isEqualTo(Fact.WOKE);
    }

    @Test
    void anUntimedEditCountsFromTheStartWheneverItWasMade() {
        assertThat(Samples.task(1)
                        .judge(edits(900, movePlayer(100, 96), movePlayer(600, 96)))
                        .passed())
                .isTrue();
        assertThat(Samples.task(1)
                        .judge(edits(0, new SetField(Subject.mobj(2), "angle", Angle.DEG_180)))
                        .passed())
                .isTrue();
        assertThat(Samples.task(1).judge(edits(0, movePlayer(100, 96))).reason())
                .isEqualTo("It slept.");
    }

    @Test
    void theOutcomeCannotBeEditedIn() {
        assertThat(Samples.task(2)
                        .judge(edits(0, new SetField(Subject.mobj(2), "target", 1)))
                        .refusal())
                .contains("does not count", "drive the player");
        assertThat(Samples.task(1).judge(edits(0, new MoveMobj(2, 0, 0))).refusal())
                .contains("does not count");
        assertThat(Samples.task(1)
                        .judge(edits(0, movePlayer(600, 96), new SetField(Subject.mobj(2), "angle", 0)))
                        .refusal())
                .contains("too many edits");
        assertThat(Samples.task(1).judge(edits(0, movePlayer(600, 400))).refusal())
                .contains("no room");
        assertThat(Samples.task(1)
                        .judge(Samples.task(2).solution().orElseThrow())
                        .refusal())
                .contains("Driving");
    }

    @Test
    void liveDrivingInASessionIsAnAttempt() {
        Page page = Playthrough.of(Samples.lesson(), "").pages().get(2);
        Session session = page.stage().sessionAt(Cursor.START);
        IntStream.range(0, 300)
                .forEach(tic -> session.advance(
                        new TicCommand(0, 0, tic == 0 ? Short.MIN_VALUE : 0, tic < 20 ? TicCommand.ATTACK : 0)));
        Task task = (Task) page.question();
        assertThat(task.judge(task.attemptIn(session.run())).passed()).isTrue();
        session.advance(new TicCommand(25, 0, 0, 0));
        assertThat(task.judge(task.attemptIn(session.run())).refusal()).contains("301 tics");
    }

    @Test
    void eachCheckEarnsItsShareAndKeepsItsSetUpToItself() {
        Task task = Samples.task(6);
        Inputs tooQuick = edits(0, new SetTypeField(MobjType.named("zombieman").orElseThrow(), MobjField.SPEED, 25));
        Verdict verdict = task.judge(tooQuick);
        assertThat(verdict.score()).isEqualTo(0.5);
        assertThat(verdict.reason()).isEqualTo("Not too quick: Too quick.");
        Run replay = verdict.checks().get(0).replay().moment().run();
        assertThat(task.attemptIn(replay, replay, tooQuick).edits())
                .extracting(Edit::change)
                .containsExactly(tooQuick.edits().get(0).change());
    }

    @Test
    void aWhatIfLeavesOnlyItsVariables() {
        Page page = Playthrough.of(
                        Samples.withStep(
                                "```do",
                                "let woken = 0",
                                "what-if eighth from 0 to 7",
                                "set guard.angle = eighth * 45 + 10",
                                "run 30",
                                "let woken = woken + count(woke)",
                                "end",
                                "```",
                                "{woken} {tic} {guard.angle}"),
                        "")
                .pages()
                .get(0);
        assertThat(page.text().markdown()).isEqualTo("4 0 0");
    }

    @Test
    void checkRefusesWhatProvesNothing() {
        assertThat(Samples.mistakes(Samples.withStep("```predict", "ask ?", "number 3 + 4", "reason .", "```")))
                .singleElement()
                .asString()
                .contains("worked out from the simulation");
        String task =
                "```task\nask ?\nallow move player\ngoal %s\n  if-wrong No.\nsolution\nmove player to beyond\nend\n```";
        assertThat(Samples.mistakes(Samples.withStep(task.formatted("guard.alive"))))
                .singleElement()
                .asString()
                .contains("does nothing");
        assertThat(Samples.mistakes(Samples.withStep(task.formatted("not guard.alive"))))
                .singleElement()
                .asString()
                .contains("model solution fails: No.");
        assertThat(Samples.mistakes(Samples.withStep("```do", "overlays sighs", "```", "[[flibbertigibbet]]")))
                .hasSize(2);
    }

    @Test
    void endlessLessonsAreStopped() {
        assertThat(Samples.mistakes(Samples.withStep("```do", "run 10000", "run 10000", "```")))
                .singleElement()
                .asString()
                .contains("at most");
        assertThat(Samples.mistakes(Samples.withStep(
                        "```do",
                        "what-if a from 0 to 999",
                        "what-if b from 0 to 999",
                        "what-if c from 0 to 999",
                        "end",
                        "end",
                        "end",
                        "```")))
                .singleElement()
                .asString()
                .contains("more work");
    }
}
