package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.app.Main;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.sim.scenario.Scenarios;

/** What all commands promise about the files that they read and write. In a line, "~" stands for the folder. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need an administrator there")
class CommandFilesTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @BeforeEach
    void makeInputs() throws IOException {
        Files.writeString(folder.resolve("a.scenario"), Scenarios.textOf("courtyard"));
        Files.writeString(folder.resolve("a.deh"), "Thing 12\nHit points = 9\n");
        Files.writeString(folder.resolve("arguments"), "--tics 1");
        Files.createSymbolicLink(folder.resolve("link.svg"), Path.of("a.scenario"));
        Files.createLink(folder.resolve("twin.csv"), folder.resolve("a.scenario"));
        Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
        Submission.of("ada", List.of())
                .save(Files.createDirectory(folder.resolve("subs")).resolve("ada.csv"));
        assertThat(run("lessons new ~/course")).isZero();
        assertThat(run("experiment -deh ~/a.deh --tics 1 --vary imp.speed=8..8 --save-run 8=~/i.ticscope"))
                .as(err::toString)
                .isZero();
    }

    private String[] words(String line) {
        return Stream.of(line.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new);
    }

    private int run(String line) {
        out.reset();
        err.reset();
        return Cli.run(words(line), out, err);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    @ParameterizedTest
    @CsvSource({
        "experiment ~/a.scenario --csv ~/./a.scenario,read from that file",
        "experiment ~/a.scenario --csv ~/twin.csv,read from that file",
        "experiment ~/i.ticscope --save-run 0=~/i.ticscope,read from that file",
        "experiment ~/i.ticscope --csv ~/here/a.deh,read from that file",
        "experiment @~/arguments --csv ~/arguments,read from that file",
        "render ~/a.scenario -o ~/link.svg,read from that file",
        "export ~/i.ticscope --wad ~/i.ticscope,read from that file",
        "export ~/i.ticscope --wad ~/a.wad,read from that file",
        "lessons handout ~/course -o ~/course/01-my-lesson.md,read from that file",
        "lessons grade ~/subs --course ~/course --csv ~/course/01-my-lesson.md,read from that file",
        "lessons grade ~/subs --course ~/course --csv ~/subs/ada.csv,read from that file",
        "experiment --csv ~/b.svg --chart ~/here/b.svg,a file each",
        "experiment --save-run 0=~/b --save-run 1=~/b,a file each",
        "export --scenario long-shot --wad ~/b --demo ~/./b,a file each",
        "export -deh ~/a.deh --wad ~/b.wad --demo ~/b.deh,a file each",
        "experiment --csv ~/b.csv --chart ~/none/b.svg,its folder does not exist",
        "export --scenario long-shot --wad ~/b.wad --demo ~/none/b.lmp,its folder does not exist",
        "lessons grade ~/subs --csv ~/none/marks.csv,its folder does not exist",
        "lessons grade ~/subs --csv ~/subs,it is a folder",
        "ghosts --audit --save ~/a.deh,cannot be made"
    })
    void aBadOutputIsRefusedBeforeAnyWork(String line, String reason) throws IOException {
        Map<Path, String> before = contents();
        assertThat(run(line)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains(reason);
        assertThat(out.size()).isZero();
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void theSheetMayLieAmongTheSubmissionsAndIsNamedTheNextTime() {
        String line = "lessons grade ~/subs --course ~/course --csv ~/subs/marks.csv";
        assertThat(run(line)).isZero();
        assertThat(run(line)).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).hasLineCount(1).startsWith("ada ");
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("marks.csv is not a submission");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "--help", "trace --tics 1", "replay --tics 1 --json", "lessons words"})
    void lostOutputIsAnErrorButAReaderThatHasSeenEnoughIsNot(String line) {
        assertThat(Cli.run(words(line), failing("Broken pipe"), err)).isZero();
        assertThat(Cli.run(words(line), failing("No space left on device"), err))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .containsOnlyOnce("standard output cannot be written: No space left");
    }

    private static OutputStream failing(String reason) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void argumentFilesAndLessonsReadAsTheyWereTyped(String encoding) throws IOException {
        Path file = Files.writeString(
                folder.resolve("arguments"),
                "lab#3 it's\tnew\\test\r\n\"Übung für später\" \"\" @@x @nobody\r\n\32",
                Charset.forName(encoding));
        assertThat(ArgumentFiles.expand(new String[] {"a", "@" + file, "z"}).words())
                .containsExactly("a", "lab#3", "it's", "new\\test", "Übung für später", "", "@x", "@nobody", "z");

        Path lesson = folder.resolve("course/01-my-lesson.md");
        String title = "Der Rücken – it’s turned";
        Files.writeString(
                lesson, Files.readString(lesson).replaceFirst("(?m)^# .*", "# " + title), Charset.forName(encoding));
        assertThat(run("lessons list ~/course")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains(title);
    }

    @ParameterizedTest
    @CsvSource({"trace\\n\"a b,arguments:2: a double quote is not closed", "@~/arguments,name each other"})
    void aBrokenArgumentFileIsRefusedWithItsPlace(String text, String reason) throws IOException {
        Files.writeString(folder.resolve("arguments"), text.translateEscapes().replace("~", folder.toString()));
        assertThat(run("@~/arguments")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains(reason);
    }

    @Test
    void aLessonWhoseEndingIsInCapitalsIsPartOfItsCourse() throws IOException {
        Files.copy(folder.resolve("course/01-my-lesson.md"), folder.resolve("course/02-loud.MD"));
        assertThat(run("lessons list ~/course")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("02-loud ");
    }

    @Test
    void aChartNeedsNoDisplay() throws IOException, InterruptedException {
        runAlone("experiment --tics 1 --vary imp.speed=8..9 --chart ~/c.png");
        assertThat(folder.resolve("c.png")).isNotEmptyFile();
    }

    @Test
    void filesTooLargeForTheMemoryAreNamedAndTheRestMarked() throws IOException, InterruptedException {
        String many = "{},".repeat(2_700_000) + "{}";
        Files.writeString(folder.resolve("subs/a.json"), "[" + many + "]");
        Files.writeString(
                folder.resolve("subs/b.json"),
                "{\"format\": \"ticscope-submission\", \"version\": 1, \"x\": [" + many + "]}");
        assertThat(runAlone("lessons grade ~/subs --course ~/course"))
                .contains("a.json: this is not a ticscope-submission file", "b.json: ")
                .containsPattern("ada +0 of");
    }

    /** Runs in a Java of its own, which has little memory and a display that has gone. */
    private String runAlone(String line) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(words(line)));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("DISPLAY", ":976");
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
