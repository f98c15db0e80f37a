package org.ticscope.lessons.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Task;

class HandedInMindTest {
    @Test
    void aMindFileIsMarkedFromASubmissionWithNoLeaveToRunCode(@TempDir Path folder) {
        Course course = Course.builtIn();
        Lesson lesson = course.require("22");
        Work work = Work.none(lesson);
        for (Page page : Playthrough.of(lesson, "ann").pages()) {
            if (page.question() instanceof Task task) {
                work = work.withAttempt(page.step().id(), task.solution().orElseThrow());
            }
        }
        Path file = folder.resolve("ann.submission");
        Submission.of("ann", List.of(work)).save(file);
        assertThat(file).content().contains("repeat 2");
        assertThat(new Grader(course).mark("ann", Submission.read(file)).total())
                .isEqualTo(5);
    }
}
