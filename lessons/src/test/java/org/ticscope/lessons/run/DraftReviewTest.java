package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.LessonDraft;
import org.ticscope.sim.text.Mistake;

class DraftReviewTest {
    @Test
    void aFirstDraftsMistakesComeAllAtOnceWithSuggestions() {
        LessonDraft draft = LessonDraft.of(
                null,
                LessonDraft.starter()
                        .replace("minutes:", "minuts:")
                        .replace("select guard", "selct guard")
                        .replace("overlays sight", "overlays sihgt")
                        .replace("distance(guard,", "distanse(guard,")
                        .replace("to beyond", "to point(40, 32)")
                        .replace("[[map units]]", "[[map unts]]")
                        .replace("guard.angle", "guard.angel")
                        .replace("set guard.angel = west", "set guard.angel = west\nset guard.angle = west")
                        .replace("[[reaction time]]", "[[reacton time]]"));
        LessonChecker.Review review = LessonChecker.review(
                draft.lesson(), "", new LinkCheck(Glossary.builtIn(), List.of("sight"), List.of()));

        assertThat(draft.mistakes())
                .singleElement()
                .extracting(Mistake::reason)
                .asString()
                .contains("did you mean minutes");
        assertThat(review.pages()).hasSize(2);
        assertThat(review.mistakes())
                .extracting(Mistake::reason)
                .zipSatisfy(
                        List.of(
                                "solution fails",
                                "mean select",
                                "mean sight",
                                "mean distance",
                                "'map unts': did you mean map unit",
                                "mean angle",
                                "mean reaction time"),
                        (reason, words) -> assertThat(reason).contains(words));
    }

    @Test
    void aFractionReachesBelowTheLine() {
        assertThat(Typeset.of("\\frac{1}{x}").depth())
                .isGreaterThan(Typeset.of("x").depth());
    }

    @ParameterizedTest
    @CsvSource({"\\frc{1}{2}, did you mean frac", "\\includegraphics{a.png}, cannot use", "\\frac{1}{2, do not pair up"
    })
    void aBadFormulaIsRefused(String source, String words) {
        assertThatThrownBy(() -> Typeset.of(source)).hasMessageContaining(words);
    }
}
