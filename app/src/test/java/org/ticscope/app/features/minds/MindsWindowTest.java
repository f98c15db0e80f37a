package org.ticscope.app.features.minds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;
import org.ticscope.app.shell.widget.CodeView;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.edit.StartRandom;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.MindLog;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class MindsWindowTest extends WindowTest {
    private static final int FOE = 2;
    private static final Scenario DUEL = Scenario.sketch("@..z", "z = zombieman facing west", "player health 1000");

    @TempDir
    Path folder;

    /** The body starts on line 4. */
    private static String java(String body) {
        return "import org.ticscope.mind.*;\npublic class Foe implements Mind { int shells = 3;\npublic void think(Self me) {\n"
                + body + "\n} }\n";
    }

    private Path openWith(String name, String text, int tic) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        List<String> gifts = List.of("z=" + file);
        open(Opened.of(GameLoader.open(DUEL), gifts), 1366, 768);
        act(() -> window.files().keepGiving(gifts));
        act(() -> bench.seek(Cursor.after(tic)));
        return file;
    }

    private <T> T control(String name, Class<T> type) {
        return type.cast(shell.control(name).orElseThrow());
    }

    private String status() {
        return control("mind-status", Label.class).getText();
    }

    private CodeArea editor() {
        return control("mind-source", CodeArea.class);
    }

    private List<String> log() {
        return Minds.in(bench.world()).log().lines().stream()
                .map(MindLog.Line::text)
                .toList();
    }

    private void click(String query) {
        clickOn(query);
        settle();
    }

    private void choose(String menuItem) {
        clickOn(
                lookup(".menu-item .label")
                        .match(node -> menuItem.equals(((Label) node).getText()))
                        .queryAs(Label.class),
                Motion.HORIZONTAL_FIRST);
        settle();
    }

    private void typeOver(String old, String typed) {
        act(() -> {
            int start = editor().getText().indexOf(old);
            editor().requestFocus();
            editor().selectRange(start, start + old.length());
        });
        write(typed, 0);
        settle();
    }

    private void save() {
        push(KeyCode.SHORTCUT, KeyCode.S);
        settle();
    }

    private String markedLine() {
        return fromFx(() -> shell.control("decision-source")
                .map(code -> ((CodeView) code).markedText())
                .orElse(""));
    }

    private void stepBackTo(String source, int tic) {
        act(() -> {
            bench.select(Subject.mobj(FOE));
            bench.showPanel("decision");
        });
        for (int steps = 0; bench.frame().cursor().tic() > tic || !markedLine().contains(source); steps++) {
            assertThat(steps).as("steps back, now at '%s'", markedLine()).isLessThan(40);
            command("step-back");
        }
    }

    private List<Object> values() {
        return fromFx(() ->
                List.copyOf((List<?>) control("decision-values", ListView.class).getItems()));
    }

    @Test
    void aProgramsBugIsFoundBySteppingBackAndMended() throws IOException {
        Path file = openWith(
                "Foe.java",
                java("me.watch(\"armed\", shells > 0);\nif (shells > 0) {\n me.attack(me.player());\n shells--;\n}"),
                4);

        stepBackTo("me.attack", 2);

        // The attack was refused, and a shell is about to be spent on it all the same.
        assertThat(bench.frame().recording().outcome(bench.frame().cursor().step()))
                .isFalse();
        assertThat(values()).containsExactly(new Jotting.Watched("shells", "2"), new Jotting.Watched("armed", "yes"));
        click("#decision-edit");
        assertThat(fromFx(() -> editor().getCurrentParagraph() + 1)).isEqualTo(6);
        typeOver("me.attack(me.player());", "if (me.attack(me.player()).ok())");
        save();

        assertThat(Files.readString(file)).contains(".ok())");
        assertThat(bench.frame().cursor()).isEqualTo(Cursor.after(2));
        stepBackTo("me.attack", 2);
        act(() -> bench.seek(Cursor.after(9)));
        assertThat(values()).contains(new Jotting.Watched("shells", "2"));
    }

    @Test
    void anotherEditorsSaveRerunsToTheSameTicThroughAFaultAndKeepsLaterEdits() throws IOException {
        Path file = openWith("Foe.java", java("me.note(\"first\");"), 5);
        act(() -> bench.edit(new SetRandomIndex(7, 7)));
        act(() -> bench.seek(Cursor.after(20)));

        Files.writeString(file, java("me.stop();\nme.nothing();"));
        waitUntil(() -> status().startsWith("Error, line 5"));
        assertThat(fromFx(this::log)).hasSize(20).containsOnly("first");

        Files.writeString(file, java("me.stop();\n\nshells = 1 / (9 - me.tic());"));
        waitUntil(() -> status().startsWith("Error, line 6: in tic 9"));
        assertThat(bench.frame().cursor().tic()).isEqualTo(8);

        Files.writeString(file, java("me.note(\"the second\");"));
        waitUntil(() -> log().contains("the second"));
        assertThat(bench.frame().cursor()).isEqualTo(Cursor.after(20));
        assertThat(bench.frame().branch().edits())
                .hasSize(3)
                .last()
                .extracting("tic")
                .isEqualTo(5);
    }

    @Test
    void aMendedTextDoesNotWaitForTheOldOneToStopSpinning() throws IOException {
        Path file = openWith("Foe.java", java("while (me.tic() > 3) { while (shells > 0) {} }"), 3);
        onFx(bench::play);

        Files.writeString(file, java("me.note(\"mended\");"));

        waitUntil(() -> log().contains("mended"));
        assertThat(bench.frame().branch().halt()).isNull();
    }

    @Test
    void aScenariosProgramRunsOnlyOnTheUsersWord() {
        Path proof = folder.resolve("it ran");
        String program =
                java("new java.io.File(\"" + proof.toString().replace("\\", "/") + "\").mkdir(); me.note(\"ran\");");
        open(Scenario.sketch("@..z", "z = zombieman mind Foe.java", "mind Foe.java", program, "end"));
        assertThat(bench.notices().shown().toString()).contains("Foe.java", "unless you agree");
        act(bench::stepTic);
        command("write-mind");

        click("#mind-save");
        click("#program-refuse");
        assertThat(proof).doesNotExist();

        click("#mind-review");
        assertThat(lookup("#program-source .code-view").queryAs(CodeArea.class).getText())
                .contains("mkdir");
        clickOn("#program-agree");
        waitUntil(() -> log().contains("ran"));
        assertThat(proof).exists();
    }

    @Test
    void aNewMindIsGivenFromTheMapAndTakenBackAndItsTextOutlivesTheWindow() {
        open(DUEL);
        clickOn(onMobj(FOE), MouseButton.SECONDARY);
        choose("Mind");
        choose("A new one");
        choose("Java");
        waitUntil(() -> Minds.in(bench.world()).seatOf(FOE) != null
                && bench.frame().cursor().tic() > 0);
        act(bench::pause);
        typeOver("me.attack(player);", "me.isBu");
        type(KeyCode.TAB);
        assertThat(fromFx(() -> editor().getText())).contains("me.isBusy(");
        waitUntil(() -> status().startsWith("Error, line 12"));

        click("#inspect-mind");
        choose("Doom's own AI");
        assertThat(Minds.in(world()).seatOf(FOE)).isNull();

        open(DUEL);
        command("write-mind");
        assertThat(fromFx(() -> editor().getText())).contains("me.isBusy(");
        click("#mind-close");
        click("#mind-discard");
        open(DUEL);
        assertThat(bench.notices().shown()).isEmpty();
    }

    @Test
    void aFileThatChangesUnderUnsavedTypingReplacesNothingUnasked() throws IOException {
        Path file = openWith("Foe.java", java("me.note(\"first\");"), 1);
        typeOver("first", "typed ");

        Files.writeString(file, java("me.note(\"from the disk\");"));
        waitUntil(() -> shell.sheetProperty().get() != null);
        click("#mind-keep-mine");

        assertThat(fromFx(() -> editor().getText())).contains("typed ");
        assertThat(fromFx(this::log)).containsExactly("first");
    }

    @Test
    void aLineOfTheLogLeadsToItsMomentAndLaterLinesStay() throws IOException {
        openWith(
                "Foe.java",
                java(
                        "if (me.tic() % 10 == 0) {\nme.note(\"noted \" + me.tic());\nSystem.out.println(\"printed \" + me.tic());\n}"),
                30);
        click("#mind-show-log");

        click("printed 20");

        assertThat(bench.frame().cursor().tic()).isEqualTo(20);
        assertThat(fromFx(() -> control("mind-log", ListView.class).getItems().size()))
                .isEqualTo(6);
        act(() -> bench.showPanel("decision"));
        assertThat(markedLine()).contains("println");
    }

    @Test
    void whatWasPrintedJustBeforeAFaultIsInTheLog() throws IOException {
        openWith(
                "Foe.java",
                java("System.out.println(\"dividing by \" + (3 - me.tic()));\nshells = 1 / (3 - me.tic());"),
                9);

        click("#mind-show-log");

        assertThat(lookup("dividing by 0").tryQuery()).isPresent();
    }

    @Test
    void aTreesBugIsFoundBySteppingBackAndMended() throws IOException {
        openWith(
                "foe.mind",
                "version 1\nreactive selector\n  while health > full-health * 0.3\n    stop\n  while sees(player)\n    attack player\n",
                60);
        assertThat(world().players[0].health).isEqualTo(1000);

        stepBackTo("while health", 60);
        click("#decision-edit");
        assertThat(fromFx(() -> editor().getCurrentParagraph() + 1)).isEqualTo(3);
        typeOver("health >", "helth <");
        waitUntil(() -> status().startsWith("Error, line 3"));
        typeOver("helth <", "health <");
        save();

        assertThat(bench.frame().cursor()).isEqualTo(Cursor.after(60));
        assertThat(world().players[0].health).isLessThan(1000);
    }

    @Test
    void theSwitchMakesAProgramWaitForADebuggerUntilItIsCleared() throws IOException {
        openWith("Foe.java", java("me.note(\"ran\");"), 5);

        clickOn("#mind-debugger");
        waitUntil(() -> status().contains("127.0.0.1")
                && ProcessHandle.current()
                        .children()
                        .anyMatch(child -> child.info().commandLine().orElse("").contains("jdwp")));
        click("#mind-debugger");

        waitUntil(() -> bench.frame().cursor().tic() == 5 && bench.frame().halt() == null && log().size() == 5);
    }

    @Test
    void theRunsMindIsComparedWithDoomsAndARowOpens() throws IOException {
        openWith("Foe.java", java("me.stop();"), 0);
        command("new-experiment");
        click("#experiment-by-mind");
        doubleClickOn("#experiment-seeds").write("3", 0);
        doubleClickOn("#experiment-tics").write("50", 0);
        click("#experiment-run");
        assertThat(fromFx(() ->
                        control("experiment-table", TableView.class).getItems().size()))
                .isEqualTo(6);

        act(() ->
                control("experiment-table", TableView.class).getSelectionModel().select(1));
        click("#experiment-open");

        waitUntil(() -> bench.frame().branch().edits().stream()
                .anyMatch(edit -> edit.change().equals(new StartRandom(85))));
        assertThat(Minds.in(world()).seats()).isEmpty();
    }
}
