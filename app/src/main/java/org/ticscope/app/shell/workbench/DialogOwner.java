package org.ticscope.app.shell.workbench;

import java.util.function.Function;
import javafx.beans.value.ChangeListener;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Gives a file dialog its owner. Under GTK, JavaFX 21 pins an owner to its unmaximised size while the dialog is up, and
 * the window manager then unmaximises it (JDK-8332222). So there a stand-in of one pixel owns the dialog.
 */
final class DialogOwner {
    private DialogOwner() {}

    static <T extends @Nullable Object> T show(Stage stage, Function<Window, T> dialog) {
        if (!System.getProperty("os.name").startsWith("Linux") || !(stage.isMaximized() || stage.isFullScreen())) {
            return dialog.apply(stage);
        }
        Stage standIn = standInFor(stage);
        // The stage behaves as an owner would: it takes no input, and stays behind the dialog.
        EventHandler<Event> ignore = Event::consume;
        ChangeListener<Boolean> stayBehind = (property, old, focused) -> {
            if (focused) {
                standIn.toFront();
            }
        };
        stage.addEventFilter(InputEvent.ANY, ignore);
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
        stage.focusedProperty().addListener(stayBehind);
        try {
            standIn.show();
            return dialog.apply(standIn);
        } finally {
            stage.focusedProperty().removeListener(stayBehind);
            stage.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
            stage.removeEventFilter(InputEvent.ANY, ignore);
            standIn.hide();
            stage.requestFocus();
        }
    }

    private static Stage standInFor(Stage stage) {
        var standIn = new Stage(StageStyle.UNDECORATED);
        standIn.setTitle("Choosing a file");
        standIn.getIcons().setAll(stage.getIcons());
        standIn.setScene(new Scene(new Pane(), 1, 1));
        standIn.setX(stage.getX() + stage.getWidth() / 2);
        standIn.setY(stage.getY() + stage.getHeight() / 2);
        return standIn;
    }
}
