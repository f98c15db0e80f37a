package org.ticscope.lessons.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.lessons.handout.Handout;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.Playthrough;

/** What a lesson takes from its folder, and courses in zips. */
class LessonFilesTest {
    private static final String LESSON = """
            ---
            format: 2
            ---
            # Posts
            ```scene yard
            file scenes/yard.scenario
            ```
            ## Look
            ![The plan](pictures/plan.png) has $`\\frac{a}{2}`$ and {sentry.health}.
            """;

    @TempDir
    Path temp;

    private Path folder;

    @BeforeEach
    void writeCourse() throws IOException {
        folder = temp.resolve("course");
        Files.createDirectories(folder.resolve("scenes"));
        Files.createDirectories(folder.resolve("pictures"));
        Files.writeString(folder.resolve("01-posts.md"), LESSON);
        Files.writeString(
                folder.resolve("scenes/yard.scenario"),
                "scenario 1\nmap\n  @..i.A\nend\nA = name post\ni = imp name sentry mind guard\nmind guard from guard.mind\n");
        Files.writeString(folder.resolve("guard.mind"), "version 1\ngo-to \"post\"\n");
        picture(folder.resolve("pictures/plan.png"), 8);
        picture(temp.resolve("outside.png"), 8);
    }

    private static void picture(Path file, int width) throws IOException {
        ImageIO.write(new BufferedImage(width, 4, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    }

    private static List<String> mistakesOf(Path place) {
        Course course = Course.open(place);
        return Stream.concat(
                        course.mistakes().stream(),
                        course.lessons().stream()
                                .flatMap(lesson ->
                                        LessonChecker.check(lesson, "", course.glossary(), name -> true)
                                                .mistakes()
                                                .stream()))
                .toList();
    }

    @Test
    void aHandoutHoldsThePictureTheFormulaAndTheScenesValue() {
        assertThat(mistakesOf(folder)).isEmpty();
        Course course = Course.open(folder);
        assertThat(Handout.of(Playthrough.of(course.lessons().get(0), ""), course.glossary(), stage -> "", false))
                .contains(
                        "<img alt=\"The plan\" src=\"data:image/png;base64,",
                        "<img alt=\"\\frac{a}{2}\" src=\"data:",
                        "and 60.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../outside.png",
                "pictures/../../outside.png",
                "/outside.png",
                "C:/outside.png",
                "file:outside.png"
            })
    void aPictureFromElsewhereIsRefused(String name) throws IOException {
        Files.writeString(folder.resolve("01-posts.md"), LESSON.replace("pictures/plan.png", name));
        assertThat(mistakesOf(folder))
                .singleElement()
                .asString()
                .contains("01-posts.md:9", "not in the lesson's own folder");
    }

    @Test
    void aLinkedFolderIsRefused() throws IOException {
        Files.createSymbolicLink(folder.resolve("up"), temp);
        Files.writeString(folder.resolve("01-posts.md"), LESSON.replace("pictures/plan.png", "up/outside.png"));
        assertThat(mistakesOf(folder)).singleElement().asString().contains("this is a link");
    }

    @Test
    void aVastPictureIsRefused() throws IOException {
        picture(folder.resolve("pictures/plan.png"), 5000);
        assertThat(mistakesOf(folder)).singleElement().asString().contains("4096 pixels");
    }

    @Test
    void aMistakeInAMindNamesItsOwnFileAndLine() throws IOException {
        Files.writeString(folder.resolve("guard.mind"), "version 1\n\ngo-too \"post\"\n");
        assertThat(mistakesOf(folder)).singleElement().asString().contains("guard.mind:3");
    }

    @Test
    void theStudentsCopyStandsAloneAndIsTheSameLesson() {
        Course course = Course.open(folder);
        Path copy = temp.resolve("students");
        CourseFiles.export(course, copy, true);
        assertThat(mistakesOf(copy)).isEmpty();
        assertThat(Course.open(copy).lessons().get(0).checksum())
                .isEqualTo(course.lessons().get(0).checksum());
    }

    @Test
    void aZippedFolderIsACourse() throws IOException {
        Path zip = temp.resolve("course.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(new ZipEntry(temp.relativize(file).toString()));
                Files.copy(file, out);
            }
            out.putNextEntry(new ZipEntry("__MACOSX/course/._01-posts.md"));
        }
        assertThat(Course.isAt(zip)).isTrue();
        assertThat(Course.open(zip).lessons()).extracting(Lesson::id).containsExactly("01-posts");
        assertThat(mistakesOf(zip)).isEmpty();
    }

    @Test
    void aDamagedZipIsRefusedByName() throws IOException {
        Path zip = Files.writeString(temp.resolve("course.zip"), "PK and no more");
        assertThat(Course.isAt(zip)).isFalse();
        assertThatThrownBy(() -> Course.open(zip)).hasMessageContaining("course.zip: the zip is damaged");
    }
}
