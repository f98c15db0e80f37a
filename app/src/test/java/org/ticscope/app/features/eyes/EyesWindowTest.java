package org.ticscope.app.features.eyes;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.widget.Portrait;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.scenario.Scenario;

class EyesWindowTest extends WindowTest {
    private static final Scenario DUEL = Scenario.sketch("@..d", "d = demon facing east", "script wait 200");

    private EyesScreen drawn(String id) {
        EyesScreen screen = lookup(id).query();
        waitUntil(() -> screen.subjectAt(5, 5) != null);
        return screen;
    }

    @Test
    void aClickSelectsAndTheEyesCanFollowTheSelection() {
        open(DUEL);
        assertThat(lookup("#eyes-inset-picture").queryAll()).isEmpty();
        command("eyes-main");
        clickOn(drawn("#eyes-inset-picture"));
        settle();
        assertThat(bench.selection()).isEqualTo(Subject.mobj(2));
        assertThat(lookup("#inspector-portrait").queryAs(Portrait.class).getImage())
                .isNotNull();
        act(() -> bench.changeSetting(EyesPlace.WHOSE, EyesPlace.SELECTION));
        assertThat(lookup("#eyes-whose").queryAs(MenuButton.class).getText()).isEqualTo("Seen by Demon 2");
        clickOn("#eyes-close");
        settle();
        assertThat(EyesPlace.of(bench.view())).isEqualTo(EyesPlace.OFF);
    }

    @Test
    void thePanelTakesTheDrivingKeys() {
        open(DUEL);
        act(() -> bench.showPanel(EyesPlace.PANEL));
        EyesScreen screen = drawn("#eyes-picture");
        int start = world().players[0].body().x;
        command("drive");
        act(screen::requestFocus);
        press(KeyCode.W);
        waitUntil(() -> bench.world().players[0].body().x > start);
        release(KeyCode.W);
        assertThat(fromFx(screen::isFocused)).isTrue();
    }
}
