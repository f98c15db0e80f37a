package org.ticscope.app.features.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import org.ticscope.app.picture.overlays.angles.Compass;
import org.ticscope.app.picture.overlays.sound.FloodSketch;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.State;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.Figures;

class OverlayPanelsTest extends WindowTest {
    private void openWith(String overlay) {
        open(Scenario.sketch("@.1.:.z.i.D.s", "script wait 20, fire"));
        act(() -> {
            bench.seek(Cursor.after(40));
            bench.select(Subject.mobj(2));
        });
        press("overlay-" + overlay);
    }

    private void press(String control) {
        clickOn("#" + control);
        settle();
    }

    private String text(String label) {
        return fromFx(() -> lookup("#" + label).queryAs(Label.class).getText());
    }

    private String description(String diagram) {
        return fromFx(() -> lookup("#" + diagram).query().getAccessibleText());
    }

    @Test
    void theStateGraphFollowsTheSelectionAndChangesView() {
        openWith("states");
        assertThat(description("state-diagram")).startsWith("Zombieman 2 is in S_POSS_");
        assertThat(text("last-transition")).startsWith("Last, tic");
        press("states-mode-full");
        act(() -> bench.select(Subject.mobj(3)));
        assertThat(description("state-diagram")).startsWith("Imp 3 is in S_TROO_");
        assertThat(fromFx(bench::view).setting("states.mode", "")).isEqualTo("full");
    }

    @Test
    void draggingAStatesArrowRewiresItInOneEdit() {
        openWith("states");
        press("states-mode-full");
        command("swap-with-map");
        var panel = (StateGraphPanel)
                fromFx(() -> shell.control("content-state-graph").orElseThrow());
        State stand = world().tables.state(world().level.mobj(2).info.get(MobjField.SPAWN_STATE));
        State run = world().tables.state(world().level.mobj(2).info.get(MobjField.SEE_STATE));
        clickOn(fromFx(() -> panel.onScreen(stand, true)));
        drag(fromFx(() -> panel.onScreen(stand, true))).dropTo(fromFx(() -> panel.onScreen(run, false)));
        settle();
        assertThat(world().tables.state(stand.number()).next()).isEqualTo(run.number());
        assertThat(fromFx(bench::frame).run().inputs().edits()).hasSize(1);
    }

    @Test
    void theFloodStepsAndPreviews() {
        openWith("sound");
        press("flood-first");
        assertThat(text("flood-sentence")).startsWith("Step 1: the noise starts");
        press("flood-next");
        assertThat(text("flood-sentence")).startsWith("Step 2: it enters sector");
        press("flood-point");
        clickMobj(4);
        assertThat(description("flood-path")).contains("did not reach");
        assertThat(world().level.sectorOf(world().level.mobj(4)).heard).isNull();
    }

    @Test
    void theFloodSpreadsByItselfAndEndsWhole() throws TimeoutException {
        openWith("sound");
        List<Integer> steps = new CopyOnWriteArrayList<>();
        act(() -> bench.sketchesProperty().addListener((property, old, now) -> {
            if (now.get("sound") instanceof FloodSketch sketch && sketch.growing()) {
                steps.add(sketch.flood().arrivals().size());
            }
        }));
        press("flood-spread");
        WaitForAsyncUtils.waitFor(
                20, TimeUnit.SECONDS, () -> fromFx(() -> bench.view().number("sound.step", 0) == 0));
        assertThat(steps).startsWith(1).contains(2).isSorted();
    }

    @Test
    void inPlayTheDialShowsEachFrameThatTheMapDoes() throws TimeoutException {
        openWith("angles");
        List<Boolean> agreed = new CopyOnWriteArrayList<>();
        Set<Integer> facings = ConcurrentHashMap.newKeySet();
        Node dial = fromFx(() -> lookup("#dial").query());
        act(() -> {
            bench.sketchesProperty().addListener((property, old, now) -> {
                if (bench.playingProperty().get() && now.get("angles") instanceof Compass compass) {
                    agreed.add(dial.getAccessibleText().endsWith(Figures.hex(compass.mobj().angle)));
                    facings.add(compass.mobj().angle);
                }
            });
            bench.play();
        });
        WaitForAsyncUtils.waitFor(20, TimeUnit.SECONDS, () -> facings.size() > 1);
        act(bench::pause);
        assertThat(agreed).containsOnly(true);
    }

    @Test
    void theInterceptsTableListsTheTraceThatIsChosen() {
        openWith("intercepts");
        int rows = fromFx(() ->
                lookup("#intercepts-table").queryAs(TableView.class).getItems().size());
        assertThat(rows).isGreaterThan(5);
        assertThat(description("intercepts-gauge")).isEqualTo(rows + " entries");
    }

    @Test
    void theDialWrapsRoundBelowZero() {
        openWith("angles");
        act(() -> bench.seek(Cursor.START));
        press("dial-less");
        assertThat(description("dial")).endsWith("0xFFFFFFFF");
        assertThat(world().level.mobj(2).angle).isZero();
    }

    @Test
    void theChainAndTheSideViewFollowTheCursor() {
        openWith("thinkers");
        act(() -> bench.run(
                session -> session.seek(new Cursor(40, session.record(40).turnOf(3)))));
        assertThat(description("chain-diagram")).startsWith("Turn 3 of").endsWith("Imp 3");
        act(() -> {
            bench.seek(Cursor.START);
            bench.select(Subject.mobj(4));
        });
        press("overlay-sight");
        assertThat(text("sight-verdict")).endsWith("is shut");
    }
}
