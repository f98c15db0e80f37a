package org.ticscope.app.features.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.scenario.Scenario;

class SceneEditorTest extends WindowTest {
    @TempDir
    Path folder;

    private String text() {
        return fromFx(() -> area().getText());
    }

    private CodeArea area() {
        return (CodeArea) shell.control("scene-source").orElseThrow();
    }

    private SceneGrid grid() {
        return (SceneGrid) shell.control("scene-grid").orElseThrow();
    }

    private Point2D cell(int x, int y) {
        return fromFx(() -> grid().localToScreen(grid().middleOf(x, y)));
    }

    private void awaitMap() {
        waitUntil(() -> bench.game().scenario().text().equals(area().getText()));
        settle();
    }

    private void newScene() {
        open(GameLoader.open(WorldSpec.EMPTY));
        command("new-scene");
        awaitMap();
    }

    @Test
    void paintingChangesTheTextAndTheMapAndAStrokeIsOneUndo() {
        newScene();
        String before = text();
        drag(cell(6, 1)).dropTo(cell(6, 6));
        clickOn("#scene-brush-door").clickOn(cell(6, 3));
        clickOn("#scene-brush-imp").clickOn(cell(9, 3));
        awaitMap();
        assertThat(text()).contains("#.@...D..i.....#", "#.....#........#");
        assertThat(world().level.thinkers.mobjs())
                .extracting(mobj -> mobj.type)
                .containsExactly(MobjType.PLAYER, MobjType.TROOP);

        clickOn("#scene-undo").clickOn("#scene-undo").clickOn("#scene-undo");
        assertThat(text()).isEqualTo(before);
    }

    @Test
    void theKeyboardPaintsAndTypingShowsOnTheGridWithItsMistake() {
        newScene();
        clickOn(cell(4, 3), MouseButton.SECONDARY).type(KeyCode.RIGHT).write("z");
        assertThat(text()).contains("#.@..z.");

        act(() -> area().appendText("q = imp facing up\n"));
        waitUntil(() ->
                ((Label) shell.control("scene-status").orElseThrow()).getText().startsWith("Error, line 14"));
        act(() -> area().replaceText(area().getText().replace("facing up", "facing west")));
        clickOn(cell(7, 3), MouseButton.SECONDARY).write("q");
        awaitMap();
        assertThat(world().level.thinkers.mobjs().get(2).angle).isEqualTo(Angle.DEG_180);
    }

    @Test
    void whatWasDraggedAndSpawnedIsKeptEvenAfterMorePainting() {
        open(Scenario.sketch("#@...A...#\n#........#", "A = imp facing west ambush name lurker"));
        act(() -> bench.edit(new MoveMobj(2, Fixed.of(200), Fixed.of(40))));
        act(() -> bench.run(session -> session.seek(10)));
        act(() -> bench.edit(new SpawnMobj(MobjType.BARREL, Fixed.of(400), Fixed.of(32), 0)));
        act(() -> bench.edit(new MoveMobj(3, Fixed.of(420), Fixed.of(32))));
        command("edit-scene");
        clickOn(cell(8, 0));
        clickOn("#scene-keep");
        awaitMap();

        assertThat(text())
                .contains("#@.......#\n#.......##", "thing imp at 200 40 facing west ambush name lurker", "at 420 32")
                .doesNotContain("A =");
        assertThat(fromFx(() -> bench.frame().run().inputs().edits())).isEmpty();
        assertThat(world().level.thinkers.mobjs()).hasSize(3);
    }

    @Test
    void unsavedTextOutlastsTheWindowAndIsAskedAboutBeforeANewScene() {
        newScene();
        clickOn(cell(5, 5));
        String painted = text();
        open(GameLoader.open(WorldSpec.EMPTY));
        command("new-scene");
        clickOn("#document-return");
        settle();
        assertThat(text()).isEqualTo(painted).contains("#....#.........#");
    }

    @Test
    void aScenesFileIsSavedAndAClashWithAnotherEditorIsAskedAbout() throws IOException {
        Path file = Files.writeString(folder.resolve("hall.scenario"), "scenario 1\r\nmap\r\n  @....\r\nend\r\n");
        open(GameLoader.open(WorldSpec.ofScenario(file.toString())));
        command("edit-scene");
        clickOn(cell(4, 0)).push(KeyCode.CONTROL, KeyCode.S);
        awaitMap();
        assertThat(file).hasContent("scenario 1\nmap\n  @...#\nend\n");

        clickOn(cell(3, 0));
        Files.writeString(file, "scenario 1\nmap\n  @.z\nend\n");
        waitUntil(() -> shell.control("document-keep-mine").isPresent());
        assertThat(text()).contains("@..##");
    }
}
