package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;

/** Runs audits in the background, and opens their risks. An audit is kept for as long as its map is open. */
final class AuditModel {
    private static final double SHARE_OF_AUDITING = 0.85;

    private final Workbench bench;
    private final SaveChooser chooser;
    private final GhostResults discoveries;
    private @Nullable Job job;

    AuditModel(Workbench bench, Shell shell, GhostResults discoveries) {
        this.chooser = new SaveChooser(bench, shell);
        this.bench = bench;
        this.discoveries = discoveries;
        bench.onOpened(() -> {
            Optional.ofNullable(job).ifPresent(Job::cancel);
            Audit kept = discoveries.audit;
            if (kept != null && !kept.game().content().equals(bench.game().content())) {
                discoveries.audit = null;
            }
        });
    }

    Optional<Audit> audit() {
        return discoveries.audit(bench.frame());
    }

    boolean isBusy() {
        return job != null && !job.isCancelled();
    }

    void start() {
        Game game = bench.game();
        String map = bench.world().level.map.name;
        Optional.ofNullable(job).ifPresent(Job::cancel);
        job = bench.startJob(
                "Auditing " + map,
                work -> Audit.of(Audit.gameAt(game, map), work::proceed),
                audit -> {
                    discoveries.audit = audit;
                    finish();
                },
                error -> {
                    bench.notices().failure(error);
                    finish();
                });
        job.whenEnded(ending -> bench.run(session -> {}));
        bench.switchOverlay(RiskOverlay.NAME, true);
        bench.run(session -> {});
    }

    /** Asks for a file, and writes the report on this map or on all of the WAD's. An audit that is at hand is used. */
    void report(boolean everyMap) {
        Game game = bench.game();
        List<String> maps = everyMap ? Audit.ownMaps(game) : List.of(bench.world().level.map.name);
        Optional<Audit> known = audit().filter(any -> !everyMap);
        chooser.choose(
                        "Write the audit as a web page",
                        (everyMap ? "all-maps" : SaveChooser.stemOf(maps.get(0))) + "-audit.html")
                .ifPresent(file -> bench.startJob(
                        "Auditing " + (everyMap ? English.count(maps.size(), "map") : maps.get(0)),
                        work -> {
                            List<Audit> audits = known.map(List::of)
                                    .orElseGet(() ->
                                            Audit.ofMaps(game, maps, share -> work.proceed(share * SHARE_OF_AUDITING)));
                            AtomicFile.write(
                                    file,
                                    AuditPage.of(
                                            audits,
                                            share ->
                                                    work.proceed(SHARE_OF_AUDITING + share * (1 - SHARE_OF_AUDITING))));
                            return Audit.tally(audits);
                        },
                        tally -> bench.notices().info("Wrote " + file + ": " + tally + ".")));
    }

    /** Opens a run in which the risk comes true, standing at the accident. */
    void demonstrate(Risk risk, Runnable then) {
        View view = bench.view().withSetting(GhostResults.CHOSEN, null).withOverlay(RiskOverlay.NAME, false);
        audit().ifPresent(audit -> bench.open(
                "Staging it",
                work -> {
                    Investigation staged = audit.investigate(risk, view);
                    return new Opened(staged.resume(work::proceed), staged.view());
                },
                () -> {
                    if (bench.frame().notes().bookmarks().isEmpty()) {
                        bench.notices()
                                .warning(
                                        "The staged run did not make a ghost: something in this one kept the corpse whole. The risk may still be real.");
                    }
                    then.run();
                }));
    }

    private void finish() {
        job = null;
        bench.run(session -> {});
    }
}
