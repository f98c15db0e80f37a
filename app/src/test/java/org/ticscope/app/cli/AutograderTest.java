package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.Work;

/** Runs the autograder's scripts in a folder that is laid out as Gradescope's is. */
@EnabledOnOs(OS.LINUX)
class AutograderTest {
    @TempDir
    Path folder;

    private void run(Path in, String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).directory(in.toFile()).redirectErrorStream(true);
        builder.environment()
                .merge(
                        "PATH",
                        folder.resolve("bin") + ":" + System.getProperty("java.home") + "/bin",
                        (path, first) -> first + ":" + path);
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
    }

    private JsonNode results(Path root) throws IOException, InterruptedException {
        run(root, "./run_autograder");
        return new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
    }

    @Test
    void itMarksAnUploadOnTheEditionThatWasGivenOut() throws IOException, InterruptedException {
        var group = new MockClass(folder, "01-quiz", "02-walker");
        LessonsCommandTest.lessons(Cli.OK, "export", group.course, "-o", folder.resolve("theirs"));
        List<Work> work = Stream.of(
                        group.quiz("ada", true, 50, 1000, "<b>So</b>"), group.walker("ada", MockClass.WALKS))
                .map(bytes -> Submission.read("", bytes).lessons().get(0))
                .toList();
        Path quiz = group.course.resolve("01-quiz.md");
        Files.writeString(quiz, Files.readString(quiz).replace("## How far", "## The gap"));
        Path zip = folder.resolve("autograder.zip");
        assertThat(LessonsCommandTest.lessons(Cli.OK, "autograder", group.course, "-o", zip))
                .contains("points to 20.");

        Path root = folder.resolve("autograder");
        Path source = root.resolve("source");
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            new Expander().expand(archive, Files.createDirectories(source));
            assertThat(archive.getEntry("run_autograder").getUnixMode() & 0b1).isOne();
        }
        assertThat(Files.copy(source.resolve("run_autograder"), root.resolve("run_autograder"))
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Path upload = Files.createDirectories(root.resolve("submission"));
        // A test installs nothing.
        Path apt =
                Files.writeString(Files.createDirectories(folder.resolve("bin")).resolve("apt-get"), "#!/bin/sh\n");
        assertThat(apt.toFile().setExecutable(true)).isTrue();
        run(source, "bash", "setup.sh");
        assertThat(results(root).get("output").asText()).startsWith("NOT MARKED");

        Files.writeString(upload.resolve("A report.txt"), "Words");
        Submission.of("ada", work).save(upload.resolve("ada.submission"));
        JsonNode results = results(root);
        assertThat(results.get("score").asDouble()).as(results::toString).isEqualTo(14);
        assertThat(results.findValuesAsText("output_format")).containsOnly("text");
        assertThat(results.get("tests"))
                .filteredOn(test -> test.get("visibility").asText().equals("after_published"))
                .singleElement()
                .satisfies(
                        hidden -> assertThat(hidden.get("max_score").asDouble()).isEqualTo(6));
    }
}
