package org.ticscope.app.features.eyes;

import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.eyes.EyesRenderer;
import org.ticscope.app.picture.eyes.Raster;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;

/** Shows the first-person picture. It is drawn off the window's thread, one at a time and always of the latest frame. */
public final class EyesScreen extends Region {
    /** A larger picture is drawn at this many pixels and stretched, to keep up with play. */
    private static final double MOST_PIXELS = 960 * 600;

    /** A picture, and its pixels row by row. */
    private record Shot(Raster raster, int[] rows) {
        Shot(int width, int height) {
            this(new Raster(width, height), new int[width * height]);
        }

        boolean measures(int width, int height) {
            return raster.width == width && raster.height == height;
        }
    }

    private final Workbench bench;
    private final ImageView image = new ImageView();
    private final Executor drawing =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                var thread = new Thread(work, "eyes");
                thread.setDaemon(true);
                return thread;
            });

    /** Touched only on the drawing thread. */
    private @Nullable EyesRenderer renderer;

    private @Nullable PixelBuffer<IntBuffer> buffer;
    private @Nullable Shot shown;
    private @Nullable Shot spare;
    private List<Object> drawnFrom = List.of();
    private boolean busy;
    private final IntegerProperty picturesShown = new SimpleIntegerProperty();

    EyesScreen(Workbench bench) {
        this.bench = bench;
        image.setManaged(false);
        image.setSmooth(false);
        getChildren().add(image);
        setMinSize(0, 0);
        setPrefSize(320, 200);
        bench.hoverProperty().addListener((property, old, now) -> redraw());
    }

    /** How many pictures have reached the screen, from which its frame rate can be measured. */
    public ReadOnlyIntegerProperty picturesShownProperty() {
        return picturesShown;
    }

    @Nullable
    Subject subjectAt(double x, double y) {
        return shown == null || !image.isVisible()
                ? null
                : shown.raster.subjectAt(
                        (int) (x / getWidth() * shown.raster.width), (int) (y / getHeight() * shown.raster.height));
    }

    @Override
    protected void layoutChildren() {
        image.setFitWidth(getWidth());
        image.setFitHeight(getHeight());
        redraw();
    }

    /** Does nothing if the picture would be the same. */
    void redraw() {
        Frame frame = bench.frame();
        Mobj viewer = EyesPlace.viewer(frame.world(), bench.view());
        image.setVisible(viewer != null);
        if (busy || viewer == null || getWidth() < 1 || getHeight() < 1 || !isOnShow()) {
            return;
        }
        double scale = Math.min(1, Math.sqrt(MOST_PIXELS / (getWidth() * getHeight())));
        int width = (int) Math.ceil(getWidth() * scale);
        int height = (int) Math.ceil(getHeight() * scale);
        Subject selection = bench.selection();
        Subject hover = bench.hoverProperty().get();
        List<Object> inputs =
                List.of(frame.world(), viewer.id, width, height, String.valueOf(selection), String.valueOf(hover));
        if (inputs.equals(drawnFrom)) {
            return;
        }
        drawnFrom = inputs;
        busy = true;
        Shot shot = spare != null && spare.measures(width, height) ? spare : new Shot(width, height);
        drawing.execute(() -> {
            try {
                renderer = EyesRenderer.of(frame.game(), renderer);
                renderer.draw(shot.raster, frame.world(), viewer, selection, hover);
                shot.raster.copyTo(shot.rows);
                Platform.runLater(() -> present(shot));
            } catch (RuntimeException failure) {
                Platform.runLater(() -> {
                    busy = false;
                    bench.notices().failure(failure);
                });
            }
        });
    }

    private boolean isOnShow() {
        for (Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                return false;
            }
        }
        return getScene() != null;
    }

    private void present(Shot shot) {
        int width = shot.raster.width;
        int height = shot.raster.height;
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new PixelBuffer<>(
                    width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
        }
        buffer.updateBuffer(pixels -> {
            pixels.getBuffer().put(0, shot.rows);
            return null;
        });
        spare = shown;
        shown = shot;
        picturesShown.set(picturesShown.get() + 1);
        busy = false;
        redraw();
    }
}
