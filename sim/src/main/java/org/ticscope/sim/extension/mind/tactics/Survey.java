package org.ticscope.sim.extension.mind.tactics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * The nodes within a walk of a monster, sorted by what an enemy's place can see. Each list is nearest first.
 *
 * @param cover where no corner of the monster can be seen
 * @param sheltered where it can see the enemy, with cover close by
 * @param exposed where it can see the enemy, with none
 * @param chosen the place that its mind was given, if it asked for one
 */
public record Survey(
        int tic,
        Point enemy,
        List<Point> cover,
        List<Point> sheltered,
        List<Point> exposed,
        @Nullable Point chosen) {
    /** Cover is close by if it is within this many moves on the grid. */
    private static final int CLOSE_BY = 2;

    private static final double LEAST_FLANK = 60;
    private static final double LEAST_APART = 25;
    private static final Survey NONE = new Survey(0, Point.ZERO, List.of(), List.of(), List.of(), null);

    /** The last that a monster's mind asked for. */
    public static @Nullable Survey of(Seat seat) {
        Survey survey = seat.slots.get(Survey.class, NONE);
        return survey == NONE ? null : survey;
    }

    /** It writes Doom's scratch values for sight, so to look without changing anything, pass a copy of the world. */
    public static Survey take(World world, MapGraphs atlas, Mobj mobj, Point enemy, double walk) {
        var grid = new GridWays(world.level, atlas, mobj);
        var view = new Viewpoint(world, mobj, Spot.of(enemy));
        Set<Spot> cover = new LinkedHashSet<>();
        List<Spot> firing = new ArrayList<>();
        for (Spot node : grid.within(Spot.of(mobj), walk).keySet()) {
            if (view.isSeenFrom(node)) {
                firing.add(node);
            } else if (!view.seesAnyOfBoxAt(node)) {
                cover.add(node);
            }
        }
        Set<Spot> byCover = new HashSet<>();
        Collection<Spot> edge = cover;
        for (int moves = 0; moves < CLOSE_BY; moves++) {
            edge = edge.stream()
                    .flatMap(node -> grid.neighbours(node).stream())
                    .map(next -> Spot.of(next.place()))
                    .filter(node -> !cover.contains(node) && byCover.add(node))
                    .toList();
        }
        return new Survey(
                world.tic + 1,
                enemy,
                cover.stream().map(Spot::point).toList(),
                firing.stream().filter(byCover::contains).map(Spot::point).toList(),
                firing.stream()
                        .filter(node -> !byCover.contains(node))
                        .map(Spot::point)
                        .toList(),
                null);
    }

    public List<Point> firingPoints() {
        return Stream.concat(sheltered.stream(), exposed.stream()).toList();
    }

    /** Being a right angle out counts the same as being the whole range out. It keeps out of the lines of fire of places taken. */
    public @Nullable Point flank(Point front, double range, List<Point> taken) {
        ToDoubleFunction<Point> aside = place -> apart(place, front);
        return firingPoints().stream()
                .filter(place -> aside.applyAsDouble(place) >= LEAST_FLANK)
                .filter(place -> taken.stream().allMatch(other -> apart(place, other) >= LEAST_APART))
                .min(Comparator.comparingDouble(place -> Math.abs(aside.applyAsDouble(place) - 90) / 90
                        + Math.abs(place.distanceTo(enemy) - range) / range))
                .orElse(null);
    }

    /** In degrees, as the enemy sees them. */
    private double apart(Point one, Point other) {
        return Math.abs(
                Math.IEEEremainder(one.minus(enemy).angle() - other.minus(enemy).angle(), 360));
    }

    public Survey choosing(@Nullable Point place) {
        return new Survey(tic, enemy, cover, sheltered, exposed, place);
    }
}
