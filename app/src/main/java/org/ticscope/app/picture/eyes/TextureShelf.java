package org.ticscope.app.picture.eyes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.wad.Picture;

/** A game's walls or its flats by name, each showing the right frame of its animation (P_UpdateSpecials). */
final class TextureShelf {
    /** The first and last frame of each of Doom's animations. The frames between are whatever the WAD lists between. */
    private static final String ANIMATIONS = """
            NUKAGE1 NUKAGE3 FWATER1 FWATER4 SWATER1 SWATER4 LAVA1 LAVA4 BLOOD1 BLOOD3 RROCK05 RROCK08 SLIME01 SLIME04
            SLIME05 SLIME08 SLIME09 SLIME12 BLODGR1 BLODGR4 SLADRIP1 SLADRIP3 BLODRIP1 BLODRIP4 FIREWALA FIREWALL
            GSTFONT1 GSTFONT3 FIRELAV3 FIRELAVA FIREMAG1 FIREMAG3 FIREBLU1 FIREBLU2 ROCKRED1 ROCKRED3 BFALL1 BFALL4
            SFALL1 SFALL4 WFALL1 WFALL4 DBRAIN1 DBRAIN4""";

    private static final int TICS_A_FRAME = 8;

    private final Function<String, Optional<Texture>> source;
    private final Map<String, List<String>> cycles = new HashMap<>();
    private final Map<String, Optional<Texture>> made = new HashMap<>();

    TextureShelf(List<String> names, Function<String, Optional<Picture>> source) {
        this.source = name -> source.apply(name).map(Texture::of);
        String[] ends = ANIMATIONS.split("\\s+", -1);
        for (int i = 0; i < ends.length; i += 2) {
            int first = names.indexOf(ends[i]);
            int last = names.indexOf(ends[i + 1]);
            if (first >= 0 && last > first) {
                List<String> frames = names.subList(first, last + 1);
                frames.forEach(frame -> cycles.put(frame, frames));
            }
        }
    }

    /** Null if the game lacks it or it is damaged. */
    @Nullable
    Texture get(String name, int time) {
        List<String> frames = cycles.get(name);
        String shown = frames == null
                ? name
                : frames.get(Math.floorMod(frames.indexOf(name) + time / TICS_A_FRAME, frames.size()));
        return made.computeIfAbsent(shown, source).orElse(null);
    }
}
