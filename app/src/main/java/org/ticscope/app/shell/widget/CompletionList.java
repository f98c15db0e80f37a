package org.ticscope.app.shell.widget;

import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Completions;

/** A list of words that floats above a text field, or an editor's caret. The arrows choose one, and Tab or a click takes it. */
public final class CompletionList {
    private static final int MOST_ROWS = 8;

    private final Node field;
    private final Supplier<@Nullable Bounds> anchor;
    private final DoubleSupplier fontSize;
    private final BiConsumer<Integer, String> replacer;
    private final Popup popup = new Popup();
    private final ListView<String> list = Widgets.styled(new ListView<>(), "completions", "mono");
    private int start;

    public CompletionList(TextField field) {
        this(
                field,
                () -> field.localToScreen(field.getBoundsInLocal()),
                () -> field.getFont().getSize(),
                (from, word) ->
                        field.replaceText(Math.min(from, field.getCaretPosition()), field.getCaretPosition(), word));
    }

    /** The anchor is a place on the screen, and the replacer puts a word in place of the text from a start up to the caret. */
    CompletionList(
            Node field,
            Supplier<@Nullable Bounds> anchor,
            DoubleSupplier fontSize,
            BiConsumer<Integer, String> replacer) {
        this.field = field;
        this.anchor = anchor;
        this.fontSize = fontSize;
        this.replacer = replacer;
        list.setFocusTraversable(false);
        list.setOnMouseClicked(event -> take());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        // Above, since the mistake is shown below, and most fields are at the foot of the screen.
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
        popup.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        field.focusedProperty().addListener((property, old, focused) -> hide());
    }

    public void show(Completions completions) {
        Bounds box = anchor.get();
        if (completions.words().isEmpty() || box == null) {
            hide();
            return;
        }
        start = completions.start();
        double em = fontSize.getAsDouble();
        list.getItems().setAll(completions.words());
        list.getSelectionModel().clearSelection();
        list.scrollTo(0);
        list.setStyle("-fx-font-size: " + em + "px;");
        list.setFixedCellSize(Math.ceil(1.7 * em));
        list.setPrefSize(20 * em, Math.min(MOST_ROWS, completions.words().size()) * list.getFixedCellSize() + 4);
        popup.show(field, box.getMinX(), box.getMinY());
    }

    public boolean isShowing() {
        return popup.isShowing();
    }

    public void hide() {
        popup.hide();
    }

    private void pressed(KeyEvent event) {
        int chosen = list.getSelectionModel().getSelectedIndex();
        KeyCode key = event.getCode();
        if (key == KeyCode.UP || key == KeyCode.DOWN) {
            int next = Math.floorMod(
                    key == KeyCode.DOWN ? chosen + 1 : Math.max(0, chosen) - 1,
                    list.getItems().size());
            list.getSelectionModel().select(next);
            list.scrollTo(Math.max(0, next - MOST_ROWS / 2));
            event.consume();
        } else if (key == KeyCode.TAB || (key == KeyCode.ENTER && chosen >= 0)) {
            take();
            event.consume();
        } else if (key.isNavigationKey() || key == KeyCode.ENTER) {
            hide();
        }
    }

    private void take() {
        String word = list.getItems().get(Math.max(0, list.getSelectionModel().getSelectedIndex()));
        replacer.accept(start, word);
        hide();
    }
}
