package org.ticscope.app.shell.window;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.mapview.CameraCommands;
import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.mapview.WorldCommands;
import org.ticscope.app.shell.search.SearchSheet;
import org.ticscope.app.shell.search.ShortcutSheet;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** The window's own commands and panels. */
final class ShellFeature {
    private ShellFeature() {}

    /** What comes before the features' items in each menu and dock. */
    static void installFirst(Workbench bench, Shell shell, MapCamera camera, Supplier<List<Feature>> features) {
        RunCommands.install(bench, shell);
        shell.addCommand(
                        MenuPlace.EDIT_FIND,
                        "search",
                        "Search commands and mobjs",
                        () -> shell.showSheet("Search", new SearchSheet(bench, shell, subject -> {
                            bench.select(subject);
                            camera.reveal(subject);
                        })))
                .keys("Shortcut+K")
                .icon(Feather.SEARCH);
        CameraCommands.install(bench, shell, camera);
        ViewCommands.install(bench, shell);
        StageCommands.install(bench, shell);
        WorldCommands.install(bench, shell);
        shell.addCommand(
                MenuPlace.FILE_EXPORT,
                "export-picture",
                "Export a picture…",
                () -> shell.showSheet("Export a picture", new PictureExport(bench, shell, camera, features.get())));
        shell.offer(MapCamera.class, camera);
        shell.addCommand(
                        MenuPlace.HELP,
                        "shortcuts",
                        "Keyboard shortcuts",
                        () -> shell.showSheet(
                                "Keyboard shortcuts",
                                new ShortcutSheet(
                                        shell,
                                        ViewCommands.switchable(bench).stream()
                                                .map(overlay -> ViewCommands.switchOf(bench, overlay))
                                                .toList())))
                .keys("F1");
    }

    /** What comes after them. */
    static void installLast(Workbench bench, Shell shell, Runnable close) {

        shell.addCommand(MenuPlace.VIEW_SHOW, "next-pane", "Go to the next pane", () -> focusNextPane(shell))
                .keys("F6");
        shell.addCommand(
                MenuPlace.HELP, "about", "About Ticscope", () -> shell.showSheet("About Ticscope", about(bench)));
        shell.addCommand(MenuPlace.FILE_QUIT, "quit", "Quit", () -> bench.leave(close))
                .keys("Shortcut+Q");
    }

    private static void focusNextPane(Shell shell) {
        List<Node> panes = Stream.of("dock-left", "stage", "map", "dock-right", "dock-bottom", "dock-strip")
                .flatMap(name -> shell.control(name).stream())
                .filter(Node::isVisible)
                .toList();
        int at = IntStream.range(0, panes.size())
                .filter(index -> panes.get(index).isFocusWithin())
                .findFirst()
                .orElse(-1);
        for (int step = 1; step <= panes.size(); step++) {
            if (Widgets.focusFirst(panes.get((at + step) % panes.size()))) {
                return;
            }
        }
    }

    private static Node about(Workbench bench) {
        String version = Objects.requireNonNullElse(
                ShellFeature.class.getPackage().getImplementationVersion(), "(development build)");
        var box = new VBox(
                8,
                Widgets.label("Ticscope " + version, "strong"),
                Widgets.paragraph(
                        "A debugger and classroom for Doom's monster AI, on a simulation that is exact to the tic."),
                Widgets.paragraph(
                        "Free software under the GNU GPL, version 2 or later, with no warranty. The typeface is Inter, under the SIL Open Font License.",
                        "muted"),
                Widgets.paragraph("Settings are kept in " + bench.settings().folder(), "muted"));
        box.setPrefWidth(440 * bench.theme().textScale());
        return box;
    }
}
