package org.ticscope.app.shell.window;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;
import org.ticscope.app.cli.Features;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** The base of tests that drive the real window, with no display and a settings folder of their own. */
public abstract class WindowTest extends FxRobot {
    static {
        Headless.choose();
    }

    @TempDir
    protected Path settingsFolder;

    protected MainWindow window;
    protected Workbench bench;
    protected Shell shell;

    /** Opens the window on a scenario, paused, at the smallest size that must work. */
    protected void open(Scenario scenario) {
        open(GameLoader.open(scenario));
    }

    protected void open(Game game) {
        open(Opened.of(game), 1366, 768);
    }

    protected void open(Opened opened, int width, int height) {
        closeWindow();
        Headless.start();
        onFx(() -> {
            var stage = new Stage(StageStyle.UNDECORATED);
            stage.setX(0);
            stage.setY(0);
            window = new MainWindow(stage, Features::all, () -> opened, new Settings(settingsFolder), width, height);
            bench = window.bench();
            shell = window.shell();
            window.show();
        });
        settle();
    }

    @AfterEach
    protected void closeWindow() {
        if (window != null) {
            release(new KeyCode[0]).release(new MouseButton[0]);
            onFx(() -> {
                window.close();
                List.copyOf(Window.getWindows()).forEach(Window::hide);
            });
            window = null;
        }
    }

    protected void onFx(Runnable action) {
        fromFx(() -> {
            action.run();
            return null;
        });
    }

    protected <T> T fromFx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
    }

    /** Does something on the JavaFX thread and waits for its effects. */
    protected void act(Runnable action) {
        onFx(action);
        settle();
    }

    /** Runs the command of this name, as its menu item would. */
    protected void command(String name) {
        act(() -> shell.command(name).orElseThrow().run());
    }

    /** Waits until jobs are over, the session's thread has done what it was given, and the window shows the result. */
    protected void settle() {
        for (int round = 0; round < 2; round++) {
            waitUntil(() -> bench.jobs().running().isEmpty());
            var shown = new CompletableFuture<Boolean>();
            onFx(() -> bench.query(
                    session -> true,
                    done -> new AnimationTimer() {
                        private int pulses;

                        @Override
                        public void handle(long now) {
                            if (++pulses == 2) {
                                stop();
                                Platform.runLater(() -> shown.complete(true));
                            }
                        }
                    }.start()));
            shown.orTimeout(60, TimeUnit.SECONDS).join();
        }
    }

    /** Waits for a condition, which is tested on the JavaFX thread. */
    protected void waitUntil(BooleanSupplier condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> fromFx(condition::getAsBoolean));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "still waiting; notices: " + bench.notices().shown(), e);
        }
    }

    protected World world() {
        return fromFx(bench::world);
    }

    /** The place on the screen of a point of the map. */
    protected Point2D onMap(double x, double y) {
        return fromFx(() -> {
            Viewport port = window.camera().viewport();
            return shell.control("map").orElseThrow().localToScreen(port.pixelX(x), port.pixelY(y));
        });
    }

    protected Point2D onMobj(int id) {
        Mobj mobj = world().level.mobj(id);
        return onMap(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y));
    }

    protected void clickMobj(int id) {
        clickOn(onMobj(id));
        settle();
    }

    protected BufferedImage screenshot() {
        settle();
        Image shot = fromFx(() -> shell.stage().getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        var pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    /** Writes a PNG of the window. */
    protected void snapshot(Path file) {
        BufferedImage image = screenshot();
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
