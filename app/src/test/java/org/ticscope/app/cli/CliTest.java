package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.app.Freedoom;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

class CliTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private int run(Object... arguments) {
        out.reset();
        err.reset();
        return Cli.run(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new), out, err);
    }

    private List<String> output(Object... arguments) {
        assertThat(run(arguments)).as(err::toString).isEqualTo(Cli.OK);
        return out.toString(StandardCharsets.UTF_8).lines().toList();
    }

    private Path scenario(String body) throws IOException {
        return Files.writeString(folder.resolve("scene.scenario"), "scenario 1\n" + body);
    }

    @Test
    void helpListsEveryCommandAndEachHasItsOwn() {
        assertThat(output("--version")).singleElement().asString().startsWith("Ticscope ");
        List<String> help = output("--help");
        for (String command : Cli.COMMANDS) {
            assertThat(help).anyMatch(line -> line.startsWith("  " + command + " "));
            assertThat(output(command, "--help").get(0)).startsWith("Usage: ticscope " + command);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "trac,a command comes first",
        "trace --wrong,--wrong",
        "trace -skill 6,-skill is 1 to 5",
        "trace -warp,-warp needs a map",
        "trace -gameversion 1.2,final2",
        "trace --tics -1,negative",
        "replay -file no/such.wad,no such file",
        "trace --scenario nowhere,courtyard",
        "trace a.ticscope -fast,alone"
    })
    void badInputGetsOneLineAndStatus2(String line, String words) {
        assertThat(run((Object[]) line.split(" "))).isEqualTo(Cli.BAD_INPUT);
        assertThat(out.size()).isZero();
        assertThat(err.toString(StandardCharsets.UTF_8))
                .hasLineCount(1)
                .startsWith("ticscope: ")
                .contains(words);
    }

    @Test
    void aFilesControlCharactersNeverReachTheTerminal() throws IOException {
        output("trace", "--tics", 1, "-deh", Files.writeString(folder.resolve("a.deh"), "Misc 0\n\33[2J = 1"));
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("warning: ", "?[2j")
                .doesNotContain("\33");
    }

    @Test
    void warpTakesOneNumberOrTwoOrAName() {
        Path doom = Freedoom.iwad("freedoom1.wad");
        assertThat(output("trace", "-iwad", doom, "-warp", 2, 3, "--tics", 1)).startsWith("level E2M3");
        assertThat(output("trace", "-warp", "e2m3", doom, "--tics", 1)).startsWith("level E2M3");
        assertThat(output("trace", "-warp", 7, Freedoom.iwad("freedoom2.wad"), "--tics", 1))
                .startsWith("level MAP07");
    }

    @Test
    void aScriptEndsTheTraceUnlessMoreIsAskedFor() throws IOException {
        Path scene = scenario("param pause 3 from 1 to 9\nmap\n@..\nend\nscript wait $pause\n");
        assertThat(output("trace", scene))
                .filteredOn(line -> line.startsWith("tic "))
                .hasSize(3);
        assertThat(output("trace", scene, "--param", "pause=5"))
                .filteredOn(line -> line.startsWith("tic "))
                .hasSize(5);
        assertThat(output("trace", scene, "--tics", 20))
                .filteredOn(line -> line.startsWith("tic "))
                .hasSize(20);
    }

    @Test
    void aSavedInvestigationIsTracedWithItsEdits() throws IOException {
        var session = new Session(GameLoader.open(
                WorldSpec.ofScenario(scenario("map\n@.z\nend\nz = zombieman\n").toString())));
        session.seek(4);
        session.edit(new RemoveMobj(2));
        session.seek(6);
        Path saved = folder.resolve("work.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), saved);
        assertThat(output("trace", saved).stream()
                        .filter(line -> line.matches("(tic|gone) .*"))
                        .map(line -> line.replaceFirst(" rng.*", "")))
                .containsExactly("tic 1", "tic 2", "tic 3", "tic 4", "gone 2", "tic 5", "tic 6");
    }

    @Test
    void aReaderThatStopsEarlyIsNoFailureAndAFullDiskIs() {
        assertThat(Cli.run(new String[] {"trace", "--tics", "9"}, failingWith("Broken pipe"), err))
                .isEqualTo(Cli.OK);
        assertThat(Cli.run(new String[] {"trace", "--tics", "9"}, failingWith("No space left"), err))
                .isEqualTo(Cli.BAD_INPUT);
    }

    @Test
    void timesAreWrittenAsSpeedrunnersWriteThem() {
        assertThat(IntStream.of(0, 1, 34, 35 * 61 + 7).mapToObj(ReplayCommand::clock))
                .containsExactly("0:00.00", "0:00.03", "0:00.97", "1:01.20");
    }

    private static OutputStream failingWith(String reason) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }
        };
    }
}
