package org.ticscope.mind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a monster can find out, by Doom's own sight and sound. */
public interface Senses {
    /** The tic that is running, from 1. */
    int tic();

    /** The first player. You may ask about them wherever they are, so a fair mind asks {@link #sees} first. */
    Thing player();

    /** Whether there is a clear line of sight to it, in any direction. */
    boolean sees(Thing thing);

    /** Whether it is within this many degrees of straight ahead. A sleeping Doom monster sees 90 to each side. */
    boolean isFacing(Thing thing, double degrees);

    /** Whether the noise of its shot has reached this room since the last tic. Only players make noise. */
    boolean hears(Thing thing);

    /** Where it stood when {@link #sees} last said yes, or null if it never has. */
    @Nullable
    Point lastSeen(Thing thing);

    /** How long ago that was. It is very large if it has never been seen. */
    int ticsSinceSeen(Thing thing);

    /** Where the last noise was made that reached this monster, or null. */
    @Nullable
    Point lastHeard();

    /** How long ago that was. It is very large if nothing has been heard. */
    int ticsSinceHeard();

    /** Whether this monster has been hit since the last tic. */
    boolean wasHurt();

    /** Who last hit this monster, or null. */
    @Nullable
    Thing attacker();

    /** The straight distance to a place. */
    double distanceTo(Point place);

    /** Whether a melee attack would reach it. */
    boolean canReach(Thing thing);

    /** Every other thing whose centre is within a distance, seen or not, nearest first. */
    List<Thing> thingsNear(double distance);

    /** The other living monsters within a distance, seen or not, nearest first. */
    List<Thing> monstersNear(double distance);

    /** Whether a monster like this one, standing in one place, could see one standing in another. */
    boolean canSee(Point from, Point to);

    /** Whether this monster's box could walk straight between two places. Walls, steps and doors count; things do not. */
    boolean canWalk(Point from, Point to);

    /** A place that the scenario names, or where a thing of that name starts. */
    Point place(String name);

    /** The thing that the scenario gives this name, or null if it is gone. */
    @Nullable
    Thing thing(String name);

    /** From 0 up to 1. The same run always draws the same numbers, which other sources of chance would not. */
    double random();
}
