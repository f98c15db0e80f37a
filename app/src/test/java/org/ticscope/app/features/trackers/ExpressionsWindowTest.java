package org.ticscope.app.features.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.scenario.Scenario;

/** The three places in the window that take an expression. */
class ExpressionsWindowTest extends WindowTest {
    private static final Scenario DUEL =
            Scenario.sketch("@.....z", "z = zombieman facing west name guard", "player health 1000", "script wait 200");

    private String textOf(String query) {
        return lookup(query).queryAs(Label.class).getText();
    }

    private void track(String expression) {
        open(DUEL);
        command("show-trackers");
        clickOn("#tracker-expression").write(expression).push(KeyCode.ENTER);
        settle();
    }

    @Test
    void aTrackerFollowsTheCursorAndEditsAndItsPlotSeeks() {
        track("guard.health + tic");
        waitUntil(() -> textOf(".tracker-value").equals("20"));

        clickOn(".tracker-plot");
        settle();
        int tic = fromFx(() -> bench.frame().cursor().tic());
        assertThat(tic).isBetween(80, 100);
        waitUntil(() -> textOf(".tracker-value").equals(Integer.toString(20 + tic)));

        clickOn(".edit-tracker").write(" * 0 + count(woke)").push(KeyCode.ENTER);
        settle();
        assertThat(bench.frame().notes().trackers()).containsExactly("guard.health + tic * 0 + count(woke)");
        waitUntil(() -> textOf(".tracker-value").equals("21"));
        act(() -> bench.edit(new SetField(Subject.mobj(2), "health", 500)));
        waitUntil(() -> textOf(".tracker-value").equals("501"));

        clickOn(".delete-tracker");
        settle();
        assertThat(bench.frame().notes().trackers()).isEmpty();
    }

    @Test
    void aMistakeIsShownAndSelectedAndWordsAreCompleted() {
        track("1 + gaurd.x");
        TextField field = lookup("#tracker-expression").queryAs(TextField.class);
        assertThat(textOf("#tracker-expression-mistake")).endsWith("did you mean guard?");
        assertThat(field.getSelectedText()).isEqualTo("gaurd");
        assertThat(bench.frame().notes().trackers()).isEmpty();

        write("gua");
        settle();
        push(KeyCode.TAB);
        settle();
        assertThat(field.getText()).isEqualTo("1 + guard.x");
        assertThat(textOf("#tracker-expression-mistake")).isEmpty();
    }

    @Test
    void aBreakpointOnAConditionIsRunTo() {
        open(DUEL);
        command("show-breakpoints");
        act(() -> lookup("#break-what")
                .queryAs(ChoiceBox.class)
                .getSelectionModel()
                .selectLast());
        clickOn("#break-expression").write("player.health < 1000").push(KeyCode.ENTER);
        settle();
        clickOn("#next-hit");
        waitUntil(() -> bench.frame().hit() != null);
        int tic = bench.frame().cursor().tic();
        assertThat(world().players[0].health).isLessThan(1000);
        act(() -> bench.seek(Cursor.after(tic - 1)));
        assertThat(world().players[0].health).isEqualTo(1000);
    }

    @Test
    void anExperimentTakesTheUsersMeasure() {
        open(DUEL);
        command("new-experiment");
        clickOn("#experiment-by-field");
        clickOn("#experiment-measure-1").write("imp + 1").push(KeyCode.ENTER);
        settle();
        assertThat(textOf("#experiment-measure-1-mistake")).contains("Nothing is called 'imp'");
        act(() -> lookup("#experiment-measure-1").queryAs(TextField.class).setText("\"imp\".speed / 4 as pace"));
        clickOn("#experiment-run");
        waitUntil(() -> lookup("#experiment-table").tryQuery().isPresent());
        TableView<?> table = lookup("#experiment-table").queryAs(TableView.class);
        assertThat(table.getColumns().get(1).getText()).isEqualTo("pace");
        assertThat(table.getColumns().get(1).getCellData(1)).hasToString("0.75");
    }
}
