package org.ticscope.app.features.ghosts;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.ghost.Overread;

/** Draws the words after a short REJECT lump, a word to a row, as the bits that sight takes them for. */
record OverreadView(Painter painter, Palette palette, Overread memory, Overread.@Nullable Read read) {
    private static final double MARGIN = 10;

    void draw(double width, double height) {
        double top = 24;
        double left = MARGIN + 190;
        double cell = Math.min(34, (width - left - MARGIN) / Integer.SIZE);
        double row = Math.min(32, (height - top - 4) / memory.words().size());
        painter.text(
                "Each pair of sectors needs a bit, and the lump is short by " + memory.missingBits()
                        + ". These words come next, lowest bit first; each 1 forbids sight.",
                MARGIN,
                top / 2,
                text(Ink.MUTED));
        for (int word = 0; word < memory.words().size(); word++) {
            Overread.Word held = memory.words().get(word);
            double y = top + word * row;
            painter.text(held.name(), MARGIN, y + row / 2, text(Ink.TEXT).bold());
            painter.text(
                    "0x%X".formatted(held.value()),
                    left - MARGIN,
                    y + row / 2,
                    text(Ink.MUTED).ending());
            for (int bit = 0; bit < Integer.SIZE; bit++) {
                drawBit(word * Integer.SIZE + bit, (held.value() >>> bit & 1) != 0, left + bit * cell, y, cell, row);
            }
        }
    }

    private void drawBit(int bit, boolean set, double x, double y, double width, double height) {
        if (bit >= memory.missingBits()) {
            painter.text("·", x + width / 2, y + height / 2, text(Ink.MUTED).centred());
            return;
        }
        painter.fillRoundRect(
                x + 1, y + 1, width - 2, height - 2, 3, palette.colour(set ? Ink.FAIL : Ink.MUTED, set ? 0.3 : 0.08));
        painter.text(
                set ? "1" : "0",
                x + width / 2,
                y + height / 2,
                (set ? text(Ink.TEXT).bold() : text(Ink.MUTED)).centred());
        if (read != null && read.bit() == bit) {
            painter.roundRect(x, y, width, height, 4, palette.pen(Ink.SELECTION, 2));
        }
    }

    private TextStyle text(Ink ink) {
        return palette.style(ink, 11);
    }
}
