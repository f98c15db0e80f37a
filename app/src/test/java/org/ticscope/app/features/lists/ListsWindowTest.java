package org.ticscope.app.features.lists;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.GiveList;
import org.ticscope.sim.extension.ailist.SetRole;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class ListsWindowTest extends WindowTest {
    private String textOf(String control) {
        return fromFx(() -> ((Label) shell.control(control).orElseThrow()).getText());
    }

    private CodeArea editor() {
        return fromFx(() -> (CodeArea) shell.control("lists-source").orElseThrow());
    }

    private void click(String query) {
        clickOn(query);
        settle();
    }

    private void choose(String menuItem) {
        clickOn(lookup(".menu-item .label")
                .match(node -> ((Label) node).getText().equals(menuItem))
                .queryAs(Label.class));
        settle();
    }

    /** Types a new line after the last that holds some text. */
    private void typeAfter(String text, String line) {
        CodeArea editor = editor();
        act(() -> {
            editor.requestFocus();
            editor.moveTo(editor.getText().lastIndexOf(text) + text.length());
        });
        type(KeyCode.ENTER).write(line, 0);
        settle();
    }

    @Test
    void aListIsTypedMendedGivenAndStepped() {
        open(Scenario.sketch("@....z", "z = zombieman facing west"));
        command("ai-lists");
        typeAfter("\nlist 0401", "set_alertnes");
        assertThat(textOf("lists-status")).contains("line 3").contains("did you mean set_alertness");
        write("s 77", 0);
        settle();
        click("#lists-apply");
        clickMobj(2);
        click("#lists-give");
        choose("0401");

        click("#lists-step");
        assertThat(textOf("lists-status")).startsWith("set_alertness 77");
        assertThat(AiLists.in(world()).character(2).alertness()).isZero();
        click("#lists-step");
        assertThat(AiLists.in(world()).character(2).alertness()).isEqualTo(77);
        click("#lists-step");
        click("#lists-step");
        assertThat(textOf("lists-status")).startsWith("if_can_see_target");
        assertThat(bench.frame().cursor().tic()).isEqualTo(2);
        click("#lists-back");
        assertThat(textOf("lists-status")).startsWith("yield");
    }

    @Test
    void aSoftLockPausesPlayAndAYieldMendsIt() {
        open(Scenarios.builtIn("soft-lock"));
        act(() -> {
            bench.seek(Cursor.after(50));
            bench.play();
        });
        waitUntil(() -> !bench.playingProperty().get());
        settle();
        assertThat(textOf("lists-status")).startsWith("Soft lock");
        typeAfter("label wait", "yield");
        click("#lists-restart");
        act(() -> bench.seek(Cursor.after(120)));
        assertThat(AiLists.in(world()).characters())
                .allMatch(chr -> chr.lockedLoop().isEmpty() && chr.saved().list() == 0xC);
    }

    @Test
    void aBreakpointSetInTheEditorStopsPlay() {
        open(Scenarios.builtIn("guard-squad"));
        command("ai-lists");
        CodeArea editor = editor();
        act(() -> {
            editor.requestFocus();
            editor.moveTo(editor.getText().indexOf("try_jog_to_target"));
        });
        type(KeyCode.F3);
        act(() -> {
            bench.seek(Cursor.after(170));
            bench.play();
        });
        waitUntil(() -> bench.frame().hit() != null);
        settle();
        assertThat(textOf("lists-status")).startsWith("try_jog_to_target");
        assertThat(textOf("lists-messages")).contains("What was that?");
    }

    @Test
    void unappliedTextIsNotLostWithoutAsking() throws IOException {
        open(Scenario.sketch("@....z"));
        command("ai-lists");
        typeAfter("endlist", "x");
        Path file = Files.writeString(settingsFolder.resolve("a.ailist"), "list 0402\r\nendlist\r\n");
        act(() -> shell.openerOf(file).orElseThrow().accept(file));
        assertThat(editor().getText()).contains("endlist\nx");
        click("#lists-discard");
        assertThat(editor().getText()).isEqualTo("list 0402\nendlist\n");
    }

    @Test
    void aPathIsDrawnOnTheMapAndPatrolled() {
        open(Scenario.sketch("@#z.....\n##......"));
        command("ai-lists");
        click("#lists-stage");
        choose("Draw a path…");
        clickOn(onMap(300, 96));
        settle();
        clickOn(onMap(440, 40));
        type(KeyCode.ESCAPE);
        settle();
        assertThat(AiLists.in(world()).stage().paths().get(0)).containsExactly(0, 1);
        act(() -> {
            bench.edit(new SetRole(2, 0, 0));
            bench.edit(new GiveList(2, AiList.idOf("patrol")));
            bench.seek(Cursor.after(20));
        });
        assertThat(AiLists.in(world()).character(2).route().goal())
                .isEqualTo(AiLists.in(world()).stage().pads().get(0));
        assertThat(fromFx(() ->
                        shell.control("lists-global").orElseThrow().getParent().isVisible()))
                .isTrue();
    }

    @Test
    void theSearchStepsAndTheRaceIsRun() {
        open(Scenarios.builtIn("race"));
        command("movement");
        click("#movement-search");
        assertThat(textOf("search-summary")).contains("reached the goal");
        click("#search-first");
        click("#search-next");
        assertThat(textOf("search-summary")).startsWith("2 closed");
        click("#movement-race");
        var trails = (RaceOverlay.Trails) bench.sketchesProperty().get().get("race");
        assertThat(trails.lanes())
                .filteredOn(Race.Lane::arrived)
                .map(Race.Lane::mode)
                .contains(Mode.ASTAR)
                .doesNotContain(Mode.KINEMATIC);
        click("#movement-mode");
        choose("A* search");
        assertThat(Movement.modeOf(world(), world().level.mobj(2))).isEqualTo(Mode.ASTAR);
    }
}
