package org.ticscope.app.features.ghosts;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.export.PortAdvice;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.shrink.Reproduction;
import org.ticscope.sim.shrink.Shrinker;
import org.ticscope.sim.shrink.Shrunk;
import org.ticscope.sim.text.AtomicFile;

/** Shrinks in the background, says what was kept and why, and saves and opens the result. */
record ShrinkSheet(Workbench bench, Shell shell) {
    private static final double WIDTH = 620;
    private static final double SCROLL_BAR_ROOM = 16;
    private static final double TALLEST_LIST = 320;

    void shrink(Finding finding) {
        Run run = bench.frame().run();
        start(progress -> Shrinker.shrink(run, finding, progress));
    }

    void shrink(Audit audit, Risk risk) {
        start(progress -> Shrinker.shrink(audit, risk, progress));
    }

    private void start(Function<Progress, Shrunk> work) {
        bench.pause();
        bench.startJob(
                "Shrinking",
                job -> {
                    Shrunk shrunk = work.apply(job::proceed);
                    return Map.entry(shrunk, shrunk.kept());
                },
                done -> show(done.getKey(), done.getValue()));
    }

    private void show(Shrunk shrunk, List<String> kept) {
        var list = new VBox(6);
        for (String line : kept) {
            Label item = Widgets.paragraph("• " + line);
            // Else the scroll pane makes room only for lines that do not wrap.
            item.setPrefWidth(WIDTH - SCROLL_BAR_ROOM);
            list.getChildren().add(item);
        }
        ScrollPane scrolling = Widgets.scrolling(list);
        scrolling.setMaxHeight(TALLEST_LIST);
        Button save = Widgets.button("shrink-save", "Save and open…", () -> choose(shrunk), Styles.ACCENT);

        var root = new VBox(
                12,
                Widgets.named("shrink-verdict", Widgets.paragraph(shrunk.verdict())),
                Widgets.label("Kept", "strong"),
                scrolling,
                Widgets.row(8, Widgets.spacer(), save, Widgets.button("shrink-close", "Close", shell::closeSheet)));
        root.setPrefWidth(WIDTH);
        root.setUserData(shrunk);
        shell.showSheet(shrunk instanceof Reproduction ? "A small reproduction" : "It did not shrink", root);
    }

    private void choose(Shrunk shrunk) {
        new SaveChooser(bench, shell)
                .chooseNewFolder(
                        "Choose where to make the reproduction's folder",
                        SaveChooser.stemOf(bench.game().name()) + "-repro")
                .ifPresent(folder -> saveAndOpen(shrunk, folder));
    }

    void saveAndOpen(Shrunk shrunk, Path folder) {
        shell.closeSheet();
        bench.startJob(
                "Saving",
                job -> {
                    AtomicFile.makeFolder(folder);
                    List<Path> files = shrunk.write(folder);
                    return Map.entry(
                            files,
                            shrunk instanceof Reproduction small
                                    ? Optional.of(small.advice(folder))
                                    : Optional.<PortAdvice>empty());
                },
                saved -> open(saved.getKey(), saved.getValue()));
    }

    private void open(List<Path> files, Optional<PortAdvice> advice) {
        Path investigation = files.get(files.size() - 1);
        bench.open(
                "Opening",
                job -> {
                    Investigation saved = InvestigationFile.open(investigation);
                    return new Opened(saved.resume(job::proceed), saved.view());
                },
                // Not before, since opening withdraws what the last run's notices offered.
                () -> advice.ifPresentOrElse(
                        ports -> new ExportActions(bench, shell).announce(new ExportActions.Exported(files, ports)),
                        () -> bench.notices().info("Wrote " + investigation + ".")));
    }
}
