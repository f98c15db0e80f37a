package org.ticscope.app.features.futures;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.sim.debug.future.Forecast.Fate;

/** How a fate looks on the map and in the grid: as the group of states that it leads to. */
record FateStyle(Ink ink, String infinitive) {
    /** In the order of {@link Fate}. */
    static final List<FateStyle> ALL = List.of(
            new FateStyle(Ink.SEE, "wake"),
            new FateStyle(Ink.PAIN, "flinch"),
            new FateStyle(Ink.MISSILE, "attack"),
            new FateStyle(Ink.DEATH, "die"));

    static FateStyle of(Fate fate) {
        return ALL.get(fate.ordinal());
    }

    Symbol symbol() {
        return ink.symbol();
    }
}
