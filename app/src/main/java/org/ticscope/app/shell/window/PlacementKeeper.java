package org.ticscope.app.shell.window;

import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.ticscope.app.shell.workbench.Settings;

/** Shows a stage where it was last left, and remembers where it goes. */
final class PlacementKeeper {
    /** A window manager reports a new size and the state that explains it separately, in either order. */
    private static final Duration SETTLING = Duration.millis(400);

    private static final double COLLAPSED = 300;

    private final Stage stage;
    private final Settings settings;
    private final String key;
    private Placement placement;
    private boolean neverFloated;

    /** A tiling window manager may insist on its own size. */
    private int triesLeft = 5;

    PlacementKeeper(Stage stage, Settings settings) {
        this(stage, settings, Placement.MAIN, Screen.getPrimary());
    }

    /** For the window that the settings know by this key, and which opens on this screen the first time. */
    PlacementKeeper(Stage stage, Settings settings, String key, Screen first) {
        this.stage = stage;
        this.settings = settings;
        this.key = key;
        placement = Placement.recall(
                settings,
                key,
                Stream.concat(Stream.of(first), Screen.getScreens().stream())
                        .map(Screen::getVisualBounds)
                        .toList());
    }

    Rectangle2D bounds() {
        return placement.bounds();
    }

    /** Places the stage, and has it shown. */
    void show(Runnable showing) {
        place();
        neverFloated = placement.maximized();
        stage.setMaximized(placement.maximized());
        showing.run();

        var settled = new PauseTransition(SETTLING);
        settled.setOnFinished(event -> settle());
        List.of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(property -> property.addListener((changed, old, now) -> settled.playFromStart()));
        stage.heightProperty().addListener((property, old, now) -> Platform.runLater(this::undoCollapse));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settled.stop();
            remember();
        });
    }

    private void place() {
        stage.setX(bounds().getMinX());
        stage.setY(bounds().getMinY());
        stage.setWidth(bounds().getWidth());
        stage.setHeight(bounds().getHeight());
    }

    /** Under a window manager, JavaFX 21 takes GTK's default of 200 by 200 for the size that a new stage was given. */
    private void undoCollapse() {
        if (triesLeft > 0 && isCollapsed() && !placement.maximized()) {
            triesLeft--;
            place();
        }
    }

    private boolean isCollapsed() {
        return stage.getWidth() < COLLAPSED && stage.getHeight() < COLLAPSED;
    }

    /** The least size is set only now, since it would pass a collapse off as the user's choice. */
    private void settle() {
        stage.setMinWidth(Math.min(Placement.LEAST_WIDTH, bounds().getWidth()));
        stage.setMinHeight(Math.min(Placement.LEAST_HEIGHT, bounds().getHeight()));
        if (neverFloated && !stage.isMaximized() && !stage.isFullScreen()) {
            // A window manager that has only seen the window maximised has no smaller place to go back to.
            if (triesLeft > 0 && isLargerThanRemembered()) {
                triesLeft--;
                place();
                return;
            }
            neverFloated = false;
        }
        remember();
    }

    private boolean isLargerThanRemembered() {
        return stage.getWidth() > bounds().getWidth() + 1 || stage.getHeight() > bounds().getHeight() + 1;
    }

    private void remember() {
        if (stage.isFullScreen() || stage.isIconified() || isCollapsed()) {
            return;
        }
        var bounds = new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        placement = stage.isMaximized() ? placement.maximizedOn(bounds) : new Placement(bounds, false);
        placement.remember(settings, key);
    }
}
