package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.marking.Bubblewrap;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;

/** Students' programs, marked in processes of their own. */
@EnabledOnOs(OS.LINUX)
class ProgramMarkingTest {
    @TempDir
    Path folder;

    private MockClass group;
    private Path handedIn;

    @BeforeEach
    void setTheAssignment() throws IOException {
        group = new MockClass(folder, "02-walker");
        handedIn = Files.createDirectories(folder.resolve("in"));
    }

    private void handIn(String id, String think) throws IOException {
        Files.write(handedIn.resolve(id + ".submission"), group.walker(id, think));
    }

    private String feedback(String id, Object... flags) throws IOException {
        group.grade(
                Cli.OK,
                Stream.concat(Stream.of(handedIn, "--feedback", folder.resolve("pages")), Stream.of(flags))
                        .toArray());
        return Files.readString(folder.resolve("pages/" + id + ".html"));
    }

    /** A container may forbid what bubblewrap needs, and marking must then refuse. */
    private void needBubblewrap() {
        try {
            Bubblewrap.hiding(List.of());
        } catch (BadInputException unusable) {
            assertThat(group.grade(Cli.BAD_INPUT, handedIn, "--run-code")).contains("--unconfined");
            Assumptions.abort(unusable.getMessage());
        }
    }

    @Test
    void nothingRunsUnaskedAndTheMarkIsLeftEmpty() throws IOException {
        Path trace = folder.resolve("ran");
        handIn("ada", "new java.io.File(\"" + trace + "\").mkdir();" + MockClass.WALKS);
        assertThat(group.grade(Cli.OK, handedIn, "--csv", folder.resolve("marks.csv")))
                .contains("only with --run-code");
        assertThat(Files.readString(folder.resolve("marks.csv"))).contains("ada,marked in part,,10,,");
        assertThat(group.grade(Cli.BAD_INPUT, handedIn, "--unconfined")).contains("goes with --run-code");
        assertThat(trace).doesNotExist();
    }

    @Test
    void eachBadProgramCostsOnlyItsOwnMarks() throws IOException {
        handIn("ada", MockClass.WALKS);
        handIn("twin", "// Mine.\n   " + MockClass.WALKS);
        handIn("typo", "me.fly();");
        handIn("exits", "System.exit(0);");
        handIn("hangs", "while (true) { try { Thread.sleep(100); } catch (Exception e) {} }");
        handIn("floods", "while (true) System.out.println(1);");
        handIn("hoards", "var all = new java.util.ArrayList<byte[]>(); while (true) all.add(new byte[1 << 24]);");
        needBubblewrap();
        String said = group.grade(Cli.OK, handedIn, "--run-code", "--feedback", folder.resolve("pages"));
        assertThat(said)
                .containsPattern("ada +10 of 10")
                .containsPattern("twin +10 of 10")
                .contains("identical to that in twin.submission")
                .doesNotContain("in part");
        for (var fault : Map.of(
                        "typo", "fly", "exits", "exit", "hangs", "hung", "floods", "too much output", "hoards", "emory")
                .entrySet()) {
            assertThat(Files.readString(folder.resolve("pages/" + fault.getKey() + ".html")))
                    .contains("0 of 10")
                    .containsPattern("Walker.java.*" + fault.getValue());
        }
        assertThat(Files.readString(folder.resolve("pages/ada.html"))).doesNotContain("twin");
    }

    @Test
    void aSlowProgramRunsOutOfTime() throws IOException {
        handIn("slow", "try { Thread.sleep(2000); } catch (Exception e) {}" + MockClass.WALKS);
        assertThat(feedback("slow", "--run-code", "--unconfined", "--time-limit", 1))
                .contains("0 of 10", "used up its time", "not final");
    }

    @Test
    void aConfinedProgramReachesNoFileAndNoListener() throws IOException {
        try (var listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            handIn("ada", """
     String reached = "";
     if (new java.io.File("%s").canRead()) reached += " course";
     if (new java.io.File("%s").canRead()) reached += " submissions";
     if (new java.io.File("%s").mkdirs()) reached += " disk";
     try (var socket = new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), %d)) { reached += " listener"; } catch (Exception e) {}
     throw new IllegalStateException("reached:" + reached + ".");
     """.formatted(
                            group.course.resolve("02-walker.md"),
                            handedIn.resolve("ada.submission"),
                            folder.resolve("made"),
                            listener.getLocalPort()));
            needBubblewrap();
            assertThat(feedback("ada", "--run-code")).contains("reached:.");
            assertThat(feedback("ada", "--run-code", "--unconfined"))
                    .contains("reached: course submissions disk listener.");
        }
    }

    @Test
    void aCourseStaysHiddenInsideAFolderThatTheLanguageNeeds() throws IOException, InterruptedException {
        handIn("ada", MockClass.WALKS);
        needBubblewrap();
        Path needed = Files.writeString(folder.resolve("needed"), "shown");
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), "marks");
        List<String> command = Bubblewrap.hiding(List.of(group.course, sheet))
                .wrap(
                        List.of("cat", needed.toString(), sheet.toString(), group.course + "/02-walker.md"),
                        List.of(folder));
        Process process = new ProcessBuilder(command).start();
        assertThat(process.getInputStream()).hasContent("shown");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void theJarThatAProgramSeesHoldsNoCourse() throws IOException {
        handIn("ada", MockClass.WALKS);
        needBubblewrap();
        Path jar = Files.write(
                folder.resolve("app.jar"),
                MockClass.zipped(
                        Map.of("Child.class", new byte[1], "org/ticscope/lessons/course/index.txt", new byte[1])));
        Process process = new ProcessBuilder(
                        Bubblewrap.hiding(List.of()).wrap(List.of("cat", jar.toString()), List.of(jar)))
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1))
                .contains("Child.class")
                .doesNotContain("index.txt");
    }

    @Test
    void pythonRunsConfinedToo() throws IOException {
        Path lesson = group.course.resolve("02-walker.md");
        Files.writeString(
                lesson,
                Files.readString(lesson)
                        .replace("Walker.java", "walker.py")
                        .replaceFirst("import org.*\n.*", "def think(): pass"));
        Files.write(
                handedIn.resolve("a.submission"),
                group.program(
                        "ada",
                        new MindSource(
                                "walker.py",
                                "from ticscope import Mind\nclass Walker(Mind):\n  def think(self, me): me.step_toward((600, 32))")));
        needBubblewrap();
        assertThat(feedback("ada", "--run-code")).contains("10 of 10");
    }
}
