package org.ticscope.sim.wad;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The WADs of one game, in loading order. Where two have a lump of the same name, the later wins. */
public record WadStack(List<Wad> wads) {

    public WadStack {
        wads = List.copyOf(wads);
    }

    /** W_CheckNumForName. */
    public Optional<Lump> find(String name) {
        String wanted = name.toUpperCase(Locale.ROOT);
        for (int i = wads.size() - 1; i >= 0; i--) {
            Optional<Lump> lump = wads.get(i).find(wanted);
            if (lump.isPresent()) {
                return lump;
            }
        }
        return Optional.empty();
    }
}
