package org.ticscope.app.shell.mapview;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnEvent;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;

/** What matters is on the map, and nothing lies over it. */
class InViewTest extends WindowTest {
    private static final int PLAYER = 1;
    private static final int ZOMBIE = 2;

    private void openHall(String facing) {
        open(Scenario.sketch("@" + ".".repeat(20) + "z", "z = zombieman facing " + facing));
        act(() -> bench.changeView(view -> view.withCamera(new Camera(32, 32, 2))));
    }

    private boolean isInView(int id) {
        return fromFx(() -> {
            Mobj mobj = bench.world().level.mobj(id);
            return window.camera().viewport().bounds().contains(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y));
        });
    }

    private void runTo(Trigger trigger) {
        assertThat(isInView(ZOMBIE)).isFalse();
        act(() ->
                bench.run(session -> session.setNotes(session.notes().plus(Breakpoint.on(trigger, session.world())))));
        command("next-hit");
        assertThat(bench.frame().hit()).isNotNull();
    }

    @Test
    void aBreakpointBringsItsEventIntoViewAndItsNoticeGoesWithTheStop() {
        openHall("west");
        runTo(new OnEvent(ZOMBIE, OnEvent.What.WAKES));
        assertThat(isInView(ZOMBIE)).isTrue();
        assertThat(bench.notices().shown())
                .extracting(Notices.Message::text)
                .anyMatch(text -> text.startsWith("Stopped"));
        command("step-into");
        assertThat(bench.notices().shown()).isEmpty();
    }

    @Test
    void aWatchedFieldIsShownEvenWhileTheCameraFollowsAnother() {
        openHall("west");
        command("follow");
        runTo(OnField.changes(Subject.mobj(ZOMBIE), "state"));
        assertThat(isInView(ZOMBIE)).isTrue();
    }

    @Test
    void noticesStayAboveTheStepsCaption() {
        openHall("west");
        act(() -> bench.notices().problem("An old notice."));
        Node notices = lookup("#notices").query();
        double foot = fromFx(() -> notices.getBoundsInParent().getMaxY());
        command("step-into");
        assertThat(fromFx(() -> notices.getBoundsInParent().getMaxY())).isLessThan(foot - 25);
    }

    @Test
    void drivingFromAPauseWaitsForTheFirstMoveButNotAfterAPauseOfOnesOwn() {
        openHall("east");
        push(KeyCode.G).push(KeyCode.SHIFT);
        settle();
        assertThat(bench.playingProperty().get()).isFalse();
        assertThat(world().tic).isZero();
        push(KeyCode.W);
        waitUntil(() -> bench.world().tic > 0);
        push(KeyCode.SPACE).push(KeyCode.W);
        settle();
        assertThat(bench.playingProperty().get()).isFalse();
    }

    @Test
    void theCameraKeepsUpWithADrivenPlayer() {
        openHall("east");
        double edge = fromFx(() -> window.camera().viewport().bounds().right());
        push(KeyCode.G).press(KeyCode.W);
        waitUntil(() -> Fixed.toDouble(bench.world().level.mobj(PLAYER).x) > edge + 32);
        assertThat(isInView(PLAYER)).isTrue();
        assertThat(bench.view().camera().zoom()).isEqualTo(2);
    }
}
