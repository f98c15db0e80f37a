package org.ticscope.sim.debug.states;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** Why a mobj went from one state to another: the table's own link, or a jump that code makes. */
public enum StateCause {
    NEXT("done", "Its state's tics ran out, so it follows the table's next-state link."),
    WAKES("sees or hears", "A_Look saw a player, or found that its sector had heard one."),
    PROVOKED("is hit", "P_DamageMobj wakes a monster that is hit in its first standing state."),
    IN_REACH("in reach", "A_Chase found its target within reach (P_CheckMeleeRange)."),
    FIRES("decides to fire", "A_Chase passed the missile check (P_CheckMissileRange)."),
    GIVES_UP("no target", "A_Chase has no living target and sees no player."),
    CEASES_FIRE("loses its target", "Its refire action found the target dead or out of sight."),
    FINDS_CORPSE("finds a corpse", "A_VileChase found a corpse that it can raise."),
    CHARGE_ENDS("charge ends", "Its charge struck something, or came to a stop."),
    PAIN("feels pain", "P_DamageMobj drew a number below its pain chance."),
    KILLED("killed", "P_KillMobj: its health fell to 0 or less."),
    OVERKILL("overkill", "P_KillMobj: its health fell below minus its starting health."),
    EXPLODES("hits something", "P_ExplodeMissile: it struck a wall, floor or thing."),
    CRUSHED("crushed", "PIT_ChangeSector: a door or ceiling came down on its corpse."),
    RAISED("raised", "An arch-vile raised its corpse."),
    MOVES("moves", "P_MovePlayer: the player gave a movement command."),
    STOPS("stops", "The player came to rest, or the weapon became ready."),
    SHOOTS("shoots", "The player's weapon fired."),
    SET("set by code", "Other code, an AI list or an edit put it in this state.");

    public static final List<StateCause> ALL = List.of(values());

    private final String words;
    private final String explanation;

    StateCause(String words, String explanation) {
        this.words = words;
        this.explanation = explanation;
    }

    /** A label for an arrow. */
    public String words() {
        return words;
    }

    public String explanation() {
        return explanation;
    }

    /** The cause that a test announces for the change of state that follows it, if it does. */
    public static @Nullable StateCause announcedByTest(Topic rule, boolean outcome) {
        if (!outcome) {
            return rule == Rule.CHARGE_IGNORES_PAIN ? PAIN : null;
        }
        return rule == Rule.STATE_OVER ? NEXT : rule == Rule.IN_FIRST_STANDING_STATE ? PROVOKED : null;
    }

    /** The same for a fact. An attack's third operand says whether it is melee. */
    public static @Nullable StateCause announcedByFact(Topic fact, int thirdOperand) {
        if (fact == Fact.WOKE) {
            return WAKES;
        }
        if (fact == Fact.ATTACKED) {
            return thirdOperand != 0 ? IN_REACH : FIRES;
        }
        if (fact == Fact.GAVE_UP) {
            return GIVES_UP;
        }
        return fact == Fact.CEASED_FIRE ? CEASES_FIRE : fact == Fact.CHARGE_ENDED ? CHARGE_ENDS : null;
    }

    /** The cause of a change that nothing announced. Each of these has a destination of its own. */
    public static StateCause ofArrival(MobjInfo info, State from, int to) {
        if (from.tics() == 0 && from.next() == to) {
            return NEXT;
        }
        if (to == info.deathState()) {
            return (info.flags() & Flags.MISSILE) != 0 ? EXPLODES : KILLED;
        }
        if (to == info.extremeDeathState()) {
            return OVERKILL;
        }
        if (to == info.raiseState()) {
            return RAISED;
        }
        if (to == StateId.GIBS) {
            return CRUSHED;
        }
        if (to == StateId.VILE_HEAL1) {
            return FINDS_CORPSE;
        }
        if (to == StateId.PLAY_RUN1) {
            return MOVES;
        }
        if (to == StateId.PLAY) {
            return STOPS;
        }
        return to == StateId.PLAY_ATK1 || to == StateId.PLAY_ATK2 ? SHOOTS : SET;
    }
}
