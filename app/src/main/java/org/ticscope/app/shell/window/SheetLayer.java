package org.ticscope.app.shell.window;

import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;

/** Shows the shell's sheet over the dimmed window, and keeps the focus inside it. */
final class SheetLayer extends StackPane {
    private final Shell shell;
    private @Nullable Node focusBefore;

    SheetLayer(Shell shell) {
        this.shell = shell;
        getStyleClass().add("scrim");
        setAlignment(Pos.TOP_CENTER);
        setMinSize(0, 0);
        Widgets.show(this, false);
        setOnMousePressed(event -> {
            if (event.getTarget() == this) {
                shell.closeSheet();
            }
        });
        shell.sheetProperty().addListener((property, old, now) -> show(now));
        focusWithinProperty()
                .addListener((property, old, now) -> Platform.runLater(() -> {
                    if (isVisible() && getScene().getWindow().isFocused() && !isFocusWithin()) {
                        Widgets.focusFirst(this);
                    }
                }));
        show(shell.sheetProperty().get());
    }

    private void show(Shell.@Nullable Sheet sheet) {
        if (!isVisible() && getScene() != null) {
            focusBefore = getScene().getFocusOwner();
        }
        Widgets.show(this, sheet != null);
        getChildren().clear();
        if (sheet == null) {
            if (focusBefore != null) {
                focusBefore.requestFocus();
            }
            return;
        }
        var close = Widgets.iconButton("close-sheet", Feather.X, "Close (Esc)", shell::closeSheet);
        HBox head = Widgets.row(0, Widgets.label(sheet.title(), "heading"), Widgets.spacer(), close);
        var scroll = new ScrollPane(new StackPane(sheet.content()) {
            /** A scroll pane asks with no width, to which wrapping text would answer with one line. */
            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(width < 0 ? prefWidth(-1) : width);
            }
        });
        scroll.setFitToWidth(true);
        var card = Widgets.named("sheet", Widgets.styled(new VBox(head, scroll), "floating", "sheet"));
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(card);
        applyCss();
        if (!Widgets.focusFirst(sheet.content())) {
            close.requestFocus();
        }
    }
}
