package org.ticscope.app.features.inputs;

import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.search.InputSearch;
import org.ticscope.sim.debug.search.SearchGoal;
import org.ticscope.sim.debug.search.SearchSpace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Starts a search, shows its best sequence so far, and keeps that as a branch. */
final class InputSearchPanel extends BorderPane implements Panel {
    private static final long REPORT_EVERY_NANOS = 100_000_000;

    private record Best(InputSearch search, SearchSpace space, InputSearch.Found found) {}

    private final Workbench bench;
    private final Shell shell;
    private final CommandEditor editor;
    private final BestPathOverlay overlay;
    private final InputSearchForm form;
    private final Label size = Widgets.named("search-size", Widgets.growing(Widgets.paragraph("", "muted")));
    private final Label verdict = Widgets.named("search-verdict", Widgets.growing(Widgets.paragraph("", "strong")));
    private final Label sequence = Widgets.paragraph("", "fine", "mono");

    private final Button start = Widgets.button("start-search", "Search", this::startOrCancel, "accent");
    private final Button keep = Widgets.button("keep-search", "Keep as a branch", this::keep);
    private @Nullable Job running;
    private @Nullable Best best;
    private @Nullable Cursor sizedAt;

    InputSearchPanel(Workbench bench, Shell shell, CommandEditor editor, BestPathOverlay overlay) {
        this.bench = bench;
        this.shell = shell;
        this.editor = editor;
        this.overlay = overlay;
        form = new InputSearchForm(bench, this::measure, this::startOrCancel);
        setCenter(Widgets.scrolling(Widgets.styled(
                new VBox(form, Widgets.row(8, start, size), Widgets.row(8, keep, new VBox(2, verdict, sequence))),
                "padded")));

        clear();
        bench.onOpened(() -> {
            Optional.ofNullable(running).ifPresent(Job::cancel);
            running = null;
            showRunning();
            clear();
            sizedAt = null;
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        if (running == null && !frame.cursor().equals(sizedAt) && (sizedAt == null || !bench.isPlaying())) {
            sizedAt = frame.cursor();
            measure();
        }
    }

    /** Tells the size of the search, or what is wrong with it. */
    private Optional<SearchSpace> measure() {
        size.getStyleClass().removeAll("muted", "problem");
        try {
            SearchSpace space = form.space();
            size.setText(space.describe());
            size.getStyleClass().add("muted");
            return Optional.of(space);
        } catch (BadInputException refusal) {
            size.setText(Notices.sentence(refusal));
            size.getStyleClass().add("problem");
            return Optional.empty();
        }
    }

    private void startOrCancel() {
        if (running != null) {
            running.cancel();
        } else {
            bench.pause();
            measure()
                    .ifPresent(space -> form.goal()
                            .ifPresent(goal -> start(bench.settledFrame().run(), space, goal)));
        }
    }

    private void start(Run run, SearchSpace space, SearchGoal goal) {
        clear();
        shell.reveal(Subject.player(run.game().options().viewedPlayer()));
        Job job = bench.startJob("Searching the commands", own -> search(run, space, goal, own), verdict::setText);
        running = job;
        showRunning();
        job.whenEnded(ending -> {
            if (running == job) {
                running = null;
                showRunning();
                if (ending == Job.Ending.CANCELLED) {
                    verdict.setText(
                            "Cancelled at " + (int) (100 * Math.max(0, job.progress())) + "%. " + verdict.getText());
                }
            }
        });
    }

    /** Runs on the job's thread. */
    private String search(Run run, SearchSpace space, SearchGoal goal, Job job) {
        World from = run.worldAt(run.keyframeTic(space.from));
        while (from.tic < space.from) {
            job.progress(-1);
            run.tick(from);
        }
        var search = new InputSearch(run, from, space, goal);
        PlayerPath original = PlayerPath.of(from.copy(), from.options.viewedPlayer(), space.lastTic(), run::tick);
        var reporter = new Reporter(job, search, space, original);
        Optional<InputSearch.Found> found = search.find(new ManyRuns(reporter));
        found.ifPresent(winner ->
                reporter.offer(winner, goal.aim() == SearchGoal.Aim.UNTIL ? "Found" : "Best: " + winner.figureText()));
        return English.joined(" ", goal.verdict(found.orElse(null)), search.haltedText());
    }

    /** Carries a search's best so far to the window, ten times a second at most. */
    private final class Reporter implements Progress {
        private final Job job;
        private final InputSearch search;
        private final SearchSpace space;
        private final PlayerPath original;
        private long lastReport = System.nanoTime();
        private InputSearch.@Nullable Found reported;

        Reporter(Job job, InputSearch search, SearchSpace space, PlayerPath original) {
            this.job = job;
            this.search = search;
            this.space = space;
            this.original = original;
        }

        @Override
        public boolean keepGoing(double share) {
            if (System.nanoTime() - lastReport > REPORT_EVERY_NANOS || job.isCancelled()) {
                lastReport = System.nanoTime();

                search.bestSoFar()
                        .filter(found -> !found.equals(reported))
                        .ifPresent(found -> offer(found, "Best so far: " + found.figureText()));
            }
            return job.proceed(share);
        }

        void offer(InputSearch.Found found, String label) {
            reported = found;
            var paths = new BestPathOverlay.Paths(original, search.pathOf(found), label);
            Platform.runLater(() -> {
                if (running == job) {
                    verdict.setText(label + ".");
                    show(new Best(search, space, found), paths);
                }
            });
        }
    }

    private void showRunning() {
        start.setText(running == null ? "Search" : "Cancel");
    }

    private void clear() {
        verdict.setText("");
        show(null, null);
    }

    private void show(@Nullable Best shown, BestPathOverlay.@Nullable Paths paths) {
        best = shown;
        Widgets.show(keep, shown != null);
        sequence.setText(
                shown == null
                        ? ""
                        : String.join("\n", shown.space().linesOf(shown.found().number())));
        overlay.show(paths);
        bench.resketch(overlay);
    }

    private void keep() {
        if (best != null) {
            editor.keep(
                    best.search().runWith(best.found()).inputs(),
                    best.space().from + 1,
                    best.space().lastTic());
        }
    }
}
