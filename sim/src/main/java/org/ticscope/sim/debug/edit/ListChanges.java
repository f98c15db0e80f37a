package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that give out AI lists and ways of moving. */
final class ListChanges {
    static final Map<String, Class<? extends Change>> KINDS = Map.of(
            "set-lists",
            SetLists.class,
            "give-list",
            GiveList.class,
            "start-cutscene",
            StartCutscene.class,
            "set-pad",
            SetPad.class,
            "set-path",
            SetPath.class,
            "set-role",
            SetRole.class,
            "set-movement",
            SetMovement.class);

    private ListChanges() {}
}
