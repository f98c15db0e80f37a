package org.ticscope.app.shell.window;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import org.ticscope.app.shell.workbench.Settings;

/**
 * Where the window stands.
 *
 * @param bounds its frame while it is not maximised
 */
record Placement(Rectangle2D bounds, boolean maximized) {
    static final double LEAST_WIDTH = 900;
    static final double LEAST_HEIGHT = 560;

    private static final double USUAL_WIDTH = 1600;
    private static final double USUAL_HEIGHT = 960;
    static final String MAIN = "window";
    private static final String BOUNDS = ".bounds";
    private static final String MAXIMIZED = ".maximized";
    private static final double PANELS_SHARE = 0.75;

    /** The remembered place, moved on to one of these screens. With none remembered, the window fills the first. */
    static Placement recall(Settings settings, List<Rectangle2D> screens) {
        return recall(settings, MAIN, screens);
    }

    /** The same for any window, by its key in the settings. A panel's window takes only part of the first screen. */
    static Placement recall(Settings settings, String key, List<Rectangle2D> screens) {
        String saved = settings.get(key + BOUNDS, "");
        if (!saved.matches("(-?\\d{1,6} ){2}\\d{1,6} \\d{1,6}")) {
            Rectangle2D screen = screens.get(0);
            boolean main = key.equals(MAIN);
            double width = main ? USUAL_WIDTH : screen.getWidth() * PANELS_SHARE;
            double height = main ? USUAL_HEIGHT : screen.getHeight() * PANELS_SHARE;
            var centred = new Rectangle2D(
                    screen.getMinX() + (screen.getWidth() - width) / 2,
                    screen.getMinY() + (screen.getHeight() - height) / 2,
                    width,
                    height);
            return new Placement(within(screen, centred), main);
        }
        double[] numbers = Arrays.stream(saved.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        var bounds = new Rectangle2D(numbers[0], numbers[1], numbers[2], numbers[3]);
        Rectangle2D screen = screens.stream()
                .max(Comparator.comparingDouble(each -> sharedArea(each, bounds)))
                .orElseThrow();
        return new Placement(
                within(screen, bounds), settings.get(key + MAXIMIZED, "").equals("true"));
    }

    void remember(Settings settings) {
        remember(settings, MAIN);
    }

    void remember(Settings settings, String key) {
        settings.putAll(Map.of(
                key + BOUNDS,
                Math.round(bounds.getMinX()) + " " + Math.round(bounds.getMinY()) + " " + Math.round(bounds.getWidth())
                        + " " + Math.round(bounds.getHeight()),
                key + MAXIMIZED,
                Boolean.toString(maximized)));
    }

    /** The same size on the screen that the window was maximised on, which need not be where it last floated. */
    Placement maximizedOn(Rectangle2D screen) {
        return new Placement(sharedArea(screen, bounds) > 0 ? bounds : within(screen, bounds), true);
    }

    private static Rectangle2D within(Rectangle2D screen, Rectangle2D wanted) {
        double width = Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, wanted.getWidth()));
        double height = Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, wanted.getHeight()));
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(screen.getMaxX() - width, wanted.getMinX())),
                Math.max(screen.getMinY(), Math.min(screen.getMaxY() - height, wanted.getMinY())),
                width,
                height);
    }

    private static double sharedArea(Rectangle2D one, Rectangle2D other) {
        double across = Math.min(one.getMaxX(), other.getMaxX()) - Math.max(one.getMinX(), other.getMinX());
        double down = Math.min(one.getMaxY(), other.getMaxY()) - Math.max(one.getMinY(), other.getMinY());
        return Math.max(0, across) * Math.max(0, down);
    }
}
