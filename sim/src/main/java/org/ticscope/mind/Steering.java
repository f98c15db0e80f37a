package org.ticscope.mind;

import java.util.List;

/**
 * Reynolds's steering. Each behaviour adds one force to this tic's blend, and {@link #applyForces} then moves the monster.
 * A force is a change of velocity. It is multiplied by its weight, so with a weight of 0 it does nothing,
 * and {@link #force} tells what it would be.
 */
public interface Steering {
    /** Heads for a place at full speed, and so overshoots it. */
    void seek(Point place, double weight);

    /** Heads away from a place at full speed. */
    void flee(Point place, double weight);

    /** Heads for a place, and slows down from this far off so as to stop on it. */
    void arrive(Point place, double slowingDistance, double weight);

    /** Seeks where a thing will be, if it keeps its velocity for up to two seconds. */
    void pursue(Thing quarry, double weight);

    /** Flees from where a thing will be, if it keeps its velocity for up to two seconds. */
    void evade(Thing threat, double weight);

    /** Keeps going, and drifts left and right by chance. */
    void wander(double weight);

    /** Keeps to the line through these places, and stops at the last. If the last is also the first, it goes round for ever. */
    void followPath(List<Point> path, double weight);

    /** Turns along any wall, ledge or obstacle that lies within this distance ahead. With none, the force is zero. */
    void avoidWalls(double lookAhead, double weight);

    /** Pushes away from the monsters within a distance, the harder the nearer they are. */
    void separate(double distance, double weight);

    /** Matches the average velocity of the squadmates within a distance. */
    void align(double distance, double weight);

    /** Pulls toward the middle of the squadmates within a distance. */
    void cohere(double distance, double weight);

    /** Keeps a place beside a leader. The slot's x is how far ahead of the leader it is, and its y how far to the left. */
    void holdSlot(Thing leader, Point slot, double weight);

    /** Adds a force of your own, which the map draws under this name. */
    void addForce(String name, Point force, double weight);

    /** The latest force of a name in this tic, before its weight, or zero. Ours have names like "seek" and "avoid walls". */
    Point force(String name);

    /**
     * Sets the priority of the forces that follow in this tic. It starts at 0. The highest priority is served first, and
     * each lower one gets only what is left of the force limit.
     */
    void priority(int priority);

    /** Sets the most that its velocity may change in a tic, from now on. Until then it is an eighth of its speed. */
    void limitForce(double limit);

    /** Blends the forces added in this tic, changes its velocity by the result, and moves as {@link Orders#steer} does. */
    Outcome applyForces();
}
