package org.ticscope.app.features.ghosts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Overrun;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** Draws a finding's story as far as it has happened: numbered links, and the latest one's arithmetic. */
final class ChainOverlay extends Overlay {
    static final String NAME = Finding.CHAIN;
    private static final int LINKS_DRAWN = 14;

    private final GhostResults discoveries;

    ChainOverlay(GhostResults discoveries) {
        super(
                NAME,
                "Ghosts",
                "How a ghost or an overflow came about, link by link.",
                Switch.MENU,
                FindingsPanel.NAME,
                List.of(
                        LegendEntry.of(Ink.GHOST, "Ghost"),
                        new LegendEntry(Ink.GHOST, Symbol.FRAME, "The box it should have"),
                        new LegendEntry(Ink.GHOST, Symbol.LINE, "Wall passed"),
                        new LegendEntry(Ink.TRACE, Symbol.DASHES, "Shot")));
        this.discoveries = discoveries;
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        List<Mobj> ghosts = frame.world().level.thinkers.mobjs().stream()
                .filter(mobj -> !mobj.removed && mobj.isGhost())
                .toList();
        return new Story(
                ghosts,
                discoveries
                        .chosen(frame, view)
                        .filter(finding -> finding.level() == frame.world().level.serial)
                        .orElse(null),
                frame.cursor(),
                !discoveries.inBackground);
    }

    /** A picture has no panel beside it, so it carries the words itself. */
    private record Story(List<Mobj> ghosts, @Nullable Finding finding, Cursor cursor, boolean captioned)
            implements Sketch {
        @Override
        public void drawUnder(MapPainter map) {
            if (finding == null) {
                return;
            }
            int now = finding.linkAt(cursor);
            for (int i = Math.max(0, now - LINKS_DRAWN); i <= now; i++) {
                Link link = finding.chain().get(i);
                Pen pen = map.pen(FindingStyles.of(link.kind()), link.kind() == Link.Kind.PASSED_WALL ? 4 : 1.5);
                if (link.kind() == Link.Kind.PASSED_WALL || link.kind() == Link.Kind.BEGAN) {
                    FindingStyles.draw(map, link.place(), pen.alpha(i == now ? 1 : 0.5));
                } else if (i == now) {
                    FindingStyles.draw(map, link.place(), pen.dashed());
                }
            }
        }

        @Override
        public void draw(MapPainter map) {
            for (Mobj ghost : ghosts) {
                map.box(
                        Box.around(
                                Fixed.toDouble(ghost.x), Fixed.toDouble(ghost.y), Fixed.toDouble(ghost.info.radius())),
                        map.dashed(Ink.GHOST, 1));
            }
            int now = finding == null ? -1 : finding.linkAt(cursor);
            if (finding == null || now < 0) {
                return;
            }
            Overrun overrun = finding.overrun();
            if (overrun != null) {
                drawEntries(map, overrun);
            } else {
                drawNumbers(map, finding, now);
            }
            Link link = finding.chain().get(now);
            if (captioned) {
                FindingStyles.card(
                        map,
                        FindingStyles.of(link.kind()),
                        (now + 1) + ". " + link.title() + " (tic " + link.at().tic() + ")",
                        link.working(),
                        false);
            }
        }

        /** The three causes always keep their numbers. Links in one place are set side by side. */
        private static void drawNumbers(MapPainter map, Finding finding, int now) {
            List<double[]> taken = new ArrayList<>();
            double step = 19 * map.textScale() / map.viewport().scale();
            for (int i = 0; i <= now; i++) {
                Link link = finding.chain().get(i);
                if (i < 3 || i == now || (i > now - LINKS_DRAWN && link.kind() == Link.Kind.PASSED_WALL)) {
                    double[] at = {
                        Fixed.toDouble(link.focus().x1()),
                        Fixed.toDouble(link.focus().y1()) - 1.4 * step
                    };
                    while (taken.stream()
                            .anyMatch(other -> Math.hypot(other[0] - at[0], other[1] - at[1]) < 0.9 * step)) {
                        at[0] += step;
                    }
                    taken.add(at);
                    map.badge(Integer.toString(i + 1), at[0], at[1], FindingStyles.of(link.kind()));
                }
            }
        }

        private void drawEntries(MapPainter map, Overrun overrun) {
            List<Overrun.Entry> written = overrun.entries().subList(0, overrun.doneBy(cursor));
            written.forEach(entry -> FindingStyles.draw(
                    map, entry.place(), map.pen(entry.number() > overrun.capacity() ? Ink.FAIL : Ink.TRACE, 2)));
            if (!written.isEmpty() && finding != null && cursor.tic() == finding.tic()) {
                Overrun.Entry last = written.get(written.size() - 1);
                map.label(
                        "entry " + last.number(),
                        Fixed.toDouble(last.place().x1()),
                        Fixed.toDouble(last.place().y1()) - 20 / map.viewport().scale(),
                        last.number() > overrun.capacity() ? Ink.FAIL : Ink.TRACE);
            }
        }

        @Override
        public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
            return finding == null
                    ? null
                    : finding.chain().stream()
                            .limit(finding.linkAt(cursor) + 1L)
                            .filter(link -> Math.hypot(
                                            Fixed.toDouble(link.focus().x1()) - x,
                                            Fixed.toDouble(link.focus().y1()) - y)
                                    < 3 * reach)
                            .reduce((earlier, later) -> later)
                            .map(link -> "Tic " + link.at().tic() + ": " + link.title() + ". " + link.working())
                            .orElse(null);
        }
    }
}
