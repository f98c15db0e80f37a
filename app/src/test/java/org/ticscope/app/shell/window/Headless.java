package org.ticscope.app.shell.window;

import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.testfx.api.FxToolkit;

/** Starts JavaFX with no display. */
public final class Headless {
    private Headless() {}

    /** Must run before any JavaFX or TestFX class is used. */
    public static void choose() {
        Map.of(
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "prism.order",
                        "sw",
                        "prism.lcdtext",
                        "false",
                        "headless.geometry",
                        "1600x900-32",
                        "testfx.robot",
                        "glass",
                        "testfx.headless",
                        "true",
                        "java.awt.headless",
                        "true",
                        "testfx.robot.write_sleep",
                        "1")
                .forEach(System::setProperty);
    }

    public static void start() {
        choose();
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new AssertionError("JavaFX did not start", e);
        }
    }
}
