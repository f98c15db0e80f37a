package org.ticscope.sim.extension.fixes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.play.World;

/** A run and its twin, in which one fix is switched the other way after some tic. Both get the same commands. */
public final class Comparison {
    private final Run original;
    private final Run twin;
    private final Fix fix;
    private final int forkTic;
    private final boolean twinIsFixed;

    public Comparison(Run original, Fix fix, int forkTic) {
        this.original = original;
        this.fix = fix;
        this.forkTic = forkTic;
        World fork = original.worldAt(forkTic);
        twinIsFixed = !fix.isOn(fork);
        var change = new SetFix(fix, twinIsFixed);
        List<Edit> edits = new ArrayList<>(original.inputs().edits());
        edits.add(
                original.inputs().editsBefore(forkTic + 1),
                new Edit(forkTic, Edit.AFTER_TIC, change, change.describe(fork)));
        twin = new Run(original.game(), new Inputs(edits, original.inputs().takeover()));
    }

    /** Forks just before a finding, for the fix of its bug. */
    public static Comparison of(Run run, Finding finding) {
        return new Comparison(run, Fix.of(finding.kind().bug()), finding.tic() - 1);
    }

    public Fix fix() {
        return fix;
    }

    int forkTic() {
        return forkTic;
    }

    public boolean twinIsFixed() {
        return twinIsFixed;
    }

    public Run twin() {
        return twin;
    }

    /** The first decision that the two make differently, with "here" in the original. */
    public Optional<Difference> firstDifference(int lastTic, Progress progress) {
        return Difference.first(original, twin, forkTic + 1, lastTic, progress);
    }
}
