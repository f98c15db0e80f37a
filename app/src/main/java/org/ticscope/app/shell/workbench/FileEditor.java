package org.ticscope.app.shell.workbench;

import java.util.Arrays;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.CodeEditor;
import org.ticscope.app.shell.widget.Widgets;

/** A {@link EditedFile} in a code editor, with undo and saving, and a check of its text at each pause in the typing. */
public final class FileEditor {
    private static final Duration TYPING_PAUSE = Duration.millis(300);

    public final EditedFile document;
    public final CodeEditor code;

    private final String sort;
    private final Function<String, Job> checker;
    private final PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    private final Label name;
    private boolean checking;
    private boolean due;

    /** Its controls' names begin with the sort. The checker starts a job, and only one runs at a time. */
    public FileEditor(EditedFile document, String sort, Function<String, Job> checker) {
        this.document = document;
        this.sort = sort;
        this.checker = checker;
        name = Widgets.named(sort + "-file", Widgets.label("", "muted"));
        code = new CodeEditor(sort + "-source", "The " + sort + "'s text");
        code.load(document.text.get());
        code.area.textProperty().addListener((property, old, now) -> document.text.set(now));
        document.text.addListener((property, old, now) -> {
            takeIn(now);
            checkSoon();
        });
        document.onFile(another -> {
            if (another) {
                code.load(document.text.get());
            }
            checkSoon();
        });
        pause.setOnFinished(event -> check());
        checkSoon();
    }

    /** Replaces only what differs, so that the caret and the scroll stay. */
    private void takeIn(String now) {
        String old = code.area.getText();
        if (old.equals(now)) {
            return;
        }
        int start = Arrays.mismatch(old.toCharArray(), now.toCharArray());
        int tail = 0;
        while (tail < Math.min(old.length(), now.length()) - start
                && old.charAt(old.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
            tail++;
        }
        code.area.getUndoManager().preventMerge();
        code.area.replaceText(start, old.length() - tail, now.substring(start, now.length() - tail));
        code.area.getUndoManager().preventMerge();
    }

    public void checkSoon() {
        name.setText(document.name() + (document.isUnsaved() ? " •" : ""));
        pause.playFromStart();
    }

    private void check() {
        due = checking;
        if (!checking) {
            checking = true;
            checker.apply(document.text.get()).whenEnded(ending -> {
                checking = false;
                if (due) {
                    check();
                }
            });
        }
    }

    /** The file's name, and the buttons that undo, open and save. */
    public Node tools() {
        return Widgets.row(
                2,
                name,
                Widgets.iconButton(sort + "-undo", Feather.CORNER_UP_LEFT, "Undo (Ctrl+Z)", code.area::undo),
                Widgets.iconButton(sort + "-redo", Feather.CORNER_UP_RIGHT, "Redo (Ctrl+Shift+Z)", code.area::redo),
                Widgets.iconButton(sort + "-open", Feather.FOLDER, "Edit another " + sort + "…", document::choose),
                Widgets.iconButton(sort + "-save-as", Feather.SAVE, "Save as… (Ctrl+Shift+S)", document::saveAs),
                Widgets.button(sort + "-save", "Save", document::save));
    }

    /** Makes the keys for saving and undoing mean this text, wherever the focus is inside a panel. */
    public void takeKeysOf(Node panel) {
        panel.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Runnable action = !key.isShortcutDown() || key.isAltDown()
                    ? null
                    : switch (key.getCode()) {
                        case S -> key.isShiftDown() ? document::saveAs : document::save;
                        case Z -> key.isShiftDown() ? code.area::redo : code.area::undo;
                        default -> null;
                    };
            if (action != null) {
                key.consume();
                action.run();
            }
        });
    }

    /** A line about the text, and buttons that may come and go without changing its height. */
    public Node statusBar(Node... parts) {
        return Widgets.styled(Widgets.row(6, parts), "editor-status");
    }
}
