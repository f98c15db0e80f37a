package org.ticscope.mind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where to stand. Cover and firing points are nodes of the grid, tried by Doom's own sight. An influence map holds a
 * number for each node, belongs to the squad, and begins empty when it is first named. A walk or a reach is a distance
 * round walls, of up to 4,096.
 */
public interface Tactics {
    /** The places within a walk where no corner of this monster could be seen from a threat, nearest first. */
    List<Point> coverPoints(Point threat, double walk);

    /** The first of {@link #coverPoints}, or null if there are none. */
    @Nullable
    Point nearestCover(Point threat, double walk);

    /** The places within a walk from which it could see a target. Those within two nodes of cover come first, and then the nearest. */
    List<Point> firingPoints(Point target, double walk);

    /** The first of {@link #firingPoints}, or null if there are none. */
    @Nullable
    Point bestFiringPoint(Point target, double walk);

    /**
     * A firing point within a walk that is off to one side of a target who is facing a front, or null. It is 60 degrees or
     * more from the front, and as near as can be to a right angle and to this range. So that they do not shoot each
     * other, it is 25 degrees from the last place that each squadmate was given against that target.
     */
    @Nullable
    Point flankingPoint(Point target, Point front, double range, double walk);

    /** Adds influence at a place. It spreads round walls, and falls evenly to nothing at its reach. It may be negative. */
    void addInfluence(String map, Point place, double strength, double reach);

    /** Adds the same influence to every node within reach that can be seen from a place. */
    void addSightInfluence(String map, Point place, double strength, double reach);

    /** Makes a map fade from now on, by half in this many tics. With 0 it stays as it is, as it does at first. */
    void fadeInfluence(String map, int halfLife);

    /** Sets a whole map back to 0. */
    void clearInfluence(String map);

    /** A map's value at a place. */
    double influenceAt(String map, Point place);

    /** A map's value at each of many places, in one call. */
    List<Double> influenceAtEach(String map, List<Point> places);

    /** The node within a walk that has the most influence. Of equals it is the nearest. */
    Point strongestPlace(String map, double walk);

    /** The node within a walk that has the least influence. Of equals it is the nearest. */
    Point weakestPlace(String map, double walk);

    /** A route on the grid from here that shuns influence: each unit of length costs 1 + weight × influence, and at least 1. */
    RoutePlan findSafeRoute(Point goal, String map, double weight);
}
