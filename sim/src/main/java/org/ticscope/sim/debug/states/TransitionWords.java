package org.ticscope.sim.debug.states;

import org.ticscope.sim.probe.StateCause;

/** How a state graph tells a cause: a label for its arrow, and a sentence. */
public record TransitionWords(String label, String explanation) {
    public static TransitionWords of(StateCause cause) {
        return switch (cause) {
            case NEXT -> say("done", "Its state's tics ran out, so it follows the table's next-state link.");
            case WAKES -> say("sees or hears", "A_Look saw a player, or found that its sector had heard one.");
            case PROVOKED -> say("is hit", "P_DamageMobj wakes a monster that is hit in its first standing state.");
            case IN_REACH -> say("in reach", "A_Chase found its target within reach (P_CheckMeleeRange).");
            case FIRES -> say("decides to fire", "A_Chase passed the missile check (P_CheckMissileRange).");
            case GIVES_UP -> say("no target", "A_Chase has no living target and sees no player.");
            case CEASES_FIRE -> say("loses its target", "Its refire action found the target dead or out of sight.");
            case FINDS_CORPSE -> say("finds a corpse", "A_VileChase found a corpse that it can raise.");
            case CHARGE_ENDS -> say("charge ends", "Its charge struck something, or came to a stop.");
            case PAIN -> say("feels pain", "P_DamageMobj drew a number below its pain chance.");
            case KILLED -> say("killed", "P_KillMobj: its health fell to 0 or less.");
            case OVERKILL -> say("overkill", "P_KillMobj: its health fell below minus its starting health.");
            case EXPLODES -> say("hits something", "P_ExplodeMissile: it struck a wall, floor or thing.");
            case CRUSHED -> say("crushed", "PIT_ChangeSector: a door or ceiling came down on its corpse.");
            case RAISED -> say("raised", "An arch-vile raised its corpse.");
            case MOVES -> say("moves", "P_MovePlayer: the player gave a movement command.");
            case STOPS -> say("stops", "The player came to rest, or the weapon became ready.");
            case SHOOTS -> say("shoots", "The player's weapon fired.");
            case SET -> say("set by code", "Other code, an AI list or an edit put it in this state.");
        };
    }

    private static TransitionWords say(String label, String explanation) {
        return new TransitionWords(label, explanation);
    }
}
