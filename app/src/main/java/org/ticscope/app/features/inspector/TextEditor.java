package org.ticscope.app.features.inspector;

import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** A value as text. Enter, or leaving the box, makes the edit, and Escape drops it. */
final class TextEditor implements Editor {
    private final FieldModel model;
    private final TextField box = new TextField();
    private boolean typed;
    private boolean showing;

    TextEditor(FieldModel model) {
        this.model = model;
        box.setEditable(model.field().editable());
        box.setFocusTraversable(model.field().editable());
        box.textProperty().addListener((property, old, now) -> {
            typed = !showing;
        });
        box.undoableProperty().addListener((property, old, undoable) -> {
            if (!undoable && !showing) {
                Platform.runLater(this::dropUndoneTyping);
            }
        });
        box.setOnAction(event -> commit());
        model.scrubIn(box);
        box.focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                Platform.runLater(box::selectAll);
            } else if (model.refusalProperty().get().isEmpty()) {
                commit();
            }
        });
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    && (typed || !model.refusalProperty().get().isEmpty())) {
                event.consume();
                revert();
            }
        });
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show() {
        if (!typed && !box.getText().equals(model.text())) {
            put(model.text());
        }
    }

    /** Setting the text also empties the box's own undo history. */
    private void put(String text) {
        showing = true;
        box.setText(text);
        showing = false;
        if (box.isFocused()) {
            box.selectAll();
        }
    }

    private void dropUndoneTyping() {
        if (typed && !box.isUndoable()) {
            revert();
        }
    }

    @Override
    public void revert() {
        typed = false;
        model.refusalProperty().set("");
        show();
    }

    /** Text that cannot be read stays in the box, to be mended. */
    private void commit() {
        if (typed) {
            model.submit(box.getText());
            typed = !model.refusalProperty().get().isEmpty();
            if (!typed) {
                // The typing has become an edit, and that is what Undo must now take back.
                put(box.getText());
            }
        }
    }
}
