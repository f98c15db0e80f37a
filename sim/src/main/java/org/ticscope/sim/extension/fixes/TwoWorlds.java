package org.ticscope.sim.extension.fixes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** A run and its twin with one bug's fix switched, kept at the same tic. It belongs to one thread at a time. */
public final class TwoWorlds {
    private static final int TICS_SHOWN = 20 * World.TICS_PER_SECOND;
    private static final int FEWEST_TICS = 4 * World.TICS_PER_SECOND;

    public final Comparison comparison;
    public final int firstTic;
    public final int lastTic;
    public final Optional<Difference> difference;
    public final Side withBug;
    public final Side withFix;

    /** One of the two, with the paths that the finding's mobj and the player take in it. */
    public static final class Side {
        public final Session session;
        public final List<List<Stretch>> paths = List.of(new ArrayList<>(), new ArrayList<>());

        Side(Run run) {
            session = new Session(run.game(), run.inputs());
        }
    }

    /** Plays both through once, so that any tic can then be shown at once. */
    public TwoWorlds(Run run, Finding finding, Progress progress) {
        comparison = Comparison.of(run, finding);
        firstTic = comparison.forkTic();
        lastTic = firstTic + Math.max(FEWEST_TICS, Math.min(TICS_SHOWN, run.lastCommandTic() - firstTic));
        withBug = new Side(comparison.twinIsFixed() ? run : comparison.twin());
        withFix = new Side(comparison.twinIsFixed() ? comparison.twin() : run);
        playThrough(withBug, finding, share -> progress.keepGoing(share / 3));
        playThrough(withFix, finding, share -> progress.keepGoing((1 + share) / 3));
        difference = comparison.firstDifference(lastTic, share -> progress.keepGoing((2 + share) / 3));
    }

    /** Every point of either path. */
    public Stream<Stretch> points() {
        return Stream.of(withBug, withFix).flatMap(side -> side.paths.stream()).flatMap(List::stream);
    }

    /** The ids of the mobjs that are in both worlds, and differ in place, size or health. */
    public static List<Integer> differing(World one, World other) {
        Map<Integer, Mobj> twins =
                other.level.thinkers.mobjs().stream().collect(Collectors.toMap(mobj -> mobj.id, mobj -> mobj));
        return one.level.thinkers.mobjs().stream()
                .filter(mobj -> {
                    Mobj twin = twins.get(mobj.id);
                    return twin != null
                            && twin.type == mobj.type
                            && ((mobj.flags | twin.flags) & Flags.SHOOTABLE) != 0
                            && (twin.x != mobj.x
                                    || twin.y != mobj.y
                                    || twin.radius != mobj.radius
                                    || twin.health != mobj.health);
                })
                .map(mobj -> mobj.id)
                .toList();
    }

    private void playThrough(Side side, Finding finding, Progress progress) {
        for (int tic = firstTic; tic <= lastTic && side.session.seek(Cursor.after(tic), progress); tic++) {
            World world = side.session.world();
            if (world.level.serial != finding.level()) {
                return;
            }
            Optional.ofNullable(world.level.mobj(finding.mobj()))
                    .ifPresent(mobj -> side.paths.get(0).add(Stretch.at(mobj.x, mobj.y)));
            Optional.ofNullable(world.viewedPlayer().mobj)
                    .ifPresent(mobj -> side.paths.get(1).add(Stretch.at(mobj.x, mobj.y)));
        }
    }
}
