package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;

/**
 * The latest scan and audit, shared between the panels and the overlays' thread. In the window they are made in the
 * background; for a picture, an overlay makes them when it first needs them.
 */
final class GhostResults {
    /** The view's setting that holds the chosen finding's number, as {@code ticscope ghosts} counts. */
    static final String CHOSEN = "ghost";

    /** Findings, and the inputs of the run that they are of. Opening another game forgets them. */
    record Scanned(Inputs inputs, Findings findings) {
        static Scanned of(Run run, int lastTic, Progress progress) {
            return new Scanned(run.inputs(), Findings.in(run, lastTic, progress));
        }

        boolean isOf(Run run) {
            return inputs.equals(run.inputs());
        }

        boolean reaches(int tic) {
            return findings.tics() >= tic || findings.halt() != null;
        }
    }

    volatile boolean inBackground;
    volatile @Nullable Scanned scanned;
    volatile @Nullable Audit audit;

    static int lastTic(Frame frame) {
        return Math.max(
                frame.run().lastCommandTic(),
                Math.max(frame.branch().end(), frame.cursor().tic()));
    }

    /** The findings for a frame's run, if they are known. */
    Optional<Findings> findings(Frame frame) {
        Scanned known = scanned;
        if (!inBackground
                && (known == null
                        || !known.isOf(frame.run())
                        || !known.reaches(frame.cursor().tic()))) {
            // A film goes on a tic at a time, so look well ahead.
            known = Scanned.of(
                    frame.run(), Math.max(lastTic(frame), 2 * frame.cursor().tic()), Progress.NONE);
            scanned = known;
        }
        return Optional.ofNullable(known).filter(each -> each.isOf(frame.run())).map(Scanned::findings);
    }

    Optional<Audit> audit(Frame frame) {
        String map = frame.world().level.map.name;
        Audit known = audit;
        if (!inBackground && (known == null || !known.map().equals(map))) {
            known = Audit.of(Audit.gameAt(frame.game(), map), Progress.NONE);
            audit = known;
        }
        return Optional.ofNullable(known).filter(each -> each.map().equals(map));
    }

    /** The finding that the view names; failing that the selected ghost's, or the first that matters most. */
    Optional<Finding> chosen(Frame frame, View view) {
        return findings(frame).flatMap(findings -> {
            List<Finding> all = findings.all();
            String number = view.setting(CHOSEN, "");
            if (number.matches("[1-9]\\d{0,8}") && Integer.parseInt(number) <= all.size()) {
                return Optional.of(all.get(Integer.parseInt(number) - 1));
            }
            return findings.ghost(frame.world().level.serial, view.selectedThinker(), frame.cursor())
                    .or(() -> Stream.of(
                                    all.stream()
                                            .filter(finding -> finding.kind().isGhost()),
                                    findings.cleared().stream(),
                                    all.stream())
                            .flatMap(each -> each)
                            .findFirst());
        });
    }
}
