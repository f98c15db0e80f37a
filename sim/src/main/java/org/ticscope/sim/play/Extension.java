package org.ticscope.sim.play;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Action;

/**
 * Behaviour that is not Doom's. An extension keeps its state by mobj id, never by reference, so that {@link #copy}
 * is complete. Every hook's default leaves play as it is.
 */
public interface Extension {
    /** Doom's accidents that an extension may mend. */
    enum Bug {
        /** A corpse that was crushed is raised with no size. */
        GHOST_MONSTERS,
        /** Intercepts past the 128th overwrite other variables. */
        INTERCEPTS_OVERFLOW,
        /** Special lines past the 8th overwrite the move's box. */
        SPECIAL_LINE_OVERRUN,
        /** A short REJECT table is read past its end. */
        SHORT_REJECT,
        /** A trace looks for things only in the cells that it crosses. */
        NEIGHBOUR_CELL_MISS
    }

    /** Small differences that play asks about at the one place where each matters. */
    enum Trait {
        /** It kills what stands where it teleports to. */
        TELEFRAGS,
        /** Its hits cause no knockback. */
        HITS_SOFTLY,
        /** Those it hurts do not turn on it. */
        GOES_UNPUNISHED,
        /** Its shots and missiles start 10 units lower. */
        WADES,
        /** A player thrusts in the air as on the ground. */
        STEERS_IN_AIR,
        /** Ledges do not stop it. */
        CROSSES_LEDGES,
        /** It sets off the walk-over lines that are meant for players, unless they are secret. */
        TRIPS_LINES,
        /** Bullets draw a puff from it rather than blood. */
        BLOODLESS,
        /** Its stopped timer does not mean that it is a corpse. */
        DORMANT
    }

    /** An equal extension that shares nothing changeable with this one. */
    Extension copy();

    /** Why the run is not Doom's, for the badge; empty while the extension is changing nothing. */
    String reason();

    default boolean fixes(Bug bug) {
        return false;
    }

    /** A new level is about to be filled, and ids start again. */
    default void levelStarting(World world) {}

    /** Runs each tic after the players, before the thinkers. */
    default void beforeThinkers(World world) {}

    /** Runs at the start of a mobj's turn. True skips Doom's turn. */
    default boolean think(World world, Mobj mobj) {
        return false;
    }

    default void afterTurn(World world, Mobj mobj) {}

    /** True runs in place of a state's action. */
    default boolean act(World world, Mobj mobj, Action action) {
        return false;
    }

    /** True runs in place of the step and the choice of direction that end A_Chase. */
    default boolean chaseStep(World world, Mobj mobj) {
        return false;
    }

    /** Decides what happens when a mover's box overlaps another mobj's. */
    default Ruling collide(World world, Mobj mover, Mobj other) {
        return Ruling.AS_DOOM;
    }

    /** True runs in place of gravity for a mobj in the air. */
    default boolean fall(World world, Mobj mobj) {
        return false;
    }

    /** Whether a move that Doom allows may be made. */
    default boolean allowsMove(World world, Mobj mobj, int x, int y) {
        return true;
    }

    /** A move by momentum was blocked. True runs in place of sliding, stopping or exploding. */
    default boolean blocked(World world, Mobj mobj) {
        return false;
    }

    /** True runs in place of friction. */
    default boolean slowDown(World world, Mobj mobj) {
        return false;
    }

    /** True runs in place of all vertical movement. */
    default boolean moveUpOrDown(World world, Mobj mobj) {
        return false;
    }

    /** A mobj has come down to its floor. True runs in place of landing. */
    default boolean land(World world, Mobj mobj) {
        return false;
    }

    /** Whether a mobj has a trait that Doom keeps for other types, or lacks. */
    default boolean grants(World world, Mobj mobj, Trait trait) {
        return false;
    }

    /** Whether the damage is dealt at all. */
    default boolean allowsDamage(
            World world, Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        return true;
    }

    /** A player has fired, and {@code world.hearing} knows which sectors the noise reached. */
    default void noiseMade(World world, Mobj maker) {}

    default void spawned(World world, Mobj mobj) {}

    /** Whether a teleport line may move the mobj. */
    default boolean allowsTeleport(World world, Mobj mobj) {
        return true;
    }

    /** An extension's answer to a collision. */
    enum Ruling {
        AS_DOOM,
        PASS,
        BLOCK
    }
}
