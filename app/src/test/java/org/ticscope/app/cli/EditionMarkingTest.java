package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.sim.debug.save.SavedJson;

/** Marks stay as they were earned, whatever becomes of the course. */
class EditionMarkingTest {
    @TempDir
    Path folder;

    private MockClass group;
    private Path lesson;

    @BeforeEach
    void giveOutTheQuiz() throws IOException {
        group = new MockClass(folder, "01-quiz", "02-walker");
        lesson = group.course.resolve("01-quiz.md");
        LessonsCommandTest.lessons(Cli.OK, "export", group.course, "-o", folder.resolve("theirs"));
    }

    private String marks(byte[] submission, String lessons) throws IOException {
        return group.grade(Cli.OK, Files.write(folder.resolve("a.submission"), submission), "--lessons", lessons);
    }

    @Test
    void pointsWeightsAndHiddenChecksCountForTheChosenLessons() throws IOException {
        assertThat(Files.readString(folder.resolve("theirs/01-quiz.md")))
                .contains("It is tough")
                .doesNotContain("very tough");
        assertThat(marks(group.quiz("ada", true, 50), "1")).contains("4 of 10", "written answers");
        assertThat(marks(group.quiz("ada", true, 100), "1-2")).contains("10 of 20");
        assertThat(marks(group.quiz("ada", true, 100), "02-walker"))
                .contains("marked in part", "no work on the lessons");
        assertThat(group.grade(Cli.BAD_INPUT, folder.resolve("a.submission"), "--lessons", "1,9"))
                .contains("9: there is no such lesson");
    }

    @Test
    void retitlingRewordingAndRenamingChangeNoMark() throws IOException {
        byte[] work = group.quiz("ada", true, 100);
        Files.writeString(
                lesson,
                Files.readString(lesson)
                        .replace("## How far", "## The gap")
                        .replace(">= 100", ">= 500")
                        .replace("points 8", "points 80"));
        Files.move(lesson, lesson.resolveSibling("03-renamed.md"));
        assertThat(marks(work, "3")).contains("10 of 10", "earlier edition").doesNotContain("in part");
    }

    @Test
    void aPredictionThatVariesIsWorthAPointUnasked() throws IOException {
        Files.writeString(lesson, Files.readString(lesson).replace("points 2\n", ""));
        assertThat(marks(group.quiz("ada", true, 1), "1")).contains("1 of 9");
    }

    @Test
    void theFirstAnswerOutlivesARestartAndARetitling() throws IOException {
        SavedProgress notebook = SavedProgress.read(Files.writeString(
                folder.resolve("progress.json"),
                "{\"format\": \"ticscope-progress\", \"version\": 1, \"student\": \"ada\", \"entries\": []}"));
        Course course = Course.open(group.course);
        notebook = answering(notebook, course, "how-far", "1").forgetting(course, course.require("1"));
        String right = ((Prediction) Playthrough.of(course.require("1"), "ada")
                        .pages()
                        .get(0)
                        .question())
                .answerText();
        notebook = answering(notebook, course, "how-far", right);
        assertThat(marks(SavedJson.write(notebook.submission(course)), "1")).contains("0 of 10", "started again");

        Files.writeString(lesson, Files.readString(lesson).replace("## How far", "## The gap"));
        Course later = Course.open(group.course);
        notebook = answering(answering(notebook, later, "the-gap", right), later, "how-healthy", "20");
        assertThat(marks(SavedJson.write(notebook.submission(later)), "1")).contains("0 of 10");
    }

    private static SavedProgress answering(SavedProgress notebook, Course course, String step, String answer) {
        Lesson quiz = course.require("1");
        Prediction any = (Prediction) Playthrough.of(quiz, "ada").pages().get(0).question();
        return notebook.changing(course, quiz, "ada", entry -> Attempts.answering(entry, step, any, answer));
    }
}
