package org.ticscope.app.features.ghosts;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;

/** What the ghost panels show and do. It searches the run in the background, and only once somebody is looking. */
final class GhostsModel {
    private static final int CELLS_IN_A_SMALL_MAP = 20;
    private static final double CLOSE_UP = 0.6;

    private final Workbench bench;
    private final GhostResults results;
    private @Nullable Job search;
    private @Nullable Run searched;
    private @Nullable Consumer<Findings> waiting;
    private boolean failed;
    private boolean announced;

    GhostsModel(Workbench bench, GhostResults results) {
        this.bench = bench;
        this.results = results;
        results.inBackground = true;
        bench.onOpened(() -> {
            announced = false;
            waiting = null;

            searched = null;
            Optional.ofNullable(search).ifPresent(Job::cancel);
        });
        bench.frameProperty().addListener(any -> follow());
        bench.viewProperty().addListener(any -> follow());
    }

    Optional<Findings> findings() {
        return results.findings(bench.frame());
    }

    Optional<Finding> chosen() {
        return results.chosen(bench.frame(), bench.view());
    }

    boolean isSearching() {
        return search != null && !search.isCancelled();
    }

    /** Opens the lab on the finding that matters most. */
    void show() {
        searched = isSearching() ? searched : null;
        whenFound(findings -> chosen().ifPresent(this::choose));
    }

    /** Searches the run if need be, and then acts on the chosen finding, or says that there is none. */
    void withChosen(Consumer<Finding> action) {
        searched = isSearching() ? searched : null;
        whenFound(findings ->
                chosen().ifPresentOrElse(action, () -> bench.notices().info("This run has " + findings.tally() + ".")));
    }

    /** Opens the lab on the story of one ghost. */
    void explain(int mobj) {
        Frame asked = bench.frame();
        bench.pause();
        searched = isSearching() ? searched : null;
        whenFound(findings -> findings.ghost(asked.world().level.serial, mobj, asked.cursor())
                .ifPresentOrElse(
                        this::choose,
                        () -> bench.notices()
                                .info("No arch-vile raised this one. It has no size because of an edit or a patch.")));
    }

    /** Shows a finding in the panels, staying at the same moment. */
    void choose(Finding finding) {
        int number = findings().map(findings -> findings.all().indexOf(finding)).orElse(-1) + 1;
        bench.changeSetting(GhostResults.CHOSEN, Integer.toString(number));
        if (finding.memory() != null) {
            bench.showPanel(MemoryPanel.NAME);
        } else if (BoxPanel.suits(finding)) {
            bench.showPanel(BoxPanel.NAME);
        }
    }

    /** Goes to a link, and brings forward whatever shows it best. */
    void visit(Finding finding, Link link) {
        choose(finding);
        if (link.kind() == Link.Kind.UNHINDERED || finding.kind() == Finding.Kind.NEIGHBOUR_CELL_MISS) {
            bench.changeView(view -> view.withOverlay("blockmap", true));
            bench.showPanel("decision");
        }
        lookAt(link.focus());
        Travel.to(bench, link.at(), link.mobj());
    }

    /** A small map that is seen whole stays so. */
    void lookAt(Stretch place) {
        Blockmap grid = bench.world().level.map.blockmap;
        Camera camera = bench.view().camera();
        if (camera != null || Math.max(grid.width(), grid.height()) > CELLS_IN_A_SMALL_MAP) {
            var closeUp = new Camera(
                    Fixed.toDouble(place.x1()), Fixed.toDouble(place.y1()), camera == null ? CLOSE_UP : camera.zoom());
            bench.changeView(view -> view.withFollow(false).withCamera(closeUp));
        }
    }

    /** Searches again if what is known is out of date. In play that waits for a new ghost, so driving stays smooth. */
    void keepUp() {
        Frame frame = bench.frame();
        boolean sameRun = searched != null && searched.playsAs(frame.run());
        boolean gaveUp = failed || (search != null && search.isCancelled());

        boolean urgent = searched == null
                || !bench.isPlaying()
                || !searched.inputs().edits().equals(frame.run().inputs().edits())
                || latestGhost(frame).isPresent();
        if (urgent && !isSearching() && !results.isUpToDate(frame) && !(sameRun && gaveUp)) {
            start(frame);
        }
    }

    private void start(Frame frame) {
        Run run = frame.run();
        int lastTic = GhostResults.lastTic(frame);
        searched = run;
        failed = false;
        search = bench.startJob(
                "Looking for ghosts",
                job -> Findings.in(run, lastTic, job::proceed),
                result -> {
                    search = null;
                    results.keep(run, result);
                    answer();
                    bench.run(session -> {});
                },
                error -> {
                    search = null;
                    failed = true;
                    bench.notices().failure(error);
                });
    }

    private void whenFound(Consumer<Findings> action) {
        waiting = action;
        bench.switchOverlay(ChainOverlay.NAME, true);
        keepUp();
        answer();
    }

    private void answer() {
        Consumer<Findings> action = waiting;
        if (action != null && !isSearching()) {
            findings().ifPresent(findings -> {
                waiting = null;
                action.accept(findings);
            });
        }
    }

    private void follow() {
        if (bench.view().showsOverlay(ChainOverlay.NAME)) {
            keepUp();
        } else if (!announced && bench.isPlaying()) {
            latestGhost(bench.frame()).ifPresent(this::announce);
        }
    }

    private void announce(Mark mark) {
        announced = true;
        boolean monster = mark.kind() == Mark.Kind.GHOST;
        bench.notices()
                .post(
                        Notices.Level.WARNING,
                        monster
                                ? Subject.mobj(mark.mobj()).title(bench.world()) + " became a ghost at tic "
                                        + mark.tic() + "."
                                : "A trace overflowed at tic " + mark.tic() + ", with " + mark.other() + " intercepts.",
                        Command.of("Why?", monster ? () -> explain(mark.mobj()) : this::show));
    }

    private static Optional<Mark> latestGhost(Frame frame) {
        return frame.recentMarks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.GHOST || mark.kind() == Mark.Kind.OVERFLOW)
                .findFirst();
    }
}
