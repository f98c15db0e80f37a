package org.ticscope.app.features.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.DemoFormat;

class CompareWindowTest extends WindowTest {
    private static final Scenario CLEAR = Scenario.sketch("@.......", "script run 60");
    private static final Scenario BLOCKED = Scenario.sketch("@....o..", "script run 60");

    @TempDir
    Path folder;

    private List<String> report() {
        return fromFx(() ->
                lookup("#compare-report")
                        .lookup((Node node) -> node instanceof Labeled)
                        .queryAllAs(Labeled.class)
                        .stream()
                        .map(Labeled::getText)
                        .toList());
    }

    @Test
    void aMapThatChangesOnDiskIsComparedWithItsEarlierSelf() throws IOException {
        Path wad = Files.write(folder.resolve("map.wad"), WadWriter.write(CLEAR.map(), ""));
        Path demo = Files.write(
                folder.resolve("run.lmp"),
                DemoFormat.write(GameLoader.open(CLEAR).demo()));
        open(GameLoader.open(WorldSpec.EMPTY.withFiles(List.of(wad)).withDemo(demo.toString())));

        Files.write(wad, WadWriter.write(BLOCKED.map(), ""));
        waitUntil(() -> lookup("#compare-earlier").tryQuery().isPresent());
        settle();
        clickOn("#compare-earlier");
        settle();
        assertThat(report())
                .anyMatch(line -> line.startsWith("Tic 1, MAP01: the traces part"))
                .anyMatch(line -> line.matches("Thing 1 \\(Barrel.*is only in A\\."))
                .anyMatch(line -> line.startsWith("In A: Barrel 2 is solid"));
        assertThat(fromFx(bench::selectedMobj).type).isEqualTo(MobjType.BARREL);

        act(() -> lookup("Tic 27, MAP01: the player's paths separate")
                .queryAs(ButtonBase.class)
                .fire());
        Cursor step = bench.frame().cursor();
        assertThat(bench.frame().recording().topic(step.step())).isEqualTo(Rule.THING_IS_SOLID);
        assertThat(bench.sketchesProperty().get().get("parting")).isNotNull().isNotSameAs(Sketch.NOTHING);

        clickOn("#compare-swap");
        settle();
        assertThat(world().level.map.things).hasSize(1);
        assertThat(bench.frame().cursor().tic()).isEqualTo(step.tic());
        assertThat(report()).isNotEmpty();
    }

    @Test
    void aChosenFileTakesThePlaceOfTheOneWithTheLikestName() {
        List<Path> open = List.of(Path.of("mymap-1.wad"), Path.of("textures.wad"));
        assertThat(Rivals.replaced(open, List.of(Path.of("new", "MyMap-2.wad"))))
                .containsExactly(Path.of("new", "MyMap-2.wad"), open.get(1));
        assertThat(Rivals.replaced(open, List.of())).isEqualTo(open);
    }
}
