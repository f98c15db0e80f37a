package org.ticscope.sim.extension.mind.calls;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.RoutePlan;
import org.ticscope.mind.Tactics;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.tactics.InfluenceMap;
import org.ticscope.sim.extension.mind.tactics.Influences;
import org.ticscope.sim.extension.mind.tactics.Squads;
import org.ticscope.sim.extension.mind.tactics.Survey;
import org.ticscope.sim.extension.mind.tactics.Viewpoint;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.PathSearch;
import org.ticscope.sim.extension.path.Spot;

/** Cover, firing points and influence maps. */
record TacticsCalls(Agent agent) implements Tactics {
    private static final double MOST_STRENGTH = 1_000_000;
    private static final double SAME_TARGET = 128;

    private GridWays grid() {
        return new TerrainCalls(agent).grid();
    }

    private int now() {
        return agent.world.level.time;
    }

    private Survey survey(Point enemy, double walk) {
        Survey survey = Survey.take(agent.world, agent.minds.atlas, agent.mobj, enemy, Bounds.walk("the walk", walk));
        agent.seat.slots.put(Survey.class, survey);
        return survey;
    }

    private @Nullable Point choose(Survey survey, @Nullable Point place) {
        agent.seat.slots.put(Survey.class, survey.choosing(place));
        return place;
    }

    private static @Nullable Point first(List<Point> places) {
        return places.isEmpty() ? null : places.get(0);
    }

    @Override
    @Says("cover from {0}: {=}")
    public List<Point> coverPoints(Point threat, double walk) {
        return survey(threat, walk).cover();
    }

    @Override
    @Says(value = "the nearest cover from {0} is at {=}", no = "there is no cover from {0} within {1}")
    public @Nullable Point nearestCover(Point threat, double walk) {
        Survey survey = survey(threat, walk);
        return choose(survey, first(survey.cover()));
    }

    @Override
    @Says("places from which to fire on {0}: {=}")
    public List<Point> firingPoints(Point target, double walk) {
        return survey(target, walk).firingPoints();
    }

    @Override
    @Says(value = "the best place from which to fire on {0} is {=}", no = "{0} cannot be seen from anywhere within {1}")
    public @Nullable Point bestFiringPoint(Point target, double walk) {
        Survey survey = survey(target, walk);
        return choose(survey, first(survey.firingPoints()));
    }

    @Override
    @Says(value = "can flank {0} from {=}", no = "cannot flank {0} within a walk of {3}")
    public @Nullable Point flankingPoint(Point target, Point front, double range, double walk) {
        Survey survey = survey(target, walk);
        List<Point> taken = Squads.membersWith(agent).stream()
                .filter(id -> id != agent.mobj.id)
                .map(agent.minds::seatOf)
                .filter(Objects::nonNull)
                .map(Survey::of)
                .filter(theirs -> theirs != null && theirs.enemy().distanceTo(target) < SAME_TARGET)
                .map(Survey::chosen)
                .filter(Objects::nonNull)
                .toList();
        return choose(survey, survey.flank(front, Bounds.within("the range", range, 1, Bounds.FURTHEST), taken));
    }

    private InfluenceMap named(String map) {
        return Influences.in(agent.minds).map(Squads.nameOf(agent.seat), map);
    }

    private void keep(String name, InfluenceMap map) {
        agent.minds.shared.put(
                Influences.class,
                Influences.in(agent.minds).with(Squads.nameOf(agent.seat), Bounds.brief("a map's name", name), map));
    }

    private Map<Spot, Double> spread(Point place, double strength, double reach) {
        Bounds.within("the strength", strength, -MOST_STRENGTH, MOST_STRENGTH);
        return grid().within(Spot.of(place), Bounds.walk("the reach", reach));
    }

    @Override
    @Says("adds {2} of {0} at {1}, reaching {3}")
    public void addInfluence(String map, Point place, double strength, double reach) {
        Map<Spot, Double> amounts = spread(place, strength, reach);
        amounts.replaceAll((node, walk) -> reach == 0 ? strength : strength * (1 - walk / reach));
        keep(map, named(map).plus(amounts, now()));
    }

    @Override
    @Says("adds {2} of {0} wherever can be seen from {1}")
    public void addSightInfluence(String map, Point place, double strength, double reach) {
        var view = new Viewpoint(agent.world, agent.mobj, Spot.of(place));
        Map<Spot, Double> amounts = spread(place, strength, reach);
        amounts.keySet().removeIf(node -> !view.sees(node));
        amounts.replaceAll((node, walk) -> strength);
        keep(map, named(map).plus(amounts, now()));
    }

    @Override
    @Says("{0} halves every {1} tics")
    public void fadeInfluence(String map, int halfLife) {
        Bounds.within("the half-life", halfLife, 0, Integer.MAX_VALUE);
        keep(map, named(map).fading(halfLife, now()));
    }

    @Override
    @Says("clears {0}")
    public void clearInfluence(String map) {
        keep(map, named(map).cleared());
    }

    @Override
    @Says("{0} at {1} is {=}")
    public double influenceAt(String map, Point place) {
        return influenceAtEach(map, List.of(place)).get(0);
    }

    @Override
    @Says("{0} at those places is {=}")
    public List<Double> influenceAtEach(String map, List<Point> places) {
        InfluenceMap values = named(map);
        GridWays grid = grid();
        // A square that is hard against a wall has no node, and so no value of its own.
        return places.stream()
                .map(Spot::of)
                .map(place -> grid.hasNodeBy(place) ? place : grid.nearestNode(place))
                .map(node -> node == null ? 0 : values.at(node, now()))
                .toList();
    }

    @Override
    @Says("{0} is strongest at {=}")
    public Point strongestPlace(String map, double walk) {
        return leastPlace(named(map), walk, -1);
    }

    @Override
    @Says("{0} is weakest at {=}")
    public Point weakestPlace(String map, double walk) {
        return leastPlace(named(map), walk, 1);
    }

    private Point leastPlace(InfluenceMap map, double walk, int sign) {
        Spot here = Spot.of(agent.mobj);
        return grid().within(here, Bounds.walk("the walk", walk)).keySet().stream()
                .min(Comparator.comparingDouble(node -> sign * map.at(node, now())))
                .orElse(here)
                .point();
    }

    @Override
    @Says("searches for a way to {0} that shuns {1}, and finds {=}")
    public RoutePlan findSafeRoute(Point goal, String map, double weight) {
        InfluenceMap shunned = named(map);
        Bounds.weight(weight);
        var costs = new PathSearch.Costs(1, node -> Math.max(0, weight * shunned.at(node, now())), false);
        return new TerrainCalls(agent).searchGrid(Spot.of(agent.mobj).point(), goal, costs, false);
    }
}
