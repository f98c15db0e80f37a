package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.workbench.Settings;

class PlacementTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1366, 768);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(-1920, 0, 1920, 1080);

    @TempDir
    Path folder;

    private Placement recall(Rectangle2D... screens) {
        return Placement.recall(new Settings(folder), List.of(screens));
    }

    @Test
    void aFirstStartFillsThePrimaryScreen() {
        assertThat(recall(LAPTOP, PROJECTOR)).isEqualTo(new Placement(LAPTOP, true));
    }

    @Test
    void settingsWithNoUsablePlaceCountAsAFirstStart() {
        new Settings(folder).put("window.maximized", "false");
        assertThat(recall(LAPTOP).maximized()).isTrue();
        new Settings(folder).put("window.bounds", "10 NaN -5 big");
        assertThat(recall(LAPTOP)).isEqualTo(new Placement(LAPTOP, true));
    }

    @Test
    void aPlaceComesBackOnItsScreenOrElseOnOneThatIsThere() {
        var left = new Placement(new Rectangle2D(-1800, 100, 1500, 700), false);
        left.remember(new Settings(folder));
        assertThat(recall(LAPTOP, PROJECTOR)).isEqualTo(left);
        assertThat(recall(LAPTOP)).isEqualTo(new Placement(new Rectangle2D(0, 68, 1366, 700), false));
    }

    @Test
    void aMaximisedWindowRemembersItsScreenAndItsOwnSize() {
        new Placement(new Rectangle2D(50, 60, 1000, 600), false)
                .maximizedOn(PROJECTOR)
                .remember(new Settings(folder));
        assertThat(recall(LAPTOP, PROJECTOR)).isEqualTo(new Placement(new Rectangle2D(-1000, 60, 1000, 600), true));
    }
}
