package org.ticscope.app.features.tour;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.Legibility;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

class TourTest extends WindowTest {
    private String textOf(String control) {
        return fromFx(() -> ((Labeled) shell.control(control).orElseThrow()).getText());
    }

    private void next() {
        assertThat(fromFx(() -> Legibility.faultsIn(
                        shell.stage().getScene(), bench.theme().leastText())))
                .isEmpty();
        clickOn("#tour-next");
        settle();
    }

    @Test
    void oneButtonLeadsFromTheWakingThroughItsDecisionToTheLessons() {
        open(TourFeature.opening(), 1366, 768);
        command(TourFeature.COMMAND);
        assertThat(fromFx(() -> shell.control("eyes-inset").orElseThrow().isVisible()))
                .isTrue();
        assertThat(fromFx(() -> shell.control("map-legend").orElseThrow().isVisible()))
                .isTrue();
        waitUntil(() -> !bench.isPlaying());
        assertThat(textOf("tour-caption")).startsWith("It woke in tic");
        assertThat(fromFx(bench::selectedMobj).target).isNotNull();

        next();
        assertThat(fromFx(bench::frame).cursor().isInside()).isTrue();
        assertThat(fromFx(bench::selectedMobj).target).isNull();
        int steps = 0;
        while (textOf("tour-next").equals("Step") && steps++ < 20) {
            next();
        }
        assertThat(steps).isBetween(2, 8);

        next();
        assertThat(fromFx(bench::view).showsOverlay(Futures.OVERLAY)).isTrue();
        next();
        assertThat(fromFx(() -> shell.control("tour-caption"))).isEmpty();
        assertThat(fromFx(() -> shell.control("start-lesson"))).isPresent();
    }

    @Test
    void openingSomethingElseBringsBackTheUsualWindow() {
        open(GameLoader.open(WorldSpec.EMPTY));
        command(TourFeature.COMMAND);
        assertThat(fromFx(bench::game).title()).isEqualTo(TourFeature.TITLE);

        act(() -> bench.open(WorldSpec.ofScenario("maze")));
        assertThat(fromFx(() -> shell.control("tour-caption"))).isEmpty();
        assertThat(fromFx(bench::view).panels()).isNull();
        assertThat(fromFx(() -> shell.usedControlsProperty().get())).isNull();
    }
}
