package org.ticscope.mind;

import java.util.List;

/**
 * What a search found. Give its points to {@link Orders#goAlong} or {@link Steering#followPath}.
 *
 * @param found whether it leads to the goal. If not, it ends as near as the search came
 * @param points its corners, from the start on
 * @param length the distance along them
 * @param closed how many nodes the search closed, which is the measure of its work
 */
public record RoutePlan(boolean found, List<Point> points, double length, int closed) {}
