package org.ticscope.app.features.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.history.Badge;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

class InputsWindowTest extends WindowTest {
    private static final Scenario WALK =
            Scenario.sketch("........\n@.......\n........", "script run 20, fire, wait 20");

    private Node cell(int tic, String column) {
        return fromFx(() -> lookup("#inputs-table .table-cell").queryAll().stream()
                .filter(node -> node instanceof TableCell<?, ?> cell
                        && cell.getIndex() == tic - 1
                        && cell.getParent().isVisible()
                        && cell.getTableColumn().getText().equals(column))
                .findFirst()
                .orElseThrow());
    }

    private Run run() {
        return fromFx(() -> bench.frame().run());
    }

    private String textOf(String query) {
        return lookup(query).queryAs(Label.class).getText();
    }

    @Test
    void anEditedInputMakesAnExactBranchThatSavesAndExports(@TempDir Path folder) {
        open(WALK);
        Run original = run();
        command("show-inputs");
        clickOn(cell(3, "Turn")).write("999").push(KeyCode.ENTER);
        settle();
        assertThat(textOf("#inputs-note")).contains("-128 to 127");
        assertThat(bench.frame().branches()).hasSize(1);

        write("-12").push(KeyCode.ENTER);
        settle();
        assertThat(run().viewedCommandIn(3)).isEqualTo(new TicCommand(50, 0, -12 * 256, 0));
        assertThat(world().players[0].body().angle).isEqualTo(-12 << 24);

        clickOn(cell(5, "Forward")).clickOn("#insert-tics");
        settle();
        assertThat(run().viewedCommandIn(22))
                .isEqualTo(original.viewedCommandIn(21))
                .isNotEqualTo(original.viewedCommandIn(22));
        clickOn(cell(7, "Forward")).push(KeyCode.SHIFT, KeyCode.DOWN).push(KeyCode.DELETE);
        settle();
        assertThat(run().lastCommandTic()).isEqualTo(original.lastCommandTic() - 1);
        assertThat(bench.frame().branches()).hasSize(2);
        assertThat(bench.frame().badge().kind()).isEqualTo(Badge.Kind.EXACT);

        Run edited = run();
        Path saved = folder.resolve("edited.ticscope");
        InvestigationFile.save(Investigation.of(bench.frame(), bench.view()), saved);
        Run reopened = InvestigationFile.open(saved).run();
        Path demo = folder.resolve("edited.lmp");
        Export.demo(reopened, reopened.lastCommandTic(), demo);
        Game exported = GameLoader.open(WorldSpec.EMPTY.withDemo(demo.toString()), WALK);
        assertThat(exported.ticCount()).isEqualTo(edited.lastCommandTic());
        assertThat(IntStream.range(0, exported.ticCount()))
                .allMatch(tic -> exported.commands(tic)[0].equals(edited.viewedCommandIn(tic + 1)));

        for (int change = 0; change < 3; change++) {
            clickOn("#undo-commands");
            settle();
        }
        assertThat(bench.frame().branches()).hasSize(1);
        assertThat(run().playsAs(original)).isTrue();
    }

    @Test
    void aSearchTellsItsSizeIsKeptAndCanBeCancelled() {
        open(WALK);
        command("search-inputs");
        assertThat(textOf("#search-size")).startsWith("625 sequences");
        clickOn("#search-goal").write("player.y + 0").push(KeyCode.ENTER);
        settle();
        assertThat(textOf("#search-verdict")).startsWith("Sequence 625 makes player.y + 0 highest");
        assertThat(bench.sketchesProperty().get().get("best-path")).isNotNull().isNotSameAs(Sketch.NOTHING);
        act(() -> lookup("#keep-search").queryButton().fire());
        assertThat(run().viewedCommandIn(2)).isEqualTo(new TicCommand(50, 0, 2 * 256, 0));
        assertThat(bench.frame().cursor()).isEqualTo(Cursor.after(12));

        act(() -> lookup("#search-depth").queryTextInputControl().setText("7"));
        onFx(() -> lookup("#start-search").queryButton().fire());
        waitUntil(() -> textOf("#search-verdict").startsWith("Best so far"));
        act(() -> lookup("#start-search").queryButton().fire());
        assertThat(textOf("#search-verdict")).startsWith("Cancelled").contains("Best so far");
    }
}
