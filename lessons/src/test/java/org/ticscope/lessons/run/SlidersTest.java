package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Lesson;

class SlidersTest {
    private static Lesson doing(String... lines) {
        return Samples.withStep("```do", String.join("\n", lines), "```", "Text.");
    }

    @Test
    void theRestOfTheBlockIsDoneAgainAndClaimsAreNotHeldAgainstIt() {
        Lesson lesson = doing(
                "set guard.health = 7",
                "slider turned from 0 to 180 step 45 as Its angle",
                "slider share from 0 to 1 step 0.1 at 0.25 as Share",
                "set guard.angle = turned",
                "run 35",
                "expect not happens(woke)",
                "let awake = count(woke)",
                "watch guard.health + turned as Sum");
        assertThat(Samples.mistakes(lesson)).isEmpty();
        Presentation written = Playthrough.of(lesson, "").pages().get(0).stage();
        assertThat(written.variables()).containsEntry("awake", 0.0);

        Presentation moved = written.sliders().at(Map.of("turned", 170.0));
        assertThat(moved.variables())
                .containsEntry("turned", 180.0)
                .containsEntry("awake", 1.0)
                .containsEntry("share", 0.25);
        assertThat(moved.read(moved.gauges().get(0), moved.moment().world(), 35))
                .isEqualTo("187");
        assertThat(moved.sliders().at(Map.of("share", 0.31)).variables())
                .containsEntry("share", 0.3)
                .containsEntry("turned", 180.0);
        assertThat(moved.sliders().at(Map.of("turned", -5.0)).moment().run().inputs())
                .isEqualTo(written.moment().run().inputs());
    }

    @Test
    void theCheckRefusesASliderThatCannotWork() {
        Map.of(
                        "slider n from 5 to 5 as N",
                        "goes upwards",
                        "slider n from 0 to 5 step 0 as N",
                        "goes upwards",
                        "slider n from 0 to 5 at 6 as N",
                        "not between its ends",
                        "slider n from 0 to 5 as N\nslider n from 0 to 5 as N",
                        "already",
                        "slider n from 0 to 300 as N\nset random-index = n",
                        "255")
                .forEach((block, cause) -> assertThat(Samples.mistakes(doing(block)))
                        .singleElement()
                        .asString()
                        .contains(cause));
    }
}
