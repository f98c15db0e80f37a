package org.ticscope.app.features.experiments;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.experiment.Experiment;
import org.ticscope.sim.debug.experiment.Results;
import org.ticscope.sim.debug.experiment.Trial;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;

/** Experiments in the window. The latest results stay while their rows are opened as runs. */
final class Experiments {
    private final Workbench bench;
    private final Shell shell;
    private final ObjectProperty<@Nullable Results> results = new SimpleObjectProperty<>();

    private Experiments(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
    }

    static void install(Workbench bench, Shell shell) {
        var experiments = new Experiments(bench, shell);
        shell.addPanel("experiment", "Experiment", Dock.BOTTOM, () -> new ResultsPanel(bench, shell, experiments));
        shell.addCommand(MenuPlace.LAB_WORKSHOP, "new-experiment", "Run an experiment…", experiments::ask)
                .icon(Feather.BAR_CHART_2)
                .help(
                        "Plays this scene from all 256 random positions, over a range of one field, or with several minds.");
    }

    ObjectProperty<@Nullable Results> resultsProperty() {
        return results;
    }

    void ask() {
        bench.pause();
        Results last = results.get();
        shell.showSheet(
                "Run an experiment",
                new ExperimentForm(
                        bench,
                        shell,
                        last == null ? List.of() : last.experiment().own(),
                        this::start));
    }

    private void start(Experiment experiment, Consumer<Throwable> failed) {
        bench.startJob(
                "Running " + experiment.variation().values().size() + " runs",
                job -> experiment.run(job::proceed),
                found -> {
                    results.set(found);
                    bench.showTall("experiment");
                },
                failed);
        shell.closeSheet();
    }

    void open(Experiment experiment, Trial trial) {
        View view = bench.view().withSelection(experiment.watched() == 0 ? null : Subject.mobj(experiment.watched()));
        bench.open(
                "Opening the run",
                job -> {
                    var session = new Session(trial.run().game(), trial.run().inputs());
                    session.seek(Cursor.after(experiment.firstTic()), job::proceed);
                    return new Opened(session, view);
                },
                bench::play);
    }
}
