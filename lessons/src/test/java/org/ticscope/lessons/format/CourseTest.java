package org.ticscope.lessons.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.Playthrough;

class CourseTest {
    private static final String SAMPLE = Samples.text("sample.md");

    @TempDir
    Path folder;

    @Test
    void theVersionOneSampleStillPasses() {
        assertThat(Samples.mistakes(Samples.lesson())).isEmpty();
    }

    @Test
    void aNewerFormatIsRefusedBeforeItsUnknownKeys() {
        assertThatThrownBy(() -> Course.lessonOf("a.md", SAMPLE.replace("format: 1", "music: on\nformat: 3")))
                .hasMessageStartingWith("a.md:3: ")
                .hasMessageContaining("newer Ticscope");
    }

    @Test
    void anyEditorsFileReadsTheSame() throws IOException {
        for (byte[] bytes : List.of(
                ("\uFEFF" + SAMPLE.replace("\n", " \t\r\n")).getBytes(StandardCharsets.UTF_8),
                SAMPLE.replace(' ', '\u00A0').strip().getBytes(StandardCharsets.UTF_16))) {
            Lesson read = Course.open(Files.write(folder.resolve("sample.md"), bytes))
                    .lessons()
                    .get(0);
            assertThat(read.checksum()).isEqualTo(Samples.lesson().checksum());
            assertThat(LessonChecker.check(read, "ada", Glossary.builtIn(), name -> true)
                            .transcript())
                    .isEqualTo(LessonChecker.check(Samples.lesson(), "ada", Glossary.builtIn(), name -> true)
                            .transcript());
        }
    }

    @Test
    void mistakesNameTheirLine() {
        assertThat(Samples.mistakes(Course.lessonOf("a.md", SAMPLE.replace("thing zombieman", "thing zombyman"))))
                .singleElement()
                .asString()
                .startsWith("a.md:20:");
        assertThat(Samples.mistakes(Samples.withStep("Fine.", "{guard.helth}")))
                .singleElement()
                .asString()
                .startsWith("sample.md:30: ");
        assertThat(Samples.mistakes(Samples.withStep("```do", "run 1", "", "dance", "```")))
                .singleElement()
                .asString()
                .startsWith("sample.md:32: 'dance'");
        assertThatThrownBy(() -> Samples.withStep("```predict", "ask Why?", "number tic", "```"))
                .hasMessageStartingWith("sample.md:29: a wrong answer needs a reason");
    }

    @Test
    void oneBadFileLeavesTheOthers() throws IOException {
        Files.writeString(folder.resolve("1.md"), "Notes");
        Files.writeString(folder.resolve("2.md"), SAMPLE);
        Course course = Course.open(folder);
        assertThat(course.lessons()).extracting(Lesson::id).containsExactly("2");
        assertThat(course.mistakes()).singleElement().asString().contains("1.md:1: ");
        assertThat(course.glossary().find("Sentries")).isPresent();
    }

    @Test
    void aLessonReachesNothingOutsideItsFolder() throws IOException {
        assertThat(Samples.mistakes(Samples.withStep("[a](../notes.md) [b](file:notes.md) ![c](c.png)")))
                .hasSize(3);
        Path scenario = Files.writeString(folder.resolve("outside.scenario"), "scenario 1\nmap\n@\nend\n");
        assertThatThrownBy(() -> Samples.withStep("```scene other", "built-in " + scenario, "```"))
                .hasMessageContaining("the built-in scenarios are");
        Path course = Files.createDirectory(folder.resolve("course"));
        Assumptions.assumeFalse(
                System.getProperty("os.name").startsWith("Windows"), "making links needs special rights on Windows");
        Files.createSymbolicLink(course.resolve("link.md"), Files.writeString(folder.resolve("outside.md"), SAMPLE));
        assertThat(Course.open(course).lessons()).isEmpty();
        assertThat(Course.open(course).mistakes()).singleElement().asString().contains("this is a link");
    }

    @Test
    void theStudentsCopyHasNoSolutionsAndIsOtherwiseTheSame() {
        CourseFiles.export(Samples.course(), folder, false);
        Lesson exported = Course.open(folder).lessons().get(0);
        assertThat(String.join("\n", exported.lines())).doesNotContain("move player to", "fire 5", "speed = 12");
        assertThat(exported.checksum()).isEqualTo(Samples.lesson().checksum());
        assertThat(Samples.mistakes(exported)).isEmpty();
        assertThat(Playthrough.of(exported, "ada").parameters())
                .isEqualTo(Playthrough.of(Samples.lesson(), "ada").parameters());
        assertThatThrownBy(() -> CourseFiles.export(Samples.course(), folder, false))
                .hasMessageContaining("exists already");
    }
}
