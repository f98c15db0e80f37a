package org.ticscope.app.features.scenes;

import java.nio.file.Path;
import java.util.Objects;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.EditedFile;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.load.SourceFile;
import org.ticscope.sim.scenario.Scenario;

/** Making and changing scenarios in the window. */
public final class ScenesFeature implements Feature {
    private static final String EDITOR = "scene-editor";
    private static final String STARTER = """
            scenario 1
            title My scene

            map
              ################
              #..............#
              #..............#
              #..............#
              #.@............#
              #..............#
              #..............#
              ################
            end
            """;

    static void showEditor(Workbench bench) {
        bench.changeView(view -> bench.panels()
                .hiding(bench.panels().hiding(view, "lesson-page"), "lesson-editor")
                .withSetting("right-dock", null)
                .withSetting("left-dock", null));
        bench.showPanel("inspector");
        bench.showTall(EDITOR);
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var map = new SceneOnMap(bench);
        var document = new EditedFile(bench, shell, "scene", "my-scene" + Scenario.FILE_EXTENSION, STARTER, () -> {
            map.takeTheMap();
            showEditor(bench);
        });
        shell.addPanel(EDITOR, "Scene editor", Dock.BOTTOM, () -> new SceneEditor(bench, document, map));
        shell.addCommand(MenuPlace.FILE_NEW, "new-scene", "New scene", () -> document.begin(STARTER, null, () -> {}))
                .icon(Feather.GRID)
                .help("Paint walls, floors, doors and things on a grid, beside the scenario's text.");
        shell.addCommand(MenuPlace.FILE_NEW, "edit-scene", "Edit this scene", () -> editPresent(bench, document, map))
                .enabledWhen(() -> bench.game().scenario() != null)
                .help(
                        "Opens the scene on the map in the editor, where you can keep what you have dragged and spawned.");
    }

    private static void editPresent(Workbench bench, EditedFile document, SceneOnMap map) {
        // A scene from inside a lesson has blank lines in front, for the sake of its line numbers.
        String text = Objects.requireNonNull(bench.game().scenario()).text().replaceFirst("^\\n+", "");
        Path file = bench.game().sources().stream()
                .filter(source -> source.role() == SourceFile.Role.SCENARIO)
                .map(SourceFile::path)
                .findFirst()
                .orElse(null);
        if (text.equals(document.text.get())) {
            map.adopt();
            showEditor(bench);
        } else {
            document.begin(text, file, map::adopt);
        }
    }
}
