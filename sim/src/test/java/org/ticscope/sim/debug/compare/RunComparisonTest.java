package org.ticscope.sim.debug.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.compare.Parting.Way;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.search.CommandEdits;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Reject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

class RunComparisonTest {
    private static final Run BRAWL = new Run(Scenes.brawl(), Inputs.NONE);

    private static RunComparison compare(Run one, Run other) {
        return RunComparison.of(one, one.lastCommandTic(), other, other.lastCommandTic(), Progress.NONE);
    }

    private static Run walk(String drawing, String... statements) {
        return new Run(
                Scenes.of(
                        drawing,
                        Stream.concat(Stream.of(statements), Stream.of("script run 60"))
                                .toArray(String[]::new)),
                Inputs.NONE);
    }

    private static Line firstOpening(Run run) {
        return Arrays.stream(run.worldAt(0).level.map.lines)
                .filter(line -> line.has(Line.TWO_SIDED))
                .min(Comparator.comparingInt(line -> line.left))
                .orElseThrow();
    }

    @Property(tries = 20, seed = "15")
    void theTicsAreThoseOfWholeTracesAndPaths(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        var command = new TicCommand(random.nextInt(3) * 25, 0, 256 * random.nextInt(2), random.nextInt(3));
        var other = new Run(
                BRAWL.game(),
                CommandEdits.replacing(BRAWL, 1 + random.nextInt(BRAWL.lastCommandTic()), List.of(command)));

        List<String> traces = new ArrayList<>();
        List<List<String>> paths = new ArrayList<>();
        for (Run run : List.of(BRAWL, other)) {
            var printed = new ByteArrayOutputStream();
            var trace = new TraceWriter(printed);
            List<String> path = new ArrayList<>();
            for (World world = run.worldAt(0); world.tic < run.lastCommandTic(); ) {
                run.tick(world);
                trace.write(world);
                path.add(world.players[0].body().x + " " + world.players[0].body().y);
            }
            trace.flush();
            traces.add(printed.toString(StandardCharsets.US_ASCII));
            paths.add(path);
        }

        RunComparison comparison = compare(BRAWL, other);
        assertThat(comparison.parting(Way.TRACE).map(Parting::tic))
                .isEqualTo(firstOther(
                        List.of(traces.get(0).split("\n(?=tic )", -1)),
                        List.of(traces.get(1).split("\n(?=tic )", -1))));
        assertThat(comparison.parting(Way.PATH).map(Parting::tic))
                .isEqualTo(firstOther(paths.get(0), paths.get(1)).map(index -> index + 1));
        assertThat(comparison.partings())
                .allMatch(parting -> parting.causes().get(0).kind() == Mismatch.Kind.COMMAND);
    }

    private static Optional<Integer> firstOther(List<String> one, List<String> other) {
        return IntStream.range(0, one.size())
                .filter(index -> !one.get(index).equals(other.get(index)))
                .boxed()
                .findFirst();
    }

    @Test
    void anAddedThingIsTheOnlyMismatchAlthoughItRenumbersTheRest() {
        RunComparison comparison =
                compare(walk(".........\n@......z.\n........i"), walk("...o.....\n@......z.\n........i"));

        Parting first = comparison.partings().get(0);
        assertThat(first.tic()).isEqualTo(1);
        assertThat(first.causes())
                .singleElement()
                .satisfies(cause -> assertThat(cause.text()).contains("Barrel").endsWith("is only in B."));
        assertThat(comparison.otherMismatches()).isEmpty();
        assertThat(comparison.text()).contains("all later draws differ");
    }

    @Test
    void aChangedLineIsNamedWithTheTestThatMeetsIt() {
        Run open = walk("@..:....");
        Line line = firstOpening(open);
        var session = new Session(open.game());
        session.edit(new SetField(Subject.line(line.number), "ML_BLOCKING", 1));

        Parting parting = compare(open, session.run()).parting(Way.PATH).orElseThrow();
        assertThat(session.run()
                        .record(parting.tic())
                        .topic(parting.cursorIn(false).step()))
                .isEqualTo(Rule.LINE_IS_IMPASSABLE);
        assertThat(parting.causes())
                .extracting(Mismatch::text)
                .contains("Line " + line.number + ": \"impassable\" only in B.");
    }

