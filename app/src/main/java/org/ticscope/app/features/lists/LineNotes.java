package org.ticscope.app.features.lists;

import java.util.HashMap;
import java.util.Map;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListScript;

/** What an editor shows beside each line of a script. Lines count from 1. */
record LineNotes(Map<Integer, String> bytes, Map<Integer, Place> places) {
    static LineNotes of(ListScript script) {
        var listing = new LineNotes(new HashMap<>(), new HashMap<>());
        for (AiList list : script.lists()) {
            for (Instruction instruction : list.instructions()) {
                int line = list.lineOf(instruction.offset());
                listing.bytes.merge(
                        line, list.hex(instruction.offset(), instruction.end()), (first, more) -> first + " " + more);
                listing.places.putIfAbsent(line, new Place(list.id(), instruction.offset()));
            }
        }

        return listing;
    }

    /** The line of a place, or 0 if it is not in this script. */
    static int lineOf(ListScript script, Place place) {
        AiList list = script.defines(place.list()) ? script.find(place.list()) : null;
        return list == null ? 0 : list.lineOf(place.offset());
    }
}
