package org.ticscope.mind;

/** A player, monster, missile, item or obstacle. Each call tells how it is now, so you may keep one between tics.
 * Of one that has left the map, as a missile does, only {@link #id} and {@link #isAlive} may be asked. */
public interface Thing {
    /** Its number, as the window shows it. */
    int id();

    /** Such as "player", "imp" or "shotgun-guy". */
    String kind();

    /** Where its centre is. */
    Point position();

    /** How far it moves in a tic. */
    Point velocity();

    /** The way that it faces. */
    double facing();

    /** Half the width of its square. */
    double radius();

    int health();

    /** The health that its kind starts with. */
    int fullHealth();

    /** Whether it is on the map, can be hurt, and has health left. */
    boolean isAlive();

    boolean isPlayer();

    boolean isMonster();

    boolean isMissile();
}