    @Test
    void linesAndSectorsAreMatchedWhenARoomIsAdded() {
        LevelMap one = Scenario.sketch("#####\n@.D.:").map();
        LevelMap other = Scenario.sketch("L####\n@.D.:").map();
        MapMatch match = MapMatch.of(one, other);

        for (Line line : one.lines) {
            Line twin = other.lines[match.lines().thereOf(line.number)];
            if (line.initialSpecial != 0) {
                assertThat(twin.initialSpecial).isEqualTo(line.initialSpecial);
                assertThat(match.sectors().thereOf(line.backSector)).isEqualTo(twin.backSector);
            }
        }
        assertThat(Mismatches.ofMaps(match, Tables.STOCK))
                .filteredOn(mismatch -> mismatch.kind() == Mismatch.Kind.SECTOR)
                .isNotEmpty()
                .allMatch(mismatch -> mismatch.text().endsWith("only in B."));
    }

    @Test
    void whatANodeBuilderMadeOtherwiseIsListed() {
        LevelMap map = Scenario.sketch("@.,..z").map();
        Blockmap grid = map.blockmap;
        int[][] cells = grid.cells().clone();
        cells[0] = new int[0];
        var emptied = new Blockmap(grid.originX(), grid.originY(), grid.width(), grid.height(), cells);
        var moved = new Blockmap(Fixed.of(-16), grid.originY(), grid.width(), grid.height(), grid.cells());
        var blind = new Reject(new byte[] {0b110}, map.sectors.size(), false);

        assertThat(afterRebuilding(map, grid, map.reject)).isEmpty();
        assertThat(afterRebuilding(map, emptied, blind))
                .containsExactly(
                        "The blockmap, although the lines are the same: the list of lines differs in 1 cell.",
                        "The REJECT table, for 2 pairs of sectors. For one, only B forbids sight from sector 0 to sector 1.");
        assertThat(afterRebuilding(map, moved, map.reject))
                .singleElement()
                .asString()
                .endsWith("from (-16, -8) in B.");
    }

    private static Stream<String> afterRebuilding(LevelMap map, Blockmap blockmap, Reject reject) {
        var other = new LevelMap(map.name, map.things, map.lines, map.sectors, map.bsp, blockmap, reject, List.of());
        return Mismatches.ofMaps(MapMatch.of(map, other), Tables.STOCK).stream().map(Mismatch::text);
    }

    @Test
    void anExitIsTracedBackToItsLineInTheTicBefore() {
        Run whole = walk("@..:....");
        Line exit = firstOpening(whole);
        var session = new Session(whole.game());
        session.edit(new SetField(Subject.line(exit.number), "special", 52));

        Parting parting = compare(session.run(), whole).partings().get(0);
        assertThat(parting.sentences())
                .contains("A is between levels, and B in MAP01.")
                .anyMatch(sentence -> sentence.startsWith("In A: Line " + exit.number + " (type 52"));
        assertThat(parting.cursorIn(true).tic()).isEqualTo(parting.tic() - 1);
    }

    @Test
    void aShorterRunPartsWhereItEndsButItsPathDoesNot() {
        Run whole = walk("@.....");
        RunComparison comparison = RunComparison.of(whole, 60, whole, 40, Progress.NONE);
        assertThat(comparison.partings())
                .singleElement()
                .extracting(Parting::tic)
                .isEqualTo(41);
        assertThat(comparison.parting(Way.PATH)).isEmpty();
        assertThat(comparison.ending()).contains("B ends after tic 40");
    }

    @Test
    void itCanBeCancelled() {
        assertThatThrownBy(() -> RunComparison.of(BRAWL, 300, BRAWL, 300, share -> share < 0.5))
                .isInstanceOf(CancellationException.class);
    }
}
