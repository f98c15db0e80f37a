package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.play.World;

class MindOptionTest {
    private static final String IDLE = "list 0401\nset_ailist self idle\nendlist\n";
    private static final String FIGHTER = "list 0401\nset_ailist self combat\nendlist\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    /** A "~" stands for the folder. */
    private int run(String line) {
        out.reset();
        err.reset();
        return Cli.run(
                Stream.of(line.split(" "))
                        .map(word -> word.replace("~", folder + "/"))
                        .toArray(String[]::new),
                out,
                err);
    }

    private String output(String line) {
        assertThat(run(line)).as(err::toString).isEqualTo(Cli.OK);
        return out.toString(StandardCharsets.UTF_8);
    }

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("idle.ailist"), IDLE);
        Files.writeString(folder.resolve("fighter.ailist"), FIGHTER);
        Files.writeString(folder.resolve("duel.scenario"), """
                scenario 1
                map
                  @...z
                end
                z = zombieman facing west name foe
                player health 1000
                script wait 200
                """);
    }

    @ParameterizedTest
    @CsvSource({"tree, while lead != none", "machine, for 58 tics", "utility, 0.45", "planner, Search: not curious"})
    void eachFamilyOfMindFileIsRenderedAsItRuns(String family, String words) throws IOException {
        String file = "../sim/src/main/resources/org/ticscope/sim/extension/mind/examples/guard-" + family + ".mind";
        output("render --scenario guard-post --mind guard=" + file + " --tic 200 --panel mind -o ~mind.svg");

        assertThat(Files.readString(folder.resolve("mind.svg"))).contains(words, "Blackboard", "(416, 352)");
    }

    @Test
    void aNameAnIdAndAKindAllFindTheMonster() {
        String doom = output("trace ~duel.scenario");
        String named = output("trace ~duel.scenario --mind foe=~idle.ailist");

        assertThat(named).isNotEqualTo(doom);
        assertThat(output("trace ~duel.scenario --mind 2=~idle.ailist")).isEqualTo(named);
        assertThat(output("trace ~duel.scenario --mind zombieman=~idle.ailist")).isEqualTo(named);
    }

    @Test
    void aNewProgramChecksAndPlaysAndItsMistakesExitWithTwo() throws IOException {
        assertThat(output("mind new ~mine")).contains("MyMind.java");
        assertThat(output("mind check ~mine/MyMind.java")).contains("OK");
        assertThat(output("mind check ~idle.ailist")).contains("OK");
        assertThat(output("explain ~duel.scenario --mind foe=~mine/MyMind.java --tic 1 --mobj 2"))
                .contains("MyMind.java");
        assertThat(run("mind new ~mine")).isEqualTo(Cli.BAD_INPUT);
        assertThat(run("mind new ~other --language cobol")).isEqualTo(Cli.BAD_INPUT);

        Files.writeString(folder.resolve("Bad.java"), "class Bad {\n int n = true;\n}");
        for (String line : List.of(
                "mind check ~Bad.java",
                "replay ~duel.scenario --mind foe=~Bad.java",
                "explain ~duel.scenario --mind foe=~Bad.java --tic 1",
                "experiment ~duel.scenario --vary mind=doom,~Bad.java --seeds 2 --tics 5")) {
            assertThat(run(line)).isEqualTo(Cli.BAD_INPUT);
            assertThat(err.toString(StandardCharsets.UTF_8)).contains("Bad.java:2: ", "incompatible types");
        }
    }

    @Test
    void aScenariosProgramRunsOnlyWithRunCode() throws IOException {
        Files.writeString(folder.resolve("held.scenario"), """
                scenario 1
                map
                  @...z
                end
                z = zombieman mind Held.java
                mind Held.java
                  import org.ticscope.mind.*;
                  class Held implements Mind { public void think(Self me) { me.note("It ran"); } }
                end
                """);
        assertThat(run("trace ~held.scenario --tics 1")).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("Held.java", "--run-code");
        assertThat(run("trace ~held.scenario --debug-port 5005")).isEqualTo(Cli.BAD_INPUT);
        assertThat(output("explain ~held.scenario --tic 1 --mobj 2 --run-code")).contains("It ran");
    }

    @Test
    void theOtherCommandsHonourIt() throws IOException {
        String given = " ~duel.scenario --mind foe=~idle.ailist";

        assertThat(output("explain" + given + " --tic 5 --mobj 2")).contains("list 0000");
        assertThat(output("experiment" + given + " --tics 200")).containsPattern("Damage dealt, points +always 0");
        output("render" + given + " --tic 100 -o ~with.svg");
        output("render ~duel.scenario --tic 100 -o ~without.svg");
        assertThat(Files.readString(folder.resolve("with.svg")))
                .isNotEqualTo(Files.readString(folder.resolve("without.svg")));
        assertThat(run("export" + given + " --demo ~out.lmp")).isEqualTo(Cli.BAD_INPUT);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "trace ~duel.scenario --mind foe|WHO=FILE",
                "trace ~duel.scenario --mind fooe=~idle.ailist|did you mean foe",
                "trace ~duel.scenario --mind imp=~idle.ailist|there is no imp",
                "trace ~duel.scenario --mind 99=~idle.ailist|99",
                "trace ~duel.scenario --mind foe=~gone.ailist|gone.ailist",
                "trace ~duel.scenario --mind foe=~duel.scenario|a mind's name ends in",
                "trace ~duel.scenario --mind foe=~idle.ailist --mind 2=~other/idle.ailist|has the same",
                "experiment ~duel.scenario --mind foe=~idle.ailist --csv ~idle.ailist|the input is read from that file",
                "experiment ~duel.scenario --vary mind=doom,~idle.ailist --csv ~idle.ailist|the input is read from that file",
                "experiment ~duel.scenario --vary mind=doom,~gone.ailist,~idle.ailist|gone.ailist",
                "experiment ~duel.scenario --vary mind=doom,doom|named once",
                "experiment ~duel.scenario --vary mind=|1 to 12 minds",
                "experiment ~duel.scenario --vary mind=doom --seeds 257|1 to 256 seeds",
                "experiment ~duel.scenario --vary mind=doom --save-run doom:3=~run.ticscope|no run has",
                "experiment ~duel.scenario --seeds 4|goes with"
            })
    void badInputIsRefusedAndNoMindIsOverwritten(String line, String words) {
        assertThat(run(line)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString(StandardCharsets.UTF_8)).hasLineCount(1).contains(words);
        assertThat(folder.resolve("idle.ailist")).hasContent(IDLE);
    }

    @Test
    void mindsAreComparedOverSeedsAndAnyRunOpens() throws IOException {
        String report =
                output("experiment ~duel.scenario --vary mind=doom,~idle.ailist,~fighter.ailist --seeds 8 --tics 200"
                        + " --csv ~runs.csv --chart ~chart.svg --save-run ~fighter.ailist:64=~run.ticscope");

        List<String[]> rows = Files.readAllLines(folder.resolve("runs.csv")).stream()
                .map(row -> row.split(",", -1))
                .toList();
        int damage = List.of(rows.get(0)).indexOf("damage_dealt");
        Function<String, List<String>> damageOf = mind -> rows.stream()
                .filter(row -> row[2].endsWith(mind))
                .map(row -> row[damage])
                .toList();
        assertThat(damageOf.apply("idle.ailist")).hasSize(8).containsOnly("0");
        assertThat(Set.copyOf(damageOf.apply("fighter.ailist"))).hasSizeGreaterThan(2);
        assertThat(report)
                .contains("24 runs")
                .containsPattern("idle.ailist +0; against doom, -[\\d.]+ \\(-[\\d.]+ to -[\\d.]+\\)");
        assertThat(Files.readString(folder.resolve("chart.svg"))).contains("95% interval");
        World saved =
                InvestigationFile.open(folder.resolve("run.ticscope")).run().worldAt(200);
        assertThat(Integer.toString(1000 - saved.players[0].health))
                .isEqualTo(damageOf.apply("fighter.ailist").get(2));
    }

    @Test
    void aCountThatOneMindLeavesAtNothingIsNotTakenForACondition() {
        String report = output(
                "experiment ~duel.scenario --vary mind=~idle.ailist,~fighter.ailist --seeds 4 --measure count(attacked) --measure count(attacked)>0");

        assertThat(report)
                .containsPattern("count\\(attacked\\)\\s+\\S+idle.ailist +0\\R")
                .contains("0 (0 to 0.49)");
    }

    @Test
    void aMindThatFaultsIsMarkedBesideItsFigures() throws IOException {
        Files.writeString(folder.resolve("lost.mind"), "version 1\ngo-to \"nowhere\"\n");

        assertThat(run("experiment ~duel.scenario --vary mind=doom,~lost.mind --seeds 4"))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("lost.mind (4 cut short)", "lost.mind:2");
    }

    @Test
    void doomAsAnEntrantTakesAMindBackEvenInMidRun() {
        String report = output(
                "experiment ~duel.scenario --mind foe=~idle.ailist --vary foe.mind=~idle.ailist,doom --from 50 --seeds 16");

        assertThat(report).containsPattern("Damage dealt, points\\s+\\S+idle.ailist +0\\s+doom +[1-9]");
    }
}
