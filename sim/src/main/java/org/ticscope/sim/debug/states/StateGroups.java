package org.ticscope.sim.debug.states;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.Mobj;

/** Which group each state belongs to, for each mobj type. It may be asked from several threads. */
public final class StateGroups {
    /** The order in which labels claim shared states. An imp's one attack is both melee and missile. */
    private static final List<StateGroup> CLAIM_ORDER = List.of(
            StateGroup.SPAWN,
            StateGroup.SEE,
            StateGroup.MISSILE,
            StateGroup.MELEE,
            StateGroup.PAIN,
            StateGroup.DEATH,
            StateGroup.EXTREME_DEATH,
            StateGroup.RAISE);

    private final Tables tables;
    private final AtomicReferenceArray<StateGroup[]> byType = new AtomicReferenceArray<>(MobjType.ALL.size());

    public StateGroups(Tables tables) {
        this.tables = tables;
    }

    public Tables tables() {
        return tables;
    }

    public StateGroup of(Mobj mobj) {
        return of(mobj.type, mobj.state.number());
    }

    StateGroup of(MobjType type, int state) {
        StateGroup[] groups = byType.get(type.ordinal());
        if (groups == null) {
            groups = classify(tables.info(type));
            byType.set(type.ordinal(), groups);
        }
        return tables.hasState(state) ? groups[state] : StateGroup.OTHER;
    }

    /** The states of a labelled group in playing order. Two labels that share an entry list the same states. */
    public List<State> statesOf(MobjType type, StateGroup group) {
        int entry = group.entry(tables.info(type));
        List<State> states = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (int at = entry; at != StateId.NULL && of(type, at) == of(type, entry) && seen.add(at); at = after(at)) {
            states.add(tables.state(at));
        }
        return states;
    }

    private StateGroup[] classify(MobjInfo info) {
        var groups = new StateGroup[tables.stateCount()];
        Arrays.fill(groups, StateGroup.OTHER);
        // Entries are claimed first, so that a run which falls into another label stops there.
        List<StateGroup> owners = new ArrayList<>();
        for (StateGroup group : CLAIM_ORDER) {
            if (claim(groups, group.entry(info), group)) {
                owners.add(group);
            }
        }
        for (StateGroup group : owners) {
            int at = after(group.entry(info));
            while (claim(groups, at, group)) {
                at = after(at);
            }
        }
        claim(groups, StateId.GIBS, StateGroup.EXTREME_DEATH);
        if (info.type() == MobjType.PLAYER) {
            claim(groups, StateId.PLAY_ATK2, StateGroup.MISSILE);
        }
        return groups;
    }

    private int after(int number) {
        State state = tables.state(number);
        return state.tics() == -1 ? StateId.NULL : state.next();
    }

    private boolean claim(StateGroup[] groups, int state, StateGroup group) {
        boolean free = state != StateId.NULL && tables.hasState(state) && groups[state] == StateGroup.OTHER;
        if (free) {
            groups[state] = group;
        }
        return free;
    }
}
