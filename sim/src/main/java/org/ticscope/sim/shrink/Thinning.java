package org.ticscope.sim.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.play.World;

/** Takes things off a map for as long as the same commands still show the bug: in large batches, then one by one. */
final class Thinning {
    /** Bounds the work on a crowded map with a long demo. */
    private static final int MOST_TICS_PLAYED = 600_000;

    private Thinning() {}

    static Attempt thin(Attempt attempt, Site site, Finding shown, Progress progress) {
        Predicate<Finding> holds = site.keeping(shown);
        Attempt cut = attempt.cutAt(shown.tic() + World.TICS_PER_SECOND);
        List<Prop> kept = attempt.props();
        int mostReplays = MOST_TICS_PLAYED / cut.commands().size();
        int replays = 0;
        int batch = Math.max(1, kept.size() / 2);
        boolean more = true;
        while (more && replays < mostReplays) {
            int before = kept.size();
            for (int end = kept.size(); end > 0 && replays < mostReplays; end -= batch) {
                if (!progress.keepGoing(replays++ / (double) mostReplays)) {
                    throw new CancellationException();
                }
                List<Prop> fewer = new ArrayList<>(kept);
                fewer.subList(Math.max(0, end - batch), end).clear();
                kept = cut.with(fewer).showing(site).filter(holds).isPresent() ? fewer : kept;
            }
            more = batch > 1 || kept.size() < before;
            batch = Math.max(1, batch / 2);
        }
        return attempt.with(kept);
    }
}
