package org.ticscope.app.features.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.app.shell.workbench.Speed;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.scenario.Scenario;

class TimeTravelTest extends WindowTest {
    private static final Subject ZOMBIE = Subject.mobj(2);
    private static final Scenario DUEL =
            Scenario.sketch("@.....z", "script wait 30, fire, wait 40, attack z, wait 300");

    @Test
    void scrubbingRewindsAndAnEditThereBeginsABranchThatCanBeUndone() {
        openAtEnd();
        assertThat(zombie().health).isNotPositive();

        drag(onBar(300, null)).dropTo(onBar(10, null));
        settle();
        assertThat(frame().cursor().tic()).isBetween(9, 11);
        assertThat(zombie().health).isEqualTo(20);

        act(() -> bench.edit(new SetField(ZOMBIE, "MF_AMBUSH", 1)));
        clickOn("#show-history");
        settle();
        assertThat(lookup("Zombieman 2: Ambush off → on").queryAll()).isNotEmpty();
        clickOn("#first-difference");
        settle();
        assertThat(frame().cursor().isInside()).isTrue();
        assertThat(fromFx(bench::selection)).isEqualTo(ZOMBIE);
        assertThat(fromFx(() -> bench.sketchesProperty().get())).containsKey("branch");

        push(KeyCode.CONTROL, KeyCode.Z);
        settle();
        assertThat(frame().branches()).extracting(Branch::name).containsExactly("Original");
    }

    @Test
    void aClickOnAMarkGoesToItAndSelectsItsMobj() {
        openAtEnd();
        Mark death = frame().branch().marks().ofKind(Mark.Kind.DIED).get(0);
        clickOn(onBar(death.tic(), Lane.DEATHS).add(3, 0));
        settle();
        assertThat(frame().cursor()).isEqualTo(Cursor.after(death.tic()));
        assertThat(fromFx(bench::selection)).isEqualTo(ZOMBIE);
    }

    @Test
    void aBreakpointStopsPlayAtItsEventAndIsFoundBackwardsToo() {
        open(DUEL);
        clickOn("#show-breakpoints");
        settle();
        clickOn("#add-breakpoint");
        act(() -> bench.speedProperty().set(Speed.FASTEST));
        clickOn("#play");
        waitUntil(() -> bench.frame().hit() != null && !bench.playingProperty().get());
        Cursor hit = frame().cursor();
        assertThat(frame().recording().topic(hit.step())).isEqualTo(Fact.WOKE);
        assertThat(fromFx(bench::selection)).isEqualTo(ZOMBIE);
        assertThat(bench.view().activePanels()).contains("decision").doesNotContain("breakpoints");

        command("show-breakpoints");
        act(() -> bench.seek(Cursor.after(200)));
        clickOn("#previous-hit");
        settle();
        assertThat(bench.view().activePanels()).contains("breakpoints");
        assertThat(frame().cursor()).isEqualTo(hit);
    }

    @Test
    void aClickOnAFieldsNameGoesToTheEventThatLastSetIt() {
        openAtEnd();
        act(() -> bench.select(ZOMBIE));
        clickOn("Health");
        settle();
        assertThat(frame().recording().topic(frame().cursor().step())).isEqualTo(Fact.DAMAGED);
        assertThat(zombie().health).isNotPositive();
    }

    @Test
    void aBookmarkIsNamedAndReturnedTo() {
        open(DUEL);
        act(() -> bench.seek(Cursor.after(50)));
        clickOn("#bookmark");
        settle();
        write("Look", 0).push(KeyCode.ENTER);
        command("restart");
        command("show-history");
        clickOn("Look");
        settle();
        assertThat(frame().cursor()).isEqualTo(Cursor.after(50));
    }

    @Test
    void zoomingKeepsTheTicUnderThePointerAndStaysWithinTheRun() {
        TimeScale near = new TimeScale(0, 1000, 50, 500).zoomed(4, 150, 1000);
        assertThat(List.of(near.tic(150), near.span())).containsExactly(200.0, 250.0);
        assertThat(near.panned(5000, 1000).lastTic()).isEqualTo(1000);
        assertThat(near.zoomed(0.01, 150, 1000)).isEqualTo(new TimeScale(0, 1000, 50, 500));
    }

    @Test
    void aTicOrATimeCanBeTyped() {
        assertThat(Stream.of("614", "1:05", "1:00:00").map(TravelCommands::ticOf))
                .containsExactly(614, 65 * 35, 3600 * 35);
        assertThatThrownBy(() -> TravelCommands.ticOf("1:75")).isInstanceOf(BadInputException.class);
    }

    private void openAtEnd() {
        open(DUEL);
        act(() -> bench.run(session -> session.seek(session.end())));
    }

    private Point2D onBar(int tic, Lane lane) {
        return fromFx(() -> {
            var bar = (Region) shell.control("timeline-bar").orElseThrow();
            var rows = new Rows(1);
            var scale = new TimeScale(
                    0, bench.game().ticCount(), rows.gutter(), bar.getWidth() - rows.gutter() - rows.margin());
            return bar.localToScreen(scale.x(tic), lane == null ? rows.rulerMiddle() : rows.middleOf(lane));
        });
    }

    private Frame frame() {
        return fromFx(bench::frame);
    }

    private Mobj zombie() {
        return ZOMBIE.mobjIn(world());
    }
}
