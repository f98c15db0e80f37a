package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.lessons.format.Course;
import org.ticscope.sim.debug.future.Forecast.Fate;
import org.ticscope.sim.debug.future.Futures;

/** The grid that a page shows has the count that its text gives. */
class LessonFansTest {
    @ParameterizedTest
    @CsvSource({
        "04-state-machines, An interruption, flinches, FLINCHES",
        "09-pathfinding, Saved by luck?, escapes, ATTACKS",
        "10-attack-and-pain, The loaded die, passes, ATTACKS",
        "10-attack-and-pain, Ouch, flinches, FLINCHES",
        "10-attack-and-pain, Hit me and see, replies, ATTACKS"
    })
    void theFanAgreesWithThePage(String lesson, String title, String count, Fate fate) {
        for (String student : new String[] {"", "s1", "s2", "s3"}) {
            Page page = Playthrough.of(Course.builtIn().require(lesson), student).pages().stream()
                    .filter(each -> each.step().title().equals(title))
                    .findFirst()
                    .orElseThrow();
            assertThat(page.stage().view().showsOverlay(Futures.OVERLAY))
                    .as("before the answer")
                    .isFalse();
            Presentation shown = ((Prediction) page.question()).outcome();
            var futures = new Futures(shown.sessionAt(shown.moment().cursor()).frame(), shown.view());
            double found = futures.fan(0, futures.plan().runs(), () -> true).stream()
                    .flatMap(run -> run.outcomeFor(futures.plan().watched()).stream())
                    .filter(outcome -> outcome.fate() == fate)
                    .count();
            assertThat(found).isEqualTo(shown.variables().get(count));
        }
    }
}
