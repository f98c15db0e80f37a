package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.format.EarlierEditions;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.Work;

class LessonsCommandTest {
    @TempDir
    Path folder;

    /** Both outputs of a command that must end with this status. */
    static String lessons(int status, Object... arguments) {
        var output = new ByteArrayOutputStream();
        int found = Cli.run(
                Stream.concat(Stream.of("lessons"), Arrays.stream(arguments).map(Object::toString))
                        .toArray(String[]::new),
                output,
                output);
        assertThat(found).as(output::toString).isEqualTo(status);
        return output.toString(StandardCharsets.UTF_8);
    }

    @Test
    void theBuiltInCourseIsListedAndPassesWithTheRealOverlays() {
        int count = Course.builtIn().lessons().size();
        assertThat(lessons(Cli.OK, "list").lines()).hasSize(count);
        assertThat(lessons(Cli.OK, "check").lines()).hasSize(count).allMatch(line -> line.startsWith("ok "));
        assertThat(lessons(Cli.OK, "words")).contains("event woke: mobj, target", "edit set-movement MOBJ");
    }

    @Test
    void aLecturerStartsChecksAndExportsACourse() throws IOException {
        Path course = folder.resolve("mine");
        lessons(Cli.OK, "new", course);
        assertThat(lessons(Cli.BAD_INPUT, "new", course)).contains("exists already");
        assertThat(lessons(Cli.OK, "check", course, "--ids", 20, "--answers")).contains("Its first shot: ");
        lessons(Cli.OK, "export", course, "-o", folder.resolve("theirs"));
        assertThat(lessons(Cli.OK, "check", folder.resolve("theirs"))).contains("no model solutions");

        Path file = course.resolve("01-my-lesson.md");
        Files.writeString(
                file, Files.readString(file).replace("move player to beyond", "move player to point(60, 32)"));
        assertThat(lessons(Cli.CHECK_FAILED, "check", course))
                .containsPattern("01-my-lesson.md:\\d+: the model solution fails");
        Files.writeString(file, Files.readString(file).replace("overlays sight", "setting search.nodes rank"));
        assertThat(lessons(Cli.CHECK_FAILED, "check", course))
                .containsPattern("01-my-lesson.md:\\d+.*search.nodes is a whole number or all, not 'rank'");
        lessons(Cli.BAD_INPUT, "check", folder.resolve("nowhere"));
    }

    @Test
    void gradeMarksWhatItCanAndReportsTheRest() throws IOException {
        Work work = Work.none(EarlierEditions.released().get(0)).withAnswer("behind-its-back", "3");
        Submission.of("s1", List.of(work)).save(folder.resolve("s1.submission"));
        Files.writeString(folder.resolve("s2.submission"), "my homework");
        Path csv = folder.resolve("marks.csv");
        assertThat(lessons(Cli.OK, "grade", folder, "--csv", csv)).contains("s2.submission: line 1");
        assertThat(Files.readAllLines(csv))
                .hasSize(3)
                .anyMatch(row -> row.startsWith("s1.submission,s1,marked,1,128,"))
                .anyMatch(row -> row.startsWith("s2.submission,,unreadable,,"));
    }

    @Test
    void aHandoutsFiguresEscapeTheirLabels() throws IOException {
        Path file = CourseFiles.writeStarter(folder);
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("select guard", "point at guard saying <script>x</script>")
                        .replace("scenario 1", "scenario 1\ntitle </svg><script>"));
        assertThat(lessons(Cli.OK, "handout", file))
                .contains("<figure><svg", "&#60;script&#62;x")
                .doesNotContain("<script");
    }
}
