package org.ticscope.sim.shrink;

import java.util.Optional;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;

/** A lesser accident, or a ghost that no sector crushed. Only the player's own route can show it again. */
record OtherSite(Finding original) implements Site {
    private static final int NEAR = Fixed.of(128);

    @Override
    public boolean isShownBy(Finding finding) {
        return finding.kind() == original.kind() && placeOf(finding).distanceTo(placeOf(original)) <= NEAR;
    }

    @Override
    public Optional<Attempt> stage(BareMap map, Progress progress) {
        return Optional.empty();
    }

    private static Spot placeOf(Finding finding) {
        Stretch focus = finding.chain().get(0).focus();
        return new Spot(focus.x1(), focus.y1());
    }
}
