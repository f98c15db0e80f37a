package org.ticscope.app.picture.map;

import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;

/** One row of a legend: a shape in an ink, and what it means. */
public record LegendEntry(Ink ink, Symbol symbol, String text) {
    /** An entry with the ink's own shape. */
    public static LegendEntry of(Ink ink, String text) {
        return new LegendEntry(ink, ink.symbol(), text);
    }
}
