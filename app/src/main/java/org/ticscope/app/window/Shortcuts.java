package org.ticscope.app.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.ticscope.app.mapview.MapKeys;
import org.ticscope.app.mapview.MapView;
import org.ticscope.app.workbench.Command;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;

/** Decides whether a key runs a command or goes to the control that has the focus. */
final class Shortcuts {
    private final Workbench bench;
    private final Shell shell;
    private final MapView map;
    private final List<Command> commands;

    Shortcuts(Workbench bench, Shell shell, MapView map) {
        this.bench = bench;
        this.shell = shell;
        this.map = map;
        commands = all(bench, shell);
    }

    /** The commands that have a key. */
    static List<Command> all(Workbench bench, Shell shell) {
        return Stream.concat(
                        shell.allCommands(),
                        ViewCommands.switchable(bench).stream().map(overlay -> ViewCommands.switchOf(bench, overlay)))
                .filter(command -> command.keys() != null)
                .toList();
    }

    void listenTo(Parent root) {
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!focusComesFirst(event)) {
                match(event).ifPresent(command -> {
                    event.consume();
                    command.run();
                });
            }
        });
        // What the focus did not want. Consuming it here keeps the menus' own accelerators from running it too.
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                escape();
            }
            match(event).ifPresent(command -> {
                event.consume();
                if (shell.sheetProperty().get() == null
                        && (event.isShortcutDown() || event.getCode().isFunctionKey())) {
                    command.run();
                }
            });
        });
    }

    private Optional<Command> match(KeyEvent event) {
        return commands.stream()
                .filter(command -> {
                    KeyCombination keys = command.keys();
                    return keys != null && keys.match(event);
                })
                .findFirst();
    }

    private boolean focusComesFirst(KeyEvent event) {
        if (shell.sheetProperty().get() != null || !(event.getTarget() instanceof Node focus)) {
            return true;
        }
        if (focus == map) {
            return bench.drivingProperty().get() && MapKeys.drives(event);
        }
        // Space presses a button that was reached with Tab, and plays when it was merely clicked.
        return takesText(focus) || (event.getCode() == KeyCode.SPACE && focus.isFocusVisible());
    }

    private static boolean takesText(Node node) {
        return node instanceof TextInputControl
                || node instanceof Spinner<?>
                || (node instanceof ComboBoxBase<?> box && box.isEditable())
                || node.getStyleClass().contains("styled-text-area");
    }

    /** Backs out of one thing at a time. */
    private void escape() {
        if (shell.sheetProperty().get() != null) {
            shell.closeSheet();
        } else if (bench.pickProperty().get() != null) {
            bench.pickProperty().set(null);
        } else if (bench.drivingProperty().get()) {
            bench.drivingProperty().set(false);
        } else if (!map.isFocused()) {
            map.requestFocus();
        } else {
            bench.select(null);
        }
    }
}
