package org.ticscope.app.features.timeline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.LevelStart;
import org.ticscope.sim.debug.history.LevelTime;

/** Draws what moves over the timeline: the playhead, and what the pointer is on. */
final class CursorPainter {
    private final Painter painter;
    private final Palette palette;
    private final Rows rows;
    private final TimeScale scale;
    /** The left and right edges of each pill drawn so far. */
    private final List<double[]> pills = new ArrayList<>();

    CursorPainter(Painter painter, Palette palette, Rows rows, TimeScale scale) {
        this.painter = painter;
        this.palette = palette;
        this.rows = rows;
        this.scale = scale;
    }

    /** The ruler's numbers, except those that a pill would half cover. */
    void rulerLabels() {
        int step = scale.step(rows.labelSpacing());
        TextStyle style = palette.centred(Ink.MUTED, rows.type());
        for (int tic = (int) Math.ceil(scale.firstTic() / step) * step; tic <= scale.lastTic(); tic += step) {
            String text = step < TimeScale.TICS_A_SECOND ? "tic " + tic : TimeScale.clock(tic);
            double x = Math.floor(scale.x(tic)) + 0.5;
            double half = style.widthOf(text) / 2 + 2;
            if (pills.stream().noneMatch(pill -> x + half > pill[0] && x - half < pill[1])) {
                painter.text(text, x, rows.rulerMiddle() + 1, style);
            }
        }
    }

    void playhead(Cursor cursor, LevelTime time) {
        double tic = cursor.isInside() ? cursor.tic() - 0.5 : cursor.tic();
        if (scale.shows(tic)) {
            double x = Math.round(scale.x(tic));
            painter.fillRect(x - 1, rows.top(), 2, rows.rulerMiddle() - rows.top(), palette.of(Ink.ACCENT));
            pill(
                    (cursor.isInside() ? "in tic " : "tic ") + cursor.tic() + " · " + time,
                    x,
                    palette.of(Ink.ACCENT),
                    palette.bold(Ink.PAPER, rows.type()));
        }
    }

    /** Away from the playhead there is no world to ask, so the time on the level counts any pauses too. */
    void pointer(int tic, @Nullable Pin pin, List<LevelStart> levels) {
        double x = Math.round(scale.x(tic)) + 0.5;
        painter.line(x, rows.top(), x, rows.rulerMiddle(), palette.pen(Ink.TEXT, 1, 0.7));
        String when = "tic " + tic + " · "
                + levels.stream()
                        .filter(level -> level.tic() <= tic)
                        .reduce((earlier, later) -> later)
                        .map(level -> new LevelTime(level.map(), tic - Math.max(0, level.tic() - 1)).toString())
                        .orElse(TimeScale.clock(tic));
        pill(
                pin == null ? when : pin.text() + " · " + when,
                x,
                palette.of(Ink.TEXT),
                palette.style(Ink.PAPER, rows.type()));
    }

    /** Shows which part of the whole run is in view. */
    void zoomGauge(int length) {
        double y = 0;
        painter.fillRect(scale.left(), y, scale.width(), 2, palette.of(Ink.BORDER));
        painter.fillRect(
                scale.left() + scale.width() * scale.firstTic() / length,
                y,
                Math.max(4, scale.width() * scale.span() / length),
                2,
                palette.of(Ink.ACCENT));
    }

    void focusRing() {
        painter.roundRect(
                scale.left() - 1,
                rows.top() - 1,
                scale.width() + 2,
                rows.rulerTop() - rows.top() + 2,
                3,
                palette.pen(Ink.ACCENT, 1.5));
    }

    private void pill(String text, double x, Colour ground, TextStyle style) {
        double width = style.widthOf(text) + 16 * rows.scale();
        double height = 13 * rows.scale();
        double left = Math.round(Math.max(0, Math.min(scale.right() + rows.margin() - 3 - width, x - width / 2)));
        pills.add(new double[] {left, left + width});
        painter.fillRoundRect(left, rows.rulerMiddle() - height / 2, width, height, height / 2, ground);
        painter.text(text, left + width / 2, rows.rulerMiddle(), style.centred());
    }
}
