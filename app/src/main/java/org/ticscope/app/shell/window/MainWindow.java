package org.ticscope.app.shell.window;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.mapview.MapView;
import org.ticscope.app.shell.open.OpenFiles;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** Puts the window together from its features, and drives its parts once a pulse. */
public final class MainWindow {
    private final Stage stage;
    private final Workbench bench;
    private final Shell shell;
    private final MapCamera camera;
    private final OpenFiles files;
    private final MapView map;
    private final TitleBar titleBar;
    private final TransportBar transport;
    private final Workspace workspace;
    private final NoticeStack notices;
    private final Spotlight spotlight;
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };
    private @Nullable Frame shownFrame;
    private @Nullable View shownView;

    /** Fills the stage, paused and not yet shown. The first world is asked for late, since it may still be loading. */
    public MainWindow(
            Stage stage,
            Supplier<List<Feature>> product,
            Supplier<Opened> loaded,
            Settings settings,
            double width,
            double height) {
        this.stage = stage;
        Theme.prepare(ViewCommands.savedPalette(settings));
        List<Feature> features = product.get();
        Opened first = loaded.get();
        bench = new Workbench(
                first.session(),
                Objects.requireNonNullElse(first.view(), View.DEFAULT),
                Feature.overlaysOf(features),
                settings,
                Platform::runLater);
        shell = new Shell(bench, stage);
        camera = new MapCamera(bench);
        files = new OpenFiles(bench, shell);
        files.install();
        ShellFeature.installFirst(bench, shell, camera, product);
        features.forEach(feature -> feature.install(bench, shell));
        ShellFeature.installLast(bench, shell, this::close);
        map = new MapView(bench, shell, camera);
        notices = new NoticeStack(bench);
        map.addFloating(notices, Pos.BOTTOM_RIGHT);
        titleBar = new TitleBar(bench, shell);
        transport = new TransportBar(bench, shell);
        var shortcuts = new Shortcuts(bench, shell, map);
        workspace = new Workspace(bench, shell, map, shortcuts::listenTo);
        spotlight = new Spotlight(shell);
        var top = new VBox(titleBar, transport);
        shell.captionProperty().addListener((property, old, now) -> {
            top.getChildren().remove(old);
            Optional.ofNullable(now).ifPresent(top.getChildren()::add);
        });
        var frame = new BorderPane(workspace, top, null, null, null);
        frame.setMinSize(0, 0);
        var root = new StackPane(frame, new SheetLayer(shell), spotlight);
        shortcuts.listenTo(root);
        stage.setScene(new Scene(root, width, height));
        files.acceptDrops(stage.getScene());
        root.getStyleClass().add("main-window");
        dress();
        bench.theme().onChange(this::dress);
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(MainWindow.class.getResource("/org/ticscope/app/icon.png"))
                        .toExternalForm()));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setOnCloseRequest(event -> {
            event.consume();
            bench.leave(this::close);
        });
        settings.problem().ifPresent(bench.notices()::warning);
    }

    public Workbench bench() {
        return bench;
    }

    Shell shell() {
        return shell;
    }

    public MapCamera camera() {
        return camera;
    }

    public OpenFiles files() {
        return files;
    }

    public void show() {
        pulse(System.nanoTime());
        stage.show();
        map.requestFocus();
        pulse(System.nanoTime());
        timer.start();
    }

    /** Shows the map at once, and the panels a moment later. */
    void showMapFirst() {
        workspace.showMapFirst();
        show();
    }

    /** Closes without asking. */
    void close() {
        timer.stop();
        bench.close();
        stage.hide();
    }

    private void pulse(long now) {
        if (bench.frame() != shownFrame || bench.view() != shownView) {
            shownFrame = bench.frame();
            shownView = bench.view();
            stage.setTitle(bench.game().titleIn(shownFrame.world().level.map.name) + " – Ticscope");
            titleBar.refresh(shownFrame);
            transport.refresh();
        }
        workspace.pulse(now);
        map.pulse(now);
        files.pulse(now);
        notices.pulse();
        spotlight.pulse();
    }

    private void dress() {
        bench.theme().dress(stage.getScene().getRoot());
        stage.getScene().setFill(FxPainter.color(bench.theme().palette().of(Ink.PAPER)));
        shownView = null;
    }
}
