package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.app.Freedoom;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.Figures;

class SearchCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private Path demo() {
        return folder.resolve("found.lmp");
    }

    private int search(String words, String... more) {
        Stream<String> line = Stream.concat(Stream.of(("search " + words).split(" ", -1)), Stream.of(more));
        return Cli.run(
                Stream.concat(line, Stream.of("--demo", demo().toString())).toArray(String[]::new), out, err);
    }

    @Test
    void itTellsTheSizeFirstAndKeepsTheRestOfTheDemo() {
        WorldSpec spec = Freedoom.phase2().withDemo("DEMO1");
        assertThat(search(
                        "-playdemo DEMO1 --from 40 --depth 2 --strafe -50:-49 --turn -1:1 --then 3 --max player.x -iwad",
                        spec.iwad()))
                .as(err::toString)
                .isEqualTo(Cli.OK);
        assertThat(out.toString()).startsWith("Trying 36 sequences");

        var before = new Run(GameLoader.open(spec), Inputs.NONE);
        var after = new Run(GameLoader.open(spec.withDemo(demo().toString())), Inputs.NONE);
        assertThat(after.lastCommandTic()).isEqualTo(before.lastCommandTic());
        assertThat(IntStream.rangeClosed(1, before.lastCommandTic())
                        .filter(tic -> !after.viewedCommandIn(tic).equals(before.viewedCommandIn(tic))))
                .containsExactly(41, 42);
        assertThat(after.viewedCommandIn(41).forward())
                .isEqualTo(before.viewedCommandIn(41).forward());
        assertThat(out.toString())
                .contains("highest: "
                        + Figures.decimal(
                                Fixed.toDouble(after.worldAt(45).players[0].body().x), 5));
    }

    @Test
    void aConditionThatNeverHoldsWritesNothing() {
        assertThat(search("--from 0 --depth 2 --forward 0:3 --until", "player.health > 9999"))
                .isEqualTo(Cli.CHECK_FAILED);
        assertThat(demo()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--from 0 --depth 1,one of --until",
        "--from 0 --depth 0 --max tic,depth is 1 to",
        "--from 0 --depth 9 --forward -50:50 --max tic,Narrow a range",
        "--from 0 --depth 1 --forward 5:1 --max tic,empty range",
        "--from 0 --depth 1 --turn 0:128 --max tic,-128 to 127",
        "--from 0 --depth 1 --buttons jump --max tic,no button",
        "--from 0 --depth 1 --min playr.x,did you mean player"
    })
    void aMistakeIsRefusedBeforeAnyWork(String words, String message) {
        assertThat(search(words)).isEqualTo(Cli.BAD_INPUT);
        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }
}
