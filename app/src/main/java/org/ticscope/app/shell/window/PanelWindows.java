package org.ticscope.app.shell.window;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Workbench;

/** The panels that the view gives windows of their own. Each opens where it was left, and at first on another screen. */
final class PanelWindows {

    private final Workbench bench;
    private final Stage main;
    private final BuiltPanels panels;
    private final Consumer<Parent> giveKeys;
    private final Map<PanelSpec, Stage> open = new HashMap<>();

    PanelWindows(Workbench bench, Stage main, BuiltPanels panels, Consumer<Parent> giveKeys) {
        this.bench = bench;
        this.main = main;
        this.panels = panels;
        this.giveKeys = giveKeys;
        bench.theme().onChange(() -> open.values().forEach(this::dress));
        main.showingProperty().addListener((property, old, showing) -> {
            if (!showing) {
                keepOnly(List.of());
            }
        });
    }

    /** Closes the other windows, which frees their panels for a dock. */
    void keepOnly(List<PanelSpec> wanted) {
        for (PanelSpec spec : List.copyOf(open.keySet())) {
            Stage window = wanted.contains(spec) ? null : open.remove(spec);
            if (window != null) {
                ((BorderPane) window.getScene().getRoot()).setCenter(null);
                window.hide();
            }
        }
    }

    void show(List<PanelSpec> wanted) {
        wanted.forEach(spec -> open.computeIfAbsent(spec, this::openWindow));
    }

    void refresh() {
        open.keySet().forEach(panels::refresh);
    }

    private Stage openWindow(PanelSpec spec) {
        var root = Widgets.styled(new BorderPane(panels.of(spec).node()), "main-window", "dock");
        var window = new Stage();
        window.setScene(new Scene(root));
        // The scene hears a key before the root, where it would make the main window fill its screen.
        window.getScene().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F && key.isShortcutDown() && key.isShiftDown()) {
                key.consume();
                window.setFullScreen(!window.isFullScreen());
            }
        });
        giveKeys.accept(root);
        window.setTitle(spec.title() + " – Ticscope");
        window.getIcons().setAll(main.getIcons());
        window.setOnCloseRequest(event -> {
            event.consume();
            StageCommands.setOwnWindow(bench, spec.name(), false);
        });
        dress(window);
        new PlacementKeeper(window, bench.settings(), "panel." + spec.name(), otherScreen()).show(window::show);
        return window;
    }

    private Screen otherScreen() {
        List<Screen> underMain = Screen.getScreensForRectangle(
                main.getX() + main.getWidth() / 2, main.getY() + main.getHeight() / 2, 1, 1);
        return Screen.getScreens().stream()
                .filter(each -> !underMain.contains(each))
                .findFirst()
                .orElse(Screen.getPrimary());
    }

    private void dress(Stage window) {
        bench.theme().dress(window.getScene().getRoot());
        window.getScene().setFill(FxPainter.color(bench.theme().palette().of(Ink.PAPER)));
    }
}
