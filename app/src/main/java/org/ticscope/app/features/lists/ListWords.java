package org.ticscope.app.features.lists;

import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.Role;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.ListKind;
import org.ticscope.sim.extension.ailist.code.Slot;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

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
                : English.capital(English.words(ListKind.of(-runner))) + " list " + AiList.nameOf(-runner);
    }
}
