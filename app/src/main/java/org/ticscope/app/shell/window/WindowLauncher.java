package org.ticscope.app.shell.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

/** Starts JavaFX and the window. Each method returns when the window closes, and refuses bad input before one opens. */
public record WindowLauncher(Supplier<List<Feature>> features) {
    /** Held here, since a logger that nobody holds forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** Plays a world, or the default scene for null, with the minds of some {@code WHO=FILE} words. */
    public void open(@Nullable WorldSpec spec, List<String> minds) {
        launch(() -> Opened.of(GameLoader.open(spec == null ? WorldSpec.EMPTY : spec), minds), window -> {
            window.files().keepGiving(minds);
            window.bench().begin();
        });
    }

    /** Opens a scene with a view of its own, and runs the command of this name. */
    public void openWith(Supplier<Opened> scene, String command) {
        launch(scene, window -> window.shell().command(command).orElseThrow().run());
    }

    /** Opens a saved investigation, paused where it was left. */
    public void openInvestigation(Path file) {
        // A damaged file is refused here. Then the window's own opener runs, since it can ask where a WAD has gone.
        launch(
                () -> {
                    InvestigationFile.read(file);
                    return Opened.of(GameLoader.open(WorldSpec.EMPTY));
                },
                window -> window.files().open(List.of(file)));
    }

    /** Opens the default scene, and hands the window a file of its own: a lesson, a mind or AI lists. */
    public void openBeside(Path file) {
        launch(
                () -> Opened.of(GameLoader.open(WorldSpec.EMPTY)),
                window -> window.files().open(List.of(file)));
    }

    private void launch(Supplier<Opened> loader, Consumer<MainWindow> then) {
        // Reading the files and starting JavaFX each take a good part of a second, so they run side by side.
        CompletableFuture<Opened> loading = CompletableFuture.supplyAsync(loader);
        var closed = new CompletableFuture<Boolean>();
        // JavaFX warns that it is on the class path, which is how it is shipped here.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // Colour fringes suit neither a projector nor a screenshot.
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        try {
            Requirements.needDisplay(
                    System.getProperty("os.name"), System.getenv("DISPLAY"), System.getProperty("glass.platform"));
            Requirements.startQuietly(() -> Platform.startup(() -> show(loading, then, closed)));
            closed.join();
        } catch (CompletionException e) {
            throw Requirements.explain(Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | LinkageError e) {
            throw Requirements.explain(e);
        }
    }

    private void show(CompletableFuture<Opened> loading, Consumer<MainWindow> then, CompletableFuture<Boolean> closed) {
        try {
            var stage = new Stage();
            var settings = new Settings(Settings.usualFolder());
            var keeper = new PlacementKeeper(stage, settings);
            var window = new MainWindow(
                    stage,
                    features,
                    loading::join,
                    settings,
                    keeper.bounds().getWidth(),
                    keeper.bounds().getHeight());
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, error) -> window.bench().notices().failure(error));
            stage.setOnHidden(event -> closed.complete(true));
            keeper.show(window::showMapFirst);
            then.accept(window);
        } catch (RuntimeException | LinkageError e) {
            closed.completeExceptionally(e);
        }
    }
}
