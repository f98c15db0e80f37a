package org.ticscope.app.features.investigation;

import java.nio.file.Path;
import java.text.DateFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.KeptElsewhere;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.save.Recovery;

/** Copies unsaved work aside every few seconds, and offers back what a crash has left. */
final class Autosave {
    private static final Duration PERIOD = Duration.seconds(4);

    private final Workbench bench;
    private final Shell shell;
    private final InvestigationCommands investigations;
    private final Recovery recovery;
    private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
    private @Nullable Investigation copied;
    private boolean warned;

    Autosave(Workbench bench, Shell shell, InvestigationCommands investigations) {
        this.bench = bench;
        this.shell = shell;
        this.investigations = investigations;
        recovery = new Recovery(bench.settings().folder().resolve("recovery"));
    }

    void install() {
        var timer = new Timeline(new KeyFrame(PERIOD, event -> copy()));
        timer.setCycleCount(Animation.INDEFINITE);
        shell.stage().showingProperty().addListener((property, old, showing) -> {
            if (showing) {
                timer.play();
                bench.startJob("Looking for unsaved work", job -> recovery.leftBehind(), this::describe);
            } else {
                timer.stop();
                write(recovery::clear);
                writing.join();
            }
        });
    }

    private void copy() {
        // A task's edits mean nothing outside their lesson, which brings them back itself.
        Investigation work = investigations.isUnsaved()
                        && !shell.service(KeptElsewhere.class).keepsTheInputs()
                ? investigations.present()
                : null;
        boolean same = work == null
                ? copied == null
                : copied != null && work.hasSameWorkAs(copied) && work.game().equals(copied.game());
        if (!same && writing.isDone()) {
            copied = work;
            write(work == null ? recovery::clear : () -> recovery.keep(work));
        }
    }

    private void write(Runnable task) {
        writing = writing.thenRunAsync(task).exceptionally(error -> {
            Platform.runLater(() -> {
                if (!warned) {
                    bench.notices()
                            .warning("Unsaved work could not be copied aside, so a crash would lose it. "
                                    + Objects.requireNonNullElse(error.getCause(), error)
                                            .getMessage());
                }
                warned = true;
            });
            return null;
        });
    }

    /** A copy that cannot be read is still offered, so that it can be discarded, or restored to learn why. */
    private void describe(List<Path> left) {
        if (!left.isEmpty()) {
            bench.startJob(
                    "Reading unsaved work",
                    job -> InvestigationFile.read(left.get(0)).subject(),
                    subject -> offer(left, "Your work on " + subject),
                    unreadable -> offer(left, "Some work"));
        }
    }

    private void offer(List<Path> left, String what) {
        Path latest = left.get(0);
        var restore = new Command(
                "restore-work",
                "Restore",
                () -> investigations.open(latest, () -> {
                    investigations.markUnsaved();
                    // The old copy goes only once the new one is safe.
                    Investigation work = investigations.present();
                    copied = work;
                    write(() -> {
                        recovery.keep(work);
                        recovery.discard(latest);
                    });
                }));
        var discard = new Command("discard-recovered", "Discard", () -> {
            write(() -> recovery.discard(latest));
            describe(left.subList(1, left.size()));
        });
        String when = DateFormat.getDateTimeInstance(DateFormat.MEDIUM, DateFormat.SHORT)
                .format(latest.toFile().lastModified());
        ChoiceSheet.ask(
                shell,
                "Restore unsaved work?",
                what + " had not been saved when Ticscope ended. A copy was kept at " + when + ".",
                restore,
                discard,
                new Command("not-now", "Not now", () -> {}));
    }
}
