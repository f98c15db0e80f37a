package org.ticscope.app.features.ghosts;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.FiringLine;
import org.ticscope.sim.debug.ghost.audit.Trapped;
import org.ticscope.sim.math.Fixed;

/** The colour and shape of each kind of link and finding, the same in the panels and on the map. */
final class FindingStyles {
    private FindingStyles() {}

    static Ink of(Link.Kind kind) {
        return switch (kind) {
            case KILLED -> Ink.DEATH;
            case CRUSHED -> Ink.CRUSHER;
            case RAISED, RESPAWNED -> Ink.RAISE;
            case MISSED, BEGAN -> Ink.TRACE;
            case PASSED_WALL -> Ink.GHOST;
            case HURT -> Ink.PAIN;
            case STALLED, UNHINDERED -> Ink.BLOCKMAP;
            case FILLED -> Ink.WARNING;
            case OVERWROTE -> Ink.FAIL;
            case BLINDED -> Ink.SIGHT;
        };
    }

    static Ink of(Finding finding) {
        return finding.kind() == Finding.Kind.CAME_BACK_WHOLE
                ? Ink.PASS
                : finding.kind().isGhost() ? Ink.GHOST : Ink.WARNING;
    }

    static Ink of(AuditEntry entry) {
        if (entry instanceof Trapped) {
            return Ink.SOUND;
        }
        return entry instanceof FiringLine line ? line.allGhosts() ? Ink.GHOST : Ink.WARNING : Ink.CRUSHER;
    }

    static String units(int fixed) {
        return Integer.toString(Fixed.whole(fixed));
    }

    /** Draws a line, or a dot for a point. */
    static void draw(MapPainter map, Stretch place, Pen pen) {
        double x = Fixed.toDouble(place.x1());
        double y = Fixed.toDouble(place.y1());
        if (place.isPoint()) {
            map.symbol(Symbol.DOT, x, y, pen.width() + 1, pen.colour());
        } else {
            map.line(x, y, Fixed.toDouble(place.x2()), Fixed.toDouble(place.y2()), pen);
        }
    }

    /** A heading and a sentence on a plate at the top or bottom of the map. */
    static void card(MapPainter map, Ink ink, String heading, String text, boolean atTop) {
        Painter pixels = map.pixels();
        TextStyle title = map.bold(ink, 13 * map.textScale());
        TextStyle body = map.style(Ink.TEXT, 12 * map.textScale());
        List<String> lines =
                body.wrap(text, Math.min(620 * map.textScale(), map.viewport().width() - 150));
        double leading = body.size() * 1.4;
        double width = 24
                + Math.max(
                        20 + title.widthOf(heading),
                        lines.stream().mapToDouble(body::widthOf).max().orElse(0));
        double height = 14 + leading * (lines.size() + 1);
        double x = (map.viewport().width() - width) / 2;
        double y = atTop ? 8 : map.viewport().height() - height - 8;
        pixels.fillRoundRect(x, y, width, height, 7, map.colour(Ink.PAPER, 0.94));
        pixels.roundRect(x, y, width, height, 7, map.pen(ink, 1));
        ink.symbol().draw(pixels, x + 18, y + 7 + leading / 2, 5.5, map.colour(ink));
        pixels.text(heading, x + 30, y + 7 + leading / 2, title);
        for (int i = 0; i < lines.size(); i++) {
            pixels.text(lines.get(i), x + 12, y + 7 + leading * (i + 1.5), body);
        }
        map.reserveCaption(x, y, width, height);
    }
}
