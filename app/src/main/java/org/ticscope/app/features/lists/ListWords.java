package org.ticscope.app.features.lists;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.Role;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.ListKind;
import org.ticscope.sim.extension.ailist.code.Slot;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.play.World;

/** How lists and their characters are named on screen. */
final class ListWords {
    private ListWords() {}

    static String list(int id) {
        return id == Role.NONE
                ? "None: Doom's own AI"
                : AiList.nameOf(id)
                        + Codes.nameOf(Slot.LIST, id).map(name -> " " + name).orElse("");
    }

    static String who(World world, Chr chr) {
        return who(world, chr.runner);
    }

    static String who(World world, int runner) {
        return runner > 0
                ? Subject.mobj(runner).title(world)
                : capitalised(ListKind.of(-runner)) + " list " + AiList.nameOf(-runner);
    }

    static String capitalised(Enum<?> value) {
        return value.name().charAt(0) + value.name().substring(1).toLowerCase(Locale.ROOT);
    }

    /** A character's memory, as names and values. */
    static Map<String, String> registers(World world, Chr chr) {
        Map<String, String> rows = new LinkedHashMap<>();
        rows.put("Doing", chr.lockedLoop().isEmpty() ? capitalised(chr.activity()) : "Soft-locked");
        rows.put(
                "Target",
                chr.target() == 0 ? "The player" : Subject.mobj(chr.target()).title(world));
        rows.put("Timer", Units.sixtieths(chr.timerTics()) + "/60 s" + (chr.timerRunning() ? "" : ", off"));
        rows.put("Alertness", Integer.toString(chr.alertness()));
        rows.put("Return list", orDash(chr.returnList()));
        rows.put("Shot list", orDash(chr.shotList()));
        rows.put("Flags", "%X, %X".formatted(chr.bank(0), chr.bank(1)));
        rows.put("Stage flags", "%X".formatted(AiLists.in(world).stageFlags()));
        rows.put("Random", Integer.toString(chr.randomByte()));
        rows.put(
                "Squad, path",
                chr.role().squad() + ", " + (chr.path() == Role.NONE ? "–" : Integer.toString(chr.path())));
        return rows;
    }

    private static String orDash(int list) {
        return list == Role.NONE ? "–" : AiList.nameOf(list);
    }
}
