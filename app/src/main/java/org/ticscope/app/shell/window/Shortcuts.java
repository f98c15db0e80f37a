package org.ticscope.app.shell.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.ticscope.app.shell.mapview.MapKeys;
import org.ticscope.app.shell.mapview.MapView;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Keystrokes;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;

/** Decides whether a key runs a command or goes to the control that has the focus. */
final class Shortcuts {
    private final Workbench bench;
    private final Shell shell;
    private final MapView map;
    private final List<Command> commands;

    /** Whether the key that is down has been acted on, so that the character it types must do nothing more. */
    private boolean pressSpent;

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
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        root.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        root.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            pressSpent = false;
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

    private void pressed(KeyEvent event) {
        pressSpent = (event.getTarget() == map || MapKeys.isWheel(event.getTarget()))
                && bench.isDriving()
                && MapKeys.drives(event);
        if (pressSpent) {
            return;
        }
        match(event)
                .filter(command -> !focusComesFirst(event) || passesThroughField(command, event))
                .ifPresent(command -> {
                    event.consume();
                    if (characterOf(command).isEmpty()) {
                        pressSpent = true;
                        command.run();
                    }
                });
    }

    private void typed(KeyEvent event) {
        if (pressSpent) {
            event.consume();
        } else if (!focusComesFirst(event)) {
            Keystrokes.meaningsOf(event).stream()
                    .filter(character -> !character.isEmpty())
                    .flatMap(character -> commands.stream()
                            .filter(command -> characterOf(command).equals(character)))
                    .findFirst()
                    .ifPresent(command -> {
                        event.consume();
                        command.run();
                    });
        }
    }

    private static String characterOf(Command command) {
        KeyCombination keys = command.keys();
        return keys == null ? "" : Keystrokes.characterOf(keys);
    }

    private Optional<Command> match(KeyEvent event) {
        return commands.stream()
                .filter(command -> {
                    KeyCombination keys = command.keys();
                    return keys != null && Keystrokes.presses(keys, event);
                })
                .findFirst();
    }

    private boolean focusComesFirst(KeyEvent event) {
        if (shell.sheetProperty().get() != null || !(event.getTarget() instanceof Node focus)) {
            return true;
        }
        // Space presses a button that was reached with Tab, and plays when it was merely clicked.
        return takesText(focus)
                || (focus instanceof ZoomPane && ZoomPane.takes(event))
                || (focus != map && event.getCode() == KeyCode.SPACE && focus.isFocusVisible());
    }

    /** A field would swallow Undo and Redo even with no typing left to work on. Then they are meant for the edits. */
    private boolean passesThroughField(Command command, KeyEvent event) {
        return shell.sheetProperty().get() == null
                && event.getTarget() instanceof TextField field
                && !field.isUndoable()
                && (command.name().equals("undo") || (command.name().equals("redo") && !field.isRedoable()));
    }

    private static boolean takesText(Node node) {
        return node instanceof TextInputControl
                || node instanceof Spinner<?>
                || (node instanceof ComboBoxBase<?> box && box.isEditable())
                || node.getStyleClass().contains(Widgets.TAKES_TYPING)
                || node.getStyleClass().contains("styled-text-area");
    }

    /** Backs out of one thing at a time. */
    private void escape() {
        if (shell.sheetProperty().get() != null) {
            shell.closeSheet();
        } else if (bench.pickProperty().get() != null) {
            bench.pickProperty().set(null);
        } else if (bench.isDriving()) {
            bench.drivingProperty().set(false);
        } else if (!map.isFocused()) {
            map.requestFocus();
        } else {
            bench.select(null);
        }
    }
}
