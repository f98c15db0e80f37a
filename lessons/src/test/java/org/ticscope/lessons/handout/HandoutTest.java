package org.ticscope.lessons.handout;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Playthrough;

class HandoutTest {
    private static String handout(Lesson lesson, boolean answers) {
        return Handout.of(
                Playthrough.of(lesson, ""),
                Samples.course().glossary(),
                stage -> "<svg>" + stage.moment().cursor() + "</svg>",
                answers);
    }

    @Test
    void itHasFiguresQuestionsAndTermsButAnswersOnlyOnRequest() {
        assertThat(handout(Samples.lesson(), false))
                .contains("<figure><svg>tic 0</svg>", "How far away is it?", "<dt>sentry</dt>")
                .doesNotContain("268", "It woke at");
        assertThat(handout(Samples.lesson(), true)).contains("268 units", "It woke at");
    }

    @Test
    void textStaysText() {
        String html = handout(
                Samples.withStep(
                        "## <i>Title</i>",
                        "<script>alert(1)</script>",
                        "",
                        "A <img src=x onerror=y> [link](javascript:alert(1)) <javascript:z>",
                        "![p](https://example.org/p.png) [ok](https://example.org/\"q)"),
                false);
        assertThat(html)
                .contains("&lt;script&gt;", "&lt;i&gt;Title", "<a href=\"https://example.org/&quot;q\">")
                .doesNotContain("<script", "<img", "<i>", "href=\"javascript", "p.png");
    }
}
