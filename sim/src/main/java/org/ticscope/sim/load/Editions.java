package org.ticscope.sim.load;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.wad.Wad;

/** D_IdentifyVersion: which Doom a set of WADs is. With no IWAD, the names of the PWADs' maps decide. */
final class Editions {
    final Content.Edition edition;
    final GameVersion version;
    /** Where to start when nobody says: the first map of the last PWAD that has any. */
    final String firstMap;

    Editions(@Nullable Wad iwad, List<Wad> pwads, List<Notice> notices) {
        List<String> ownMaps = mapsOfLast(pwads);
        boolean doom2 = iwad != null ? isDoom2(iwad) : WadMaps.isDoom2Name(ownMaps.get(ownMaps.size() - 1));
        if (doom2) {
            edition = Content.Edition.DOOM_2;
            version = iwad != null && isFinalDoom(iwad) ? GameVersion.FINAL : GameVersion.DOOM_1_9;
        } else {
            edition = iwad == null || iwad.has("E3M1") || iwad.has("E4M1")
                    ? Content.Edition.DOOM
                    : Content.Edition.SHAREWARE;
            version = iwad == null || iwad.has("E4M1") ? GameVersion.ULTIMATE : GameVersion.DOOM_1_9;
        }
        String first = null;
        for (String name : ownMaps) {
            if (first == null && WadMaps.isDoom2Name(name) == doom2) {
                first = name;
            }
        }
        firstMap = first != null ? first : doom2 ? "MAP01" : "E1M1";
        for (Wad wad : pwads) {
            List<String> odd = WadMaps.oddNamesIn(wad);
            if (!odd.isEmpty()) {
                notices.add(Notice.warning(wad.name() + ": Doom cannot reach a map named " + odd.get(0)
                        + ", so it is not opened. Rename it like " + (doom2 ? "MAP01." : "E1M1.")));
            }
        }
        if (first == null && !ownMaps.isEmpty()) {
            notices.add(Notice.warning("Maps such as " + ownMaps.get(0) + " are for "
                    + (doom2 ? "Doom or freedoom1.wad" : "Doom II or freedoom2.wad")
                    + ", so this IWAD cannot reach them."));
        }
        if (iwad != null && iwad.has("W94_1") && iwad.has("POSSH0M0")) {
            notices.add(Notice.notExact("Chex Quest has a program of its own. It is played here by Doom's rules."));
        }
    }

    /** The maps of the last of these WADs that has any. */
    static List<String> mapsOfLast(List<Wad> wads) {
        List<String> names = List.of();
        for (int i = wads.size() - 1; i >= 0 && names.isEmpty(); i--) {
            names = WadMaps.namesIn(wads.get(i));
        }
        return names;
    }

    static boolean isDoom2(Wad iwad) {
        List<String> maps = WadMaps.namesIn(iwad);
        if (maps.isEmpty()) {
            throw new BadInputException(iwad.name() + ": it has no maps, so it cannot be the IWAD.");
        }
        return WadMaps.isDoom2Name(maps.get(maps.size() - 1));
    }

    static void refuseOtherGames(Wad iwad) {
        String game = iwad.has("MUS_E1M1")
                ? "Heretic"
                : iwad.has("WINNOWR") ? "Hexen" : iwad.has("ENDSTRF") ? "Strife" : null;
        if (game != null) {
            throw new BadInputException(iwad.name() + ": this is " + game + "'s IWAD. Ticscope plays Doom only.");
        }
    }

    /** Each of TNT and Plutonia has a wall picture of its own. Freedoom has both, to suit their PWADs. */
    private static boolean isFinalDoom(Wad iwad) {
        String name = iwad.name().toLowerCase(Locale.ROOT).replace('\\', '/');
        String fileName = name.substring(name.lastIndexOf('/') + 1);
        return fileName.equals("tnt.wad")
                || fileName.equals("plutonia.wad")
                || (!iwad.has("FREEDOOM") && !iwad.has("FREEDM") && iwad.has("REDTNT2") != iwad.has("CAMO1"));
    }
}
