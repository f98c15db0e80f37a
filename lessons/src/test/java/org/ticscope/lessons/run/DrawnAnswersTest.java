package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.handout.Handout;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;

class DrawnAnswersTest {
    private static final String WAKE =
            "```do\nset guard.angle = west\nset \"zombieman\".missile-state = \"S_NULL\"\n```";

    private static Lesson asking(String... lines) {
        return Samples.withStep(
                WAKE, "```predict", "ask What?", String.join("\n", lines), "reason It is {answer}.", "```");
    }

    private static Prediction prediction(String... lines) {
        assertThat(Samples.mistakes(asking(lines))).isEmpty();
        return (Prediction) Playthrough.of(asking(lines), "").pages().get(0).question();
    }

    @Test
    void aSketchMustFollowTheWholePathInOrder() {
        var corner = new SketchedPath(List.of(new Position(0, 0), new Position(400, 0), new Position(400, 400)), 64);
        assertThat(List.of("400 0 400 400", "0 0 200 50 440 -30 380 420")).allMatch(corner::accepts);
        assertThat(List.of("400 400", "400 0", "400 0 400 500", "400 0 400 400 400 0 400 400", "0 0"))
                .noneMatch(corner::accepts);
        assertThat(corner.comparedWith("400 0 400 500")).contains("100 map units");
    }

    @Test
    void aPathIsFoundByPlaying() {
        Prediction prediction = prediction("run 100", "path guard");
        assertThat(prediction.isRight(prediction.drawn().orElseThrow().truth())).isTrue();
        assertThat(prediction.isRight("300 96")).isFalse();
        for (String bad : List.of("", "1", "a b", "99999 0", "1 1 ".repeat(501))) {
            assertThatThrownBy(() -> prediction.read(bad)).isInstanceOf(BadInputException.class);
        }
        assertThat(Samples.mistakes(asking("run 100", "path player")))
                .singleElement()
                .asString()
                .contains("no path to sketch");
    }

    @Test
    void paintOnADoorwayIsNotMarked() {
        var rooms = new PaintedRooms(Set.of(0, 2, 4), Set.of(0, 2), 0);
        assertThat(List.of("0 2", "2 1 0")).allMatch(rooms::accepts);
        assertThat(List.of("none", "0", "0 2 4")).noneMatch(rooms::accepts);
        assertThat(rooms.comparedWith("0 4")).isEqualTo("You found 1 of 2 rooms, and painted 1 too many.");
        assertThat(new PaintedRooms(Set.of(0, 2, 4), Set.of(0, 2), 1).accepts("0"))
                .isTrue();
    }

    @Test
    void aTimelineTakesTicsNearTheAnswer() {
        Prediction prediction = prediction("run 35", "timeline first(woke) within 3");
        int tic = (int) Values.number(prediction.answer());
        assertThat(prediction.span()).contains(new TicSpan(0, 70));
        assertThat(prediction.isRight("" + (tic + 3))).isTrue();
        assertThat(prediction.isRight("" + (tic + 4))).isFalse();
        assertThat(Samples.mistakes(asking("run 35", "timeline tic over 20")))
                .singleElement()
                .asString()
                .contains("not on the timeline");
        assertThat(Handout.of(
                        Playthrough.of(asking("run 35", "timeline tic"), ""), Glossary.builtIn(), stage -> "", true))
                .contains("mark the tic on this line", "Within 5 tics counts as right.", "tic 35");
    }

    @Test
    void aGaugeCountsInTheRunThatItIsShown() {
        Presentation stage = Playthrough.of(
                        Samples.withStep(
                                "```do", "set guard.angle = west", "watch count(woke) as Awake", "```", "Text."),
                        "")
                .pages()
                .get(0)
                .stage();
        Presentation.Gauge gauge = stage.gauges().get(0);
        Inputs turned = stage.moment().run().inputs();
        assertThat(stage.read(gauge, turned, Cursor.START)).isEqualTo("0");
        assertThat(stage.read(gauge, turned, Cursor.after(35))).isEqualTo("1");
        assertThat(stage.read(gauge, Inputs.NONE, Cursor.after(35))).isEqualTo("0");
    }
}
