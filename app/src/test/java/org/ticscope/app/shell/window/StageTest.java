package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.scenario.Scenario;

class StageTest extends WindowTest {
    private void openGraph() {
        open(Scenario.sketch("@...z"));
        act(() -> {
            bench.select(Subject.mobj(2));
            bench.showPanel("state-graph");
        });
    }

    private double areaOf(String control) {
        return fromFx(() -> {
            var bounds = shell.control(control).orElseThrow().getLayoutBounds();
            return bounds.getWidth() * bounds.getHeight();
        });
    }

    @Test
    void aPanelSwapsWithTheMapAndBack() {
        openGraph();
        double whole = areaOf("map");
        clickOn("#dock-bottom-lead");
        settle();
        assertThat(Staging.leader(fromFx(bench::view))).isEqualTo("state-graph");
        assertThat(areaOf("state-diagram")).isGreaterThan(2 * areaOf("map"));
        assertThat(fromFx(() -> shell.control("panel-state-graph"))).isEmpty();

        command("swap-with-map");
        assertThat(areaOf("map")).isEqualTo(whole);
        assertThat(fromFx(() -> shell.control("dock-bottom").orElseThrow().lookup("#state-diagram")))
                .isNotNull();
    }

    @Test
    void aPanelInItsOwnWindowKeepsUpAndGoesBackWhenThatCloses() {
        openGraph();
        Node diagram = fromFx(() -> shell.control("state-diagram").orElseThrow());
        clickOn("#dock-bottom-window");
        settle();
        Window own = fromFx(() -> diagram.getScene().getWindow());
        assertThat(own).isNotSameAs(shell.stage());
        act(() -> bench.seek(Cursor.after(1)));
        act(() -> bench.select(Subject.mobj(1)));
        assertThat(fromFx(diagram::getAccessibleText)).contains("S_PLAY");

        act(() -> own.fireEvent(new WindowEvent(own, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(fromFx(own::isShowing)).isFalse();
        assertThat(fromFx(() -> diagram.getScene().getWindow())).isSameAs(shell.stage());
        assertThat(Staging.windows(fromFx(bench::view))).isEmpty();
    }

    @Test
    void theZoomKeysGoToADiagramThatHasTheFocus() {
        openGraph();
        ZoomPane diagram =
                (ZoomPane) fromFx(() -> shell.control("state-diagram").orElseThrow());
        double before = fromFx(diagram::scale);
        act(diagram::requestFocus);
        write("+");
        settle();
        assertThat(fromFx(diagram::scale)).isGreaterThan(before);
        assertThat(fromFx(bench::view).camera()).isNull();
    }

    @Test
    void theLeadingPanelIsExportedAtTheChosenSize() {
        openGraph();
        command("swap-with-map");
        command("export-picture");
        var sheet = (PictureExport) fromFx(() -> shell.sheetProperty().get().content());
        Path file = settingsFolder.resolve("slide.svg");
        act(() -> sheet.write(sheet.style(), file));
        assertThat(file).content().contains("width=\"1920\"", "Zombieman 2 is in S_POSS_");

        act(() -> ((ComboBox<?>) shell.control("export-text-scale").orElseThrow())
                .getEditor()
                .setText("40"));
        clickOn("#export-save");
        assertThat(fromFx(() -> lookup("#export-problem").queryAs(Label.class).getText()))
                .contains("0.5 to 8");
    }
}
