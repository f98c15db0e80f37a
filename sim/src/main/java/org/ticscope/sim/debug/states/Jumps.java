package org.ticscope.sim.debug.states;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.probe.StateCause;

/** The ways out of a state. The table holds only the next-state link; the rest are in the code of actions and of damage. */
final class Jumps {
    private static final Set<Action> CHASING =
            EnumSet.of(Action.CHASE, Action.HOOF, Action.METAL, Action.BABY_METAL, Action.VILE_CHASE);

    private final MobjInfo info;

    Jumps(Tables tables, MobjType type) {
        info = tables.info(type);
    }

    List<Transition> fromAnyState() {
        List<Transition> ways = new ArrayList<>();
        if (has(Flags.SHOOTABLE)) {
            add(ways, StateGraph.ANY_STATE, info.painChance() > 0 ? info.painState() : StateId.NULL, StateCause.PAIN);
            add(ways, StateGraph.ANY_STATE, info.deathState(), StateCause.KILLED);
            add(ways, StateGraph.ANY_STATE, info.extremeDeathState(), StateCause.OVERKILL);
        } else if (has(Flags.MISSILE)) {
            add(ways, StateGraph.ANY_STATE, info.deathState(), StateCause.EXPLODES);
        }
        return ways;
    }

    List<Transition> from(State state) {
        List<Transition> ways = new ArrayList<>();
        int number = state.number();
        if (state.tics() != -1) {
            ways.add(new Transition(number, state.next(), StateCause.NEXT));
        } else if (number != info.spawnState()) {
            add(ways, number, info.raiseState(), StateCause.RAISED);
        }
        addJumpsOfAction(ways, state);
        if (number == info.spawnState() && has(Flags.SHOOTABLE)) {
            add(ways, number, info.seeState(), info.type() == MobjType.PLAYER ? StateCause.MOVES : StateCause.PROVOKED);
        }
        if (info.type() == MobjType.PLAYER && (number == StateId.PLAY || number == StateId.PLAY_RUN1)) {
            add(ways, number, StateId.PLAY_ATK1, StateCause.SHOOTS);
            add(ways, number, number == StateId.PLAY ? StateId.NULL : StateId.PLAY, StateCause.STOPS);
        }
        return ways;
    }

    private void addJumpsOfAction(List<Transition> ways, State state) {
        int number = state.number();
        if (CHASING.contains(state.action())) {
            add(ways, number, info.meleeState(), StateCause.IN_REACH);
            add(ways, number, info.missileState(), StateCause.FIRES);
            add(ways, number, info.spawnState(), StateCause.GIVES_UP);
        }
        switch (state.action()) {
            case LOOK -> add(ways, number, info.seeState(), StateCause.WAKES);
            case CPOS_REFIRE, SPID_REFIRE -> add(ways, number, info.seeState(), StateCause.CEASES_FIRE);
            case VILE_CHASE -> add(ways, number, StateId.VILE_HEAL1, StateCause.FINDS_CORPSE);
            case SKULL_ATTACK -> add(ways, state.next(), info.spawnState(), StateCause.CHARGE_ENDS);
            default -> {}
        }
    }

    private boolean has(int flag) {
        return (info.flags() & flag) != 0;
    }

    private static void add(List<Transition> ways, int from, int to, StateCause cause) {
        if (to != StateId.NULL) {
            ways.add(new Transition(from, to, cause));
        }
    }
}
