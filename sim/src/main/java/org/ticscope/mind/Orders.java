package org.ticscope.mind;

import java.util.List;

/**
 * What a monster can be told to do. An order is refused while it flinches or is in the middle of an attack. Giving the
 * same order again does no harm: it carries on.
 */
public interface Orders {
    /** Sets off along the shortest route, and keeps going until it arrives or gets another order. */
    Outcome goTo(Point place);

    /** The same along a route of your own, straight from each place to the next. It joins the route at the nearest leg. */
    Outcome goAlong(List<Point> route);

    /** Moves straight toward a place, for this tic only, by no more than {@link #speed}. */
    Outcome stepToward(Point place);

    /** Moves by a velocity, for this tic only, by no more than {@link #speed}. It slides along whatever is in the way. */
    Outcome steer(Point velocity);

    /** Stands and turns toward a place, which takes a few tics. */
    Outcome face(Point place);

    /** Starts one attack: melee if it is within reach, and otherwise a shot, whether or not it can be seen. */
    Outcome attack(Thing victim);

    /** Opens the nearest door within reach, if it is one that monsters can open. */
    Outcome use();

    /** Walks round these places for ever, starting with the nearest. */
    Outcome patrol(List<Point> stops);

    /** Stands still. */
    Outcome stop();

    /** Sets how fast later orders move: "walk", "jog" (its kind's own speed, and the default) or "run". */
    void pace(String pace);

    /** The furthest that it can move in one tic, at its present pace. */
    double speed();

    /** One of "standing", "going", "patrolling", "stepping", "turning", "attacking" and "flinching". */
    String activity();

    /** Whether it is still on its way after {@link #goTo}. */
    boolean isGoing();

    /** Whether it is flinching or attacking, and so refuses orders. */
    boolean isBusy();
}
