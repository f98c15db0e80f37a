package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.workbench.Speed;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.scenario.Scenario;

/** The events for other layouts are those that JavaFX sends under GTK with setxkbmap de and fr. */
class KeyboardTest extends WindowTest {
    private static final int ZOMBIE = 2;

    @BeforeEach
    void openRoom() {
        open(Scenario.sketch("@...#.z", "z = zombieman facing east"));
    }

    private void strike(KeyCode code, String text, boolean shift) {
        strike(code, text, shift, false);
    }

    private void strike(KeyCode code, String text, boolean shift, boolean shortcut) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        boolean control = shortcut && !mac;
        boolean meta = shortcut && mac;
        act(() -> {
            Node focus = shell.stage().getScene().getFocusOwner();
            Event.fireEvent(focus, new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, control, false, meta));
            Event.fireEvent(focus, new KeyEvent(KeyEvent.KEY_TYPED, text, "", code, shift, control, false, meta));
            Event.fireEvent(focus, new KeyEvent(KeyEvent.KEY_RELEASED, "", text, code, shift, control, false, meta));
        });
    }

    private String overlay(int digit) {
        return ViewCommands.switchable(bench).get(digit - 1).name();
    }

    private int health() {
        return world().level.mobj(ZOMBIE).health;
    }

    private TextField typeHealth(String text) {
        act(() -> bench.select(Subject.mobj(ZOMBIE)));
        clickOn("#field-health").push(KeyCode.SHORTCUT, KeyCode.A).write(text);
        return lookup("#field-health").query();
    }

    @Test
    void germanSignsWorkAndTheDigitsUnderThemDoNot() {
        strike(KeyCode.DIGIT9, "]", false);
        assertThat(bench.speedProperty().get()).isEqualTo(Speed.DOUBLE);
        strike(KeyCode.DIGIT8, "[", false);
        assertThat(bench.speedProperty().get()).isEqualTo(Speed.NORMAL);
        assertThat(bench.view().overlays()).isEmpty();

        strike(KeyCode.DIGIT0, "=", true);
        double zoom = bench.view().camera().zoom();
        strike(KeyCode.PLUS, "+", false);
        assertThat(bench.view().camera().zoom()).isCloseTo(zoom * 1.4, within(1e-9));
        strike(KeyCode.NUMBER_SIGN, "'", true);
        assertThat(bench.frame().cursor().isInside()).isTrue();
    }

    @Test
    void frenchDigitsWorkWithShiftOrWithout() {
        strike(KeyCode.SEMICOLON, ".", true);
        assertThat(world().tic).isEqualTo(1);
        strike(KeyCode.AMPERSAND, "1", true);
        strike(KeyCode.UNDEFINED, "é", false);
        strike(KeyCode.MINUS, "6", true);
        assertThat(bench.view().overlays()).containsExactlyInAnyOrder(overlay(1), overlay(2), overlay(6));
        assertThat(bench.view().camera()).isNull();

        strike(KeyCode.AMPERSAND, "&", false, true);
        assertThat(bench.selection()).as("a question picks the nearest monster").isEqualTo(Subject.mobj(ZOMBIE));
        assertThat(bench.view().overlays()).hasSize(3);
    }

    @Test
    void frenchKeysDriveAndChooseWeapons() {
        int startX = world().players[0].mobj.x;
        command("drive");
        strike(KeyCode.Z, "z", false);
        waitUntil(() -> bench.world().players[0].mobj.x > startX);
        strike(KeyCode.AMPERSAND, "&", false);
        waitUntil(() -> bench.world().players[0].readyWeapon == Weapon.FIST);
        assertThat(bench.view().overlays()).isEmpty();
    }

    @Test
    void aFieldKeepsItsCharacters() {
        clickOn("#thinker-search");
        strike(KeyCode.DIGIT9, "]", false);
        strike(KeyCode.AMPERSAND, "1", true);
        strike(KeyCode.SEMICOLON, ".", true);
        assertThat(lookup("#thinker-search").queryTextInputControl().getText()).isEqualTo("]1.");
        assertThat(bench.speedProperty().get()).isEqualTo(Speed.NORMAL);
        assertThat(world().tic).isZero();
    }

    @Test
    void undoAfterEnterTakesBackTheEdit() {
        TextField field = typeHealth("7");
        push(KeyCode.ENTER);
        settle();
        assertThat(health()).isEqualTo(7);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(health()).isEqualTo(20);
        assertThat(field.getText()).isEqualTo("20");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        settle();
        assertThat(health()).isEqualTo(7);
    }

    @Test
    void undoBeforeEnterTakesBackTheTypingFirst() {
        TextField field = typeHealth("7");
        push(KeyCode.ENTER);
        settle();
        write("9").push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(field.getText()).isEqualTo("7");
        assertThat(health()).isEqualTo(7);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(field.getText()).isEqualTo("20");
    }
}
