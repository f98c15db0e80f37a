package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.Main;
import org.ticscope.app.SampleAssignment;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.extension.mind.MindSource;

/** In processes of their own, since these commands keep progress in the settings folder. */
class AssignmentCommandTest {
    @TempDir
    Path folder;

    private String assignment(int status, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "assignment"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("TICSCOPE_HOME", folder.resolve("home").toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    void aStudentStartsFailsLooksMendsAndHandsIn() throws IOException, InterruptedException {
        Files.writeString(Files.createDirectory(folder.resolve("course")).resolve("fetch.md"), SampleAssignment.LESSON);
        assignment(Cli.OK, "start", "1", "--course", "course");
        Path own = folder.resolve("fetch");
        assertThat(own.resolve("lib/ticscope-mind.jar")).exists();
        assertThat(own.resolve("README.md")).content().contains("Take the imp to the candle.", "- It arrives");

        assertThat(assignment(Cli.CHECK_FAILED, "check", "fetch"))
                .contains("FAIL  1. It arrives", "In hall, seed 1: It is dawdling.", "0 of 1");
        Path failed = own.resolve("failed/check-1.ticscope");
        Session opened = InvestigationFile.open(failed).resume();
        assertThat(opened.cursor().tic())
                .as("from its recorded calls, since nothing has let it run here")
                .isEqualTo(10);
        assertThat(opened.halt()).isNull();

        Files.writeString(own.resolve("Runner.java"), SampleAssignment.thinking("me.stop()"));
        assertThat(assignment(Cli.BAD_INPUT, "submit", "fetch", "--student", "s 1"))
                .contains("Runner.java:3");

        Files.writeString(own.resolve("Runner.java"), SampleAssignment.SOLUTION);
        assertThat(assignment(Cli.OK, "submit", "fetch")).contains("1 of 1 checks pass. Your score is");
        assertThat(failed).doesNotExist();
        Submission handedIn = Submission.read(own.resolve("s-1.submission"));
        assertThat(handedIn.student()).isEqualTo("s 1");
        assertThat(handedIn.lessons().get(0).attempts()).containsOnlyKeys("write-it");
    }

    @Test
    void markingRanksTheClassAndEqualScoresShareAPlace() throws IOException {
        Path course = Files.createDirectory(folder.resolve("course"));
        Files.writeString(course.resolve("fetch.md"), SampleAssignment.LESSON);
        Lesson lesson = Course.open(course).require("fetch");
        Path in = Files.createDirectory(folder.resolve("in"));
        Map.of(
                        "ann",
                        SampleAssignment.SOLUTION,
                        "bob",
                        SampleAssignment.SOLUTION,
                        "cat",
                        SampleAssignment.thinking("me.stop();"),
                        "dan",
                        SampleAssignment.SOLUTION.replace("me.step", "me.pace(\"run\"); me.step"))
                .forEach((id, text) -> Submission.of(
                                id,
                                List.of(Work.none(lesson)
                                        .withAttempt(
                                                "write-it",
                                                ProgramTask.attemptWith(new MindSource("Runner.java", text)))))
                        .save(in.resolve(id + ".submission")));

        String said = LessonsCommandTest.lessons(
                Cli.OK,
                "grade",
                in,
                "--course",
                course,
                "--run-code",
                "--unconfined",
                "--feedback",
                folder.resolve("pages"));

        assertThat(said)
                .containsPattern("Ranking for Fetch\\s+1 +dan +\\S+\\s+2 +ann +\\S+\\s+2 +bob +\\S+\\s+4 +cat +0\\s");
        assertThat(folder.resolve("pages/summary.html")).content().contains("Ranking for Fetch");
    }
}
