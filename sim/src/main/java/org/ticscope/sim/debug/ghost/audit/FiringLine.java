package org.ticscope.sim.debug.ghost.audit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/**
 * A place and a direction from which a shot passes the end of the intercepts array. A replay has confirmed it.
 *
 * @param entries the count in that replay
 * @param lines the lines that the shot crosses, and {@code things} the things, by their editor numbers
 * @param evidence which holds that replay
 */
public record FiringLine(
        Stretch place,
        int angle,
        int entries,
        boolean allGhosts,
        boolean stalled,
        List<Integer> lines,
        List<Integer> things,
        Evidence evidence)
        implements Risk {
    FiringLine with(Evidence found) {
        return new FiringLine(place, angle, entries, allGhosts, stalled, lines, things, found);
    }

    /** Whether half of what it crosses is crossed by another. */
    boolean isLike(FiringLine other) {
        return 2
                        * (lines.stream().filter(other.lines::contains).count()
                                + things.stream().filter(other.things::contains).count())
                >= lines.size() + things.size();
    }

    @Override
    public String key() {
        return "firing-line";
    }

    @Override
    public boolean isShownBy(Finding finding) {
        return finding.kind() == Finding.Kind.INTERCEPTS_OVERFLOW && finding.is("allGhosts") == allGhosts;
    }

    @Override
    public String title() {
        return (allGhosts ? "All-ghosts shot: " : "Overflowing shot: ") + entries + " intercepts";
    }

    @Override
    public String summary() {
        String crossed = English.joined(
                "; ",
                lines.isEmpty() ? "" : Audit.listed("line", lines),
                things.isEmpty() ? "" : Audit.listed("thing", things));
        return String.format(
                        Locale.ROOT,
                        "From (%d, %d), facing %.1f°, a shot crosses %s. ",
                        Fixed.whole(place.x1()),
                        Fixed.whole(place.y1()),
                        Angle.toDegrees(angle),
                        crossed)
                + (stalled ? "Its walk stalls in one cell, which needs this exact place and angle. " : "")
                + (allGhosts ? "It reaches entry 148 and wrecks the blockmap." : "It passes 128 entries but not 148.")
                + " " + evidence.words();
    }

    @Override
    public Map<String, Object> facts() {
        return evidence.addTo(Map.ofEntries(
                Map.entry("x", Fixed.whole(place.x1())),
                Map.entry("y", Fixed.whole(place.y1())),
                Map.entry("angle", Angle.toDegrees(angle)),
                Map.entry("entries", entries),
                Map.entry("allGhosts", allGhosts),
                Map.entry("stalled", stalled),
                Map.entry("lines", lines),
                Map.entry("things", things)));
    }

    @Override
    public Inputs demonstration(Game game) {
        return Objects.requireNonNull(evidence.replay()).inputs();
    }
}
