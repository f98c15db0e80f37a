package org.ticscope.app.features.futures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.future.Forecast;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;

class LiveWindowTest extends WindowTest {
    @BeforeEach
    void start() {
        open(Scenario.sketch(".........\n@...z....\n.........", "z = zombieman facing east"));
        act(() -> {
            bench.select(Subject.mobj(2));
            bench.switchOverlay(Futures.OVERLAY, true);
        });
    }

    @Test
    void aDragBendsTheFutureAndEscapeTakesItBack() {
        assertThat(happenings()).isEmpty();
        Mobj guard = world().level.mobj(2);
        Point2D inFront = onMap(Fixed.toDouble(guard.x) + 200, Fixed.toDouble(guard.y));
        drag(onMobj(1), MouseButton.PRIMARY).moveTo(inFront);
        settle();
        assertThat(happenings()).extracting(Forecast.Happening::fate).contains(Forecast.Fate.WAKES);
        assertThat(fromFx(bench::selection)).isEqualTo(Subject.mobj(2));
        assertThat(edits()).isEmpty();
        type(KeyCode.ESCAPE).drop();
        settle();
        assertThat(happenings()).isEmpty();
        assertThat(edits()).isEmpty();
        drag(onMobj(1), MouseButton.PRIMARY).dropTo(inFront);
        settle();
        assertThat(edits()).hasSize(1);
    }

    @Test
    void aNumberIsScrubbedByPointerOrKeysAsOneEdit() {
        act(() -> bench.showPanel("inspector"));
        drag("#field-health", MouseButton.PRIMARY).moveBy(-30, 0);
        settle();
        assertThat(world().level.mobj(2).health).isEqualTo(10);
        assertThat(edits()).isEmpty();
        drop().type(KeyCode.UP, 3);
        settle();
        assertThat(world().level.mobj(2).health).isEqualTo(13);
        type(KeyCode.ESCAPE);
        settle();
        assertThat(world().level.mobj(2).health).isEqualTo(10);
        type(KeyCode.DOWN, 2).type(KeyCode.ENTER);
        settle();
        assertThat(world().level.mobj(2).health).isEqualTo(8);
        assertThat(edits()).hasSize(2);
    }

    @Test
    void theKeysMoveAndTurnTheSelectionFromWhereItStands() {
        Mobj before = world().level.mobj(2);
        command("move-mobj");
        type(KeyCode.RIGHT, 2);
        settle();
        assertThat(world().level.mobj(2).x).isGreaterThan(before.x);
        assertThat(world().level.mobj(2).y).isEqualTo(before.y);
        assertThat(edits()).isEmpty();
        type(KeyCode.ENTER);
        command("turn-mobj");
        type(KeyCode.UP, 2);
        settle();
        assertThat(Angle.toDegrees(world().level.mobj(2).angle)).isBetween(5.0, 60.0);
        type(KeyCode.ESCAPE);
        settle();
        assertThat(world().level.mobj(2).angle).isEqualTo(before.angle);
        assertThat(edits()).hasSize(1);
    }

    @Test
    void aCellOfTheGridOpensItsRun() {
        clickOn("#futures-fan");
        waitUntil(() ->
                ShownFutures.of(bench) != null && ShownFutures.of(bench).fan().size() == 256);
        Node grid = lookup("#futures-grid").query();
        act(grid::requestFocus);
        for (int i = 0; i < 3; i++) {
            type(KeyCode.RIGHT);
            settle();
        }
        type(KeyCode.ENTER);
        settle();
        assertThat(world().randomIndex).isEqualTo(3);
    }

    private List<Forecast.Happening> happenings() {
        waitUntil(() -> ShownFutures.areCurrent(bench));
        return fromFx(() -> ShownFutures.of(bench).actual().happenings());
    }

    private List<Edit> edits() {
        return fromFx(() -> bench.settledFrame().branch().edits());
    }
}
