package org.ticscope.app.shell.window;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.text.English;

/** The commands that swap a panel with the map, or give it a window of its own. */
final class StageCommands {
    private StageCommands() {}

    static void install(Workbench bench, Shell shell) {
        shell.addCommand(MenuPlace.VIEW_SHOW, "swap-with-map", "Swap the panel with the map", () -> swap(bench, shell))
                .keys("Shortcut+Shift+M")
                .help(
                        "Gives the map's place to the panel that has the focus, or else the bottom one. Again gives it back.");
        shell.addSubmenu(
                MenuPlace.VIEW_SHOW,
                "On the stage",
                () -> Stream.concat(
                                Stream.of(leadCommand(bench, Staging.MAP, "Map")),
                                movable(bench).map(spec -> leadCommand(bench, spec.name(), spec.title())))
                        .toList());
        shell.addSubmenu(
                MenuPlace.VIEW_SHOW,
                "In its own window",
                () -> movable(bench)
                        .map(spec -> Command.of(
                                        spec.title(), () -> setOwnWindow(bench, spec.name(), !hasWindow(bench, spec)))
                                .checkedWhen(() -> hasWindow(bench, spec)))
                        .toList());
    }

    static void lead(Workbench bench, String name) {
        bench.changeView(view -> bench.panels().leading(view, name).withSetting(Workspace.MAP_ONLY, null));
    }

    static void setOwnWindow(Workbench bench, String name, boolean own) {
        bench.changeView(view -> bench.panels().inWindow(view, name, own));
    }

    private static Stream<PanelSpec> movable(Workbench bench) {
        return bench.panels().all().stream().filter(spec -> spec.dock() != Dock.STRIP);
    }

    private static boolean hasWindow(Workbench bench, PanelSpec spec) {
        return bench.panels().inWindows(bench.view()).contains(spec);
    }

    private static Command leadCommand(Workbench bench, String name, String title) {
        return Command.of(title, () -> lead(bench, name))
                .checkedWhen(() -> leaderName(bench).equals(name));
    }

    static String leaderName(Workbench bench) {
        return bench.panels().leaderOf(bench.view()).map(PanelSpec::name).orElse(Staging.MAP);
    }

    /** JavaFX's own focusWithin can stay true after the focus has left. */
    private static boolean holdsFocus(Node pane) {
        return Stream.iterate(pane.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .anyMatch(pane::equals);
    }

    private static void swap(Workbench bench, Shell shell) {
        if (!leaderName(bench).equals(Staging.MAP)) {
            lead(bench, Staging.MAP);
            return;
        }
        Dock dock = Stream.of(Dock.LEFT, Dock.RIGHT)
                .filter(side -> shell.control("dock-" + English.hyphenated(side))
                        .filter(StageCommands::holdsFocus)
                        .isPresent())
                .findFirst()
                .orElse(Dock.BOTTOM);
        bench.panels().frontOf(bench.view(), dock).ifPresent(spec -> lead(bench, spec.name()));
    }
}
