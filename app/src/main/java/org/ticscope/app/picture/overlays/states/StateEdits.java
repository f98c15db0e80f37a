package org.ticscope.app.picture.overlays.states;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.debug.edit.SetStateField.Part;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.text.English;

/** How the state table now differs from the one that the game began with. */
public record StateEdits(Tables original, Tables now) {
    boolean changed(State state, Part part) {
        return original != now
                && original.hasState(state.number())
                && !read(original, state, part).equals(read(now, state, part));
    }

    /** Such as "next S_POSS_ATK3 → S_POSS_ATK2", for each column that has changed. */
    List<String> describe(State state) {
        List<String> changes = new ArrayList<>();
        for (Part part : Part.values()) {
            if (changed(state, part)) {
                changes.add(
                        English.hyphenated(part) + " " + read(original, state, part) + " → " + read(now, state, part));
            }
        }
        return changes;
    }

    private static String read(Tables tables, State of, Part part) {
        State state = tables.state(of.number());
        return switch (part) {
            case TICS -> Integer.toString(state.tics());
            case NEXT ->
                tables.hasState(state.next()) ? tables.state(state.next()).name() : "frame " + state.next();
            case ACTION ->
                state.action() == Action.NONE ? "none" : state.action().doomName();
        };
    }
}
