package org.ticscope.app.features.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.scenario.Scenario;

class WorkshopWindowTest extends WindowTest {
    private void enter(String id, String text) {
        clickOn(id);
        onFx(() -> lookup(id).queryAs(TextField.class).setText(text));
        type(KeyCode.ENTER);
        settle();
    }

    private void openOnAnImp() {
        open(Scenario.sketch("@......i", "i = imp facing west"));
        act(() -> bench.select(Subject.mobj(2)));
    }

    @Test
    void editsATypeAndAStateAndListsTheDifferences() {
        openOnAnImp();
        command("edit-type");
        enter("#type-spawn-health", "500");
        assertThat(world().tables.info(MobjType.TROOP).spawnHealth()).isEqualTo(500);
        assertThat(lookup("#own-spawn-health").queryAs(Labeled.class).getText()).isEqualTo("60");
        enter("#type-mass", "0");
        assertThat(lookup("#type-refusal").queryAs(Labeled.class).getText()).contains("Mass");
        enter("#state-442-tics", "3");
        command("show-patch");
        assertThat(lookup("#patch-table").queryAs(TableView.class).getItems().size())
                .isEqualTo(2);
    }

    @Test
    void undoAfterEnterInACellTakesBackTheEdit() {
        openOnAnImp();
        command("edit-type");
        int before = world().tables.state(442).tics();
        enter("#state-442-tics", "3");
        assertThat(world().tables.state(442).tics()).isEqualTo(3);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();
        assertThat(world().tables.state(442).tics()).isEqualTo(before).isNotEqualTo(3);
    }

    @Test
    void decodesANumberAndSwitchesAFlag() {
        openOnAnImp();
        command("browse-flags");
        enter("#flag-search", "4194310");
        assertThat(lookup("#flag-table").queryAs(TableView.class).getItems().size())
                .isEqualTo(3);
        enter("#flag-search", "MF2_DORMANT");
        clickOn("#mobj-flag-MF2_DORMANT");
        settle();
        assertThat(world().level.mobj(2).tics).isEqualTo(-1);
    }

    @Test
    void runsAnExperimentAndOpensARow() {
        openOnAnImp();
        command("new-experiment");
        clickOn("#experiment-by-field");
        clickOn("#experiment-run");
        waitUntil(() -> lookup("#experiment-table").tryQuery().isPresent());
        act(() -> lookup("#experiment-table")
                .queryAs(TableView.class)
                .getSelectionModel()
                .select(1));
        clickOn("#experiment-open");
        waitUntil(() -> bench.world().tables.info(MobjType.TROOP).speed() != 8);
        assertThat(world().tables.info(MobjType.TROOP).speed()).isEqualTo(3);
    }

    @Test
    void anExperimentKeepsTheEditJustMadeOrSaysThatItDoesNot() {
        openOnAnImp();
        act(() -> bench.seek(Cursor.after(5)));
        act(() -> bench.edit(new SetTypeField(MobjType.TROOP, MobjField.SPEED, 20)));
        command("new-experiment");
        assertThat(lookup("#experiment-from-here").queryAs(CheckBox.class).isSelected())
                .isTrue();
        assertThat(lookup("#experiment-left-out").queryLabeled().getText()).isEmpty();
        clickOn("#experiment-from-here");
        assertThat(lookup("#experiment-left-out").queryLabeled().getText()).contains("leaves out 1 edit");
        clickOn("#experiment-by-field");
        type(KeyCode.ENTER);
        waitUntil(() -> lookup("#experiment-table").tryQuery().isPresent());
    }
}
