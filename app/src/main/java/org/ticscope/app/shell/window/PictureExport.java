package org.ticscope.app.shell.window;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.stage.FileChooser;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.AtomicFile;

/** Saves the map as it is on screen, through the same service as {@code render}. */
final class PictureExport {
    private PictureExport() {}

    static void choose(Workbench bench, Shell shell, MapCamera camera, Supplier<List<Feature>> features) {
        var chooser = new FileChooser();
        chooser.setTitle("Export a picture of the map");
        chooser.setInitialFileName(
                bench.world().level.map.name + "-tic-" + bench.frame().cursor().tic() + ".png");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PNG or SVG", "*.png", "*.svg"));
        File file = shell.showDialog(chooser::showSaveDialog);
        if (file != null) {
            write(bench, camera.viewport(), file.toPath(), features.get());
        }
    }

    static void write(Workbench bench, Viewport port, Path file, List<Feature> features) {
        View view = bench.view();
        var style = new Renderer.Style(
                Math.max(640, (int) port.width()),
                Math.max(400, (int) port.height() + 70),
                bench.theme().palette(),
                "",
                true);
        bench.runLong(
                "Drawing",
                (session, job) -> {
                    var renderer = new Renderer(Feature.overlaysOf(features), style);
                    AtomicFile.write(
                            file,
                            file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")
                                    ? renderer.svg(session, view).getBytes(StandardCharsets.UTF_8)
                                    : renderer.png(session, view));
                    return file;
                },
                written -> bench.notices().info("Wrote " + written));
    }
}
