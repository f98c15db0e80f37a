package org.ticscope.app.shell.window;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.stage.FileChooser;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;

/** The sheet that saves the map or a panel at a chosen size and text scale, through the same service as {@code render}. */
final class PictureExport extends GridPane {
    private static final int FOOTER = 70;

    private final Workbench bench;
    private final Shell shell;
    private final List<Feature> features;
    private final List<PanelPicture> pictures;
    private final Viewport port;
    private final ComboBox<String> subject = Widgets.named("export-subject", new ComboBox<>());
    private final ComboBox<String> size;
    private final ComboBox<String> textScale = typed("export-text-scale", "1", "1.5", "2", "3");
    private final Label problem = Widgets.named("export-problem", Widgets.paragraph("", "ink-fail"));

    /** The features must be fresh ones, with no window, since those leave to their panels what a picture has to show. */
    PictureExport(Workbench bench, Shell shell, MapCamera camera, List<Feature> features) {
        this.bench = bench;
        this.shell = shell;
        this.features = features;
        pictures = Feature.picturesOf(features);
        port = camera.viewport();
        subject.getItems().add(Staging.MAP);
        pictures.forEach(picture -> subject.getItems().add(picture.name()));
        subject.setConverter(Widgets.wording(
                name -> bench.panels().named(name).map(PanelSpec::title).orElse(English.capital(name))));
        subject.getSelectionModel().select(Math.max(0, subject.getItems().indexOf(StageCommands.leaderName(bench))));
        String onScreen = Math.max(640, (int) port.width()) + "x" + Math.max(400, (int) port.height() + FOOTER);
        size = typed("export-size", onScreen, "1280x720", "1920x1080", "1024x768", "3840x2160");
        if (!subject.getValue().equals(Staging.MAP)) {
            size.setValue("1920x1080");
            textScale.setValue("1.5");
        }
        setHgap(12);
        setVgap(8);
        addRow(0, Widgets.label("Picture of"), subject);
        addRow(1, Widgets.label("Size in pixels"), size);
        addRow(2, Widgets.label("Text scale"), textScale);
        problem.setPrefWidth(300 * bench.theme().textScale());
        add(problem, 0, 3, 2, 1);
        add(Widgets.button("export-save", "Save as PNG or SVG…", this::choose, "accent"), 1, 4);
    }

    private static ComboBox<String> typed(String name, String... usual) {
        ComboBox<String> box = Widgets.named(name, new ComboBox<>());
        box.getItems().setAll(usual);
        box.setEditable(true);
        box.setValue(usual[0]);
        return box;
    }

    private void choose() {
        Renderer.Style style;
        try {
            style = style();
        } catch (BadInputException refusal) {
            problem.setText(Notices.sentence(refusal));
            return;
        }
        var chooser = new FileChooser();
        chooser.setTitle("Export a picture");
        chooser.setInitialFileName(
                (subject.getValue().equals(Staging.MAP) ? bench.world().level.map.name : subject.getValue()) + "-tic-"
                        + bench.frame().cursor().tic() + ".png");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("PNG or SVG", "*.png", "*.svg"));
        File file = shell.showDialog(chooser::showSaveDialog);
        if (file != null) {
            shell.closeSheet();
            write(style, file.toPath());
        }
    }

    Renderer.Style style() {
        Matcher sides = Pattern.compile("(\\d{1,6}) *[xX×] *(\\d{1,6})")
                .matcher(size.getEditor().getText().strip());
        String scale = textScale.getEditor().getText().strip().replace(',', '.');
        if (!sides.matches()) {
            throw new BadInputException("the size is a width and a height, such as 1920x1080");
        }
        if (!scale.matches("\\d{1,3}(\\.\\d{1,6})?")) {
            throw new BadInputException("the text scale is a number, such as 1.5");
        }
        return new Renderer.Style(
                Integer.parseInt(sides.group(1)),
                Integer.parseInt(sides.group(2)),
                bench.theme().palette(),
                "",
                true,
                Double.parseDouble(scale));
    }

    void write(Renderer.Style style, Path file) {
        View view = framedFor(style);
        Renderer renderer = pictures.stream()
                .filter(picture -> picture.name().equals(subject.getValue()))
                .findFirst()
                .map(picture -> new Renderer(picture, style))
                .orElseGet(() -> new Renderer(Feature.overlaysOf(features), style));
        bench.runLong(
                "Drawing",
                (session, job) -> {
                    AtomicFile.write(
                            file,
                            file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")
                                    ? renderer.svg(session, view).getBytes(StandardCharsets.UTF_8)
                                    : renderer.png(session, view));
                    return renderer.cropping(session, view);
                },
                cropping -> bench.notices()
                        .info("Wrote " + file
                                + cropping.map(words -> ". " + words).orElse("")));
    }

    /** A larger picture shows the same part of the map, larger. */
    private View framedFor(Renderer.Style style) {
        Camera camera = bench.view().camera();
        double growth =
                Math.min(style.width() / port.width(), (style.height() - FOOTER * style.textScale()) / port.height());
        return camera == null || growth <= 1
                ? bench.view()
                : bench.view().withCamera(new Camera(camera.x(), camera.y(), Math.min(32, camera.zoom() * growth)));
    }
}
