package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.EarlierEditions;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

/** Answers to the built-in course, as students type and click them. */
class RightAnswersTest {
    private static final Course COURSE = Course.builtIn();
    private static final Map<String, Playthrough> PLAYED = new HashMap<>();

    private static Page page(String lesson, String title) {
        return page(COURSE.require(lesson), title);
    }

    /** From the course of 1.0.0, whose submissions are still marked. */
    private static Prediction asReleased(String lesson, String title) {
        Lesson released = EarlierEditions.released().stream()
                .filter(each -> each.id().equals(lesson))
                .findFirst()
                .orElseThrow();
        return (Prediction) page(released, title).question();
    }

    private static Page page(Lesson lesson, String title) {
        return PLAYED.computeIfAbsent(lesson.checksum(), key -> Playthrough.of(lesson, "")).pages().stream()
                .filter(page -> page.step().title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static Prediction prediction(String lesson, String title) {
        return (Prediction) page(lesson, title).question();
    }

    private static void assertUnreadable(Prediction prediction, String... responses) {
        for (String response : responses) {
            assertThatThrownBy(() -> prediction.read(response), response).isInstanceOf(BadInputException.class);
        }
    }

    private static boolean passes(Page page, Change... changes) {
        return judged(page, changes).passed();
    }

    private static Verdict judged(Page page, Change... changes) {
        List<Edit> edits = Stream.of(changes)
                .map(change -> new Edit(0, Edit.AFTER_TIC, change, "an edit"))
                .toList();
        return ((Task) page.question()).judge(new Inputs(edits, null));
    }

    private static Change typed(Page page, int permit, String text) {
        World world = page.stage().moment().world();
        return ((Task) page.question()).permits().get(permit).changeTo(text, world);
    }

    @Test
    void hexNeedsNoPrefixWhereItIsInvited() {
        Prediction stored = asReleased("02-numbers", "Sixteen and sixteen");
        assertThat(List.of("00654000", "654000", "0065 4000", "0X0065_4000", "$654000", "654000h", "#654000"))
                .allMatch(stored::isRight);
        assertThat(List.of("6635520", "6,635,520", "6.635.520", "6 635 520", "6'635'520", "６６３５５２０"))
                .allMatch(stored::isRight);
        assertThat(List.of("00654001", "6540", "101.25", "0x6635520", "6A4000")).noneMatch(stored::isRight);
        assertThat(stored.reasonAgainst("00652500").markdown()).contains("not written in decimal digits");
        assertThat(asReleased("05-class-and-instance", "A word of switches").isRight("440006"))
                .isTrue();
    }

    @Test
    void elsewhereDigitsAreDecimal() {
        Prediction rough = prediction("02-numbers", "No square roots");
        assertThat(List.of("150", "0x96", "150.000")).allMatch(rough::isRight);
        assertThat(List.of("96", "150,000", "-150")).noneMatch(rough::isRight);
    }

    @Test
    void aNumberMayBringItsOwnUnitButNoOther() {
        Prediction rough = asReleased("02-numbers", "No square roots");
        assertThat(List.of("150 units", "150 map units.", "= 150", "about 150", "~150units"))
                .allMatch(rough::isRight);
        assertUnreadable(rough, "150 tics", "not 150", "150 or 134", "100-200", "120+30", "15⁰", "", "1".repeat(5000));
        assertThat(rough.withUnit("150 units")).isEqualTo("150 units");
        assertThat(List.of("14,5", "14,500", "29/2", "14 1/2", "14½", "14.5 units/tic", "14.5 units a tic"))
                .allMatch(asReleased("02-numbers", "Multiplying")::isRight);
        assertThat(List.of("71°", "71 deg", "70,6 degrees"))
                .allMatch(asReleased("02-numbers", "Which way are you?")::isRight);
        Prediction delay = asReleased("07-hearing", "The speed of sound");
        assertThat(List.of("none", "Zero", "0 ticks", "zero tics")).allMatch(delay::isRight);
        assertThat(delay.isRight("one")).isFalse();
        assertUnreadable(delay, "0 seconds");
    }

    @Test
    void aStateGoesByTheNameThatTheLessonUses() {
        Page gun = page("04-state-machines", "Build a machine gun");
        assertThat(List.of("ATK2", "atk 2", "POSS_ATK2", "\"S_POSS_ATK2\"", "185"))
                .allMatch(name -> passes(gun, typed(gun, 1, name)));
        assertThat(passes(gun, typed(gun, 1, "RUN1"))).isFalse();
        assertThatThrownBy(() -> typed(gun, 1, "ATK4")).hasMessageContaining("no state called \"ATK4\"");
        Page stop = page("04-state-machines", "Teach it to stop");
        assertThat(List.of("CPosRefire", "A_CPosRefire()", "cpos refire"))
                .allMatch(name -> passes(stop, typed(stop, 1, "ATK2"), typed(stop, 2, name)));
    }

    @Test
    void theFloorOfARoomStandsForItsOnlyMonster() {
        Prediction sleeper = asReleased("07-hearing", "Round the ring");
        assertThat(List.of("992 96", "850 240", "850 80", "1000 240", "928 160"))
                .allMatch(sleeper::isRight);
        assertThat(List.of("544 96", "480 240", "160 160", "928 480", "928 352", "700 240", "1200 96"))
                .noneMatch(sleeper::isRight);
        Prediction sealedOff = asReleased("01-first-look", "One shot");
        assertThat(sealedOff.isRight("864 224"))
                .as("a patch of the imp's floor")
                .isTrue();
        assertThat(sealedOff.isRight("736 416")).as("the door").isFalse();
    }

    @Test
    void theShotMustWakeTheImpAndNotTheSightOfThePlayer() {
        Page task = page("01-first-look", "Wake only the imp");
        assertThat(passes(task, new MoveMobj(1, Fixed.of(864), Fixed.of(224)))).isTrue();
        assertThat(judged(task, new MoveMobj(1, Fixed.of(992), Fixed.of(224))).reason())
                .contains("saw you before you fired");
    }

    @Test
    void westIsCalledNearestOnlyWhereItIs() {
        assertThat(prediction("01-first-look", "Its first step")
                        .reasonAgainst("west")
                        .markdown())
                .contains("diagonal")
                .doesNotContain("nearest");
    }

    @Test
    void hexensScriptLooksEverySeventyOneTics() {
        Prediction gate = prediction("15-scripting", "Hexen: the level gets a script");
        assertThat(gate.answer()).isEqualTo(143.0);
        assertThat(gate.isRight("tic 143")).isTrue();
        assertThat(gate.isRight("141")).isFalse();
        assertThat(gate.reasonAgainst("141").markdown()).contains("71 tics apart");
    }

    @Test
    void theFloorOfASharedRoomStandsForNobody() {
        Prediction shrinks = prediction("05-class-and-instance", "DeHackEd");
        assertThat(shrinks.isRight("288 224")).isTrue();
        assertThat(shrinks.isRight("288 300")).isFalse();
    }
}
