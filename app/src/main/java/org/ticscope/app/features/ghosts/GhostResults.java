package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.history.Derived;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;

/**
 * The latest scan and audit, shared between the panels and the overlays' thread. In the window they are made in the
 * background; for a picture, an overlay makes them when it first needs them.
 */
final class GhostResults {
    static final String CHOSEN = Finding.CHOSEN;

    private final Derived<Findings> scanned = new Derived<>();
    volatile boolean inBackground;
    volatile @Nullable Audit audit;

    static int lastTic(Frame frame) {
        return Math.max(
                frame.run().lastCommandTic(),
                Math.max(frame.branch().end(), frame.cursor().tic()));
    }

    /** The findings for a frame's run, if they are known. */
    Optional<Findings> findings(Frame frame) {
        if (!inBackground && !isUpToDate(frame)) {
            // A film goes on a tic at a time, so look well ahead.
            keep(
                    frame.run(),
                    Findings.in(
                            frame.run(),
                            Math.max(lastTic(frame), 2 * frame.cursor().tic()),
                            Progress.NONE));
        }
        return scanned.in(frame.run(), CHOSEN);
    }

    boolean isUpToDate(Frame frame) {
        return scanned.in(frame.run(), CHOSEN)
                .filter(known -> known.tics() >= frame.cursor().tic() || known.halt() != null)
                .isPresent();
    }

    void keep(Run run, Findings findings) {
        // The tic after the last is the one that halted, if any did.
        scanned.keep(run, findings.tics() + 1, CHOSEN, findings);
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
            return findings.at(frame.cursor())
                    .or(() -> findings.ghost(frame.world().level.serial, view.selectedThinker(), frame.cursor()))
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
