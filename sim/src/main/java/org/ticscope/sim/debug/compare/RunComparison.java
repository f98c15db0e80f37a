package org.ticscope.sim.debug.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * Where two runs, A and B, part.
 *
 * @param partings in the order of their tics; none if the traces are equal
 * @param paths the player's in A and in B round the tic at which they separate, or none
 * @param ending how far the two went together, if the paths never separate
 */
public record RunComparison(List<Parting> partings, List<PlayerPath> paths, String ending) {
    /** How long two runs with no commands are played. */
    public static final int IDLE_TICS = 60 * World.TICS_PER_SECOND;

    private static final int MOST_LISTED = 10;

    public RunComparison {
        partings = List.copyOf(partings);
    }

    /** Plays each up to its own last tic. Cancelling throws a {@link java.util.concurrent.CancellationException}. */
    public static RunComparison of(Run one, int oneLastTic, Run other, int otherLastTic, Progress progress) {
        return new Lockstep(new ComparedRun(one, oneLastTic), new ComparedRun(other, otherLastTic)).play(progress);
    }

    public Optional<Parting> parting(Parting.Way way) {
        return partings.stream().filter(parting -> parting.ways().contains(way)).findFirst();
    }

    /** What differs on the levels of the partings, and is named as the cause of none. */
    public List<Mismatch> otherMismatches() {
        Set<Mismatch> others = new LinkedHashSet<>();
        partings.forEach(parting -> others.addAll(parting.mismatches()));
        partings.forEach(parting -> parting.causes().forEach(others::remove));
        return List.copyOf(others);
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        for (Parting parting : partings) {
            lines.add(parting.title() + ".");
            parting.sentences().forEach(sentence -> lines.add("  " + sentence));
            parting.causes().forEach(cause -> lines.add("  Differs: " + cause.text()));
        }
        if (!ending.isEmpty()) {
            lines.add(ending);
        }
        List<Mismatch> others = otherMismatches();
        if (!others.isEmpty()) {
            lines.add(English.count(others.size(), "other difference")
                    + (others.size() > MOST_LISTED ? ", of which the first are:" : ":"));
            others.stream().limit(MOST_LISTED).forEach(other -> lines.add("  " + other.text()));
        }
        return String.join("\n", lines);
    }
}
