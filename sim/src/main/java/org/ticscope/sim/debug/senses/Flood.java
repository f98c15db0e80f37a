package org.ticscope.sim.debug.senses;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.senses.Hearing;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** One call of P_NoiseAlert: the sectors that a noise entered, in their real order, and the lines that held it back. */
public final class Flood {
    private final Excerpt call;
    private final List<Arrival> arrivals = new ArrayList<>();
    private final Map<Integer, Arrival> bySector = new HashMap<>();
    private final Map<Integer, Hearing.Barrier> barriers = new LinkedHashMap<>();

    /**
     * The noise enters a sector.
     *
     * @param order counts from 1
     * @param blocks the sound-blocking lines crossed on the way
     * @param line the line it came through, or -1 in the first sector
     * @param from how it had reached the sector that it came from
     * @param again whether it had been here already, by a way with more blocks
     */
    public record Arrival(int order, int sector, int blocks, int line, int from, boolean again, int step) {}

    private Flood(Excerpt call, int mostArrivals) {
        this.call = call;
        for (Event event : call.events()) {
            if (event.topic() == Fact.NOISE_REACHED) {
                if (arrivals.size() == mostArrivals) {
                    break;
                }
                Arrival origin = bySector.get(event.get("from"));
                var arrival = new Arrival(
                        arrivals.size() + 1,
                        event.get("sector"),
                        event.get("blocksCrossed"),
                        event.get("line"),
                        origin == null ? 0 : origin.order(),
                        bySector.containsKey(event.get("sector")),
                        event.step());
                arrivals.add(arrival);
                bySector.put(arrival.sector(), arrival);
                barriers.remove(arrival.line());
            } else if (event.topic() == Fact.NOISE_STOPPED) {
                barriers.put(event.get("line"), Hearing.Barrier.values()[event.get("barrier")]);
            }
        }
    }

    public static Flood of(Excerpt call) {
        return new Flood(call, Integer.MAX_VALUE);
    }

    /** "If I fired here": the real flood, run on a copy, with a mobj moved to a point given in fixed point. */
    public static Flood preview(World world, int maker, int x, int y) {
        World copy = world.copy();
        Mobj body = copy.mobjs.orOrigin(copy.level.mobj(maker));
        body.x = x;
        body.y = y;
        body.sector = copy.level.sectorAt(x, y).number;
        return of(Excerpt.of(copy, Routine.NOISE_ALERT, () -> copy.hearing.makeNoise(body)));
    }

    /** The flood as it stood after so many arrivals. */
    public Flood upTo(int count) {
        return count >= arrivals.size() ? this : new Flood(call, count);
    }

    public Excerpt call() {
        return call;
    }

    /** Where the shooter stood, in map units. */
    public double x() {
        return call.start().units("x");
    }

    public double y() {
        return call.start().units("y");
    }

    public List<Arrival> arrivals() {
        return Collections.unmodifiableList(arrivals);
    }

    public int sectorCount() {
        return bySector.size();
    }

    /** The latest way by which it entered a sector, which is the one with fewest blocks. */
    public @Nullable Arrival arrivalIn(int sector) {
        return bySector.get(sector);
    }

    /** The arrivals that led to a sector, from the first; empty if it was not reached. */
    public List<Arrival> pathTo(int sector) {
        Deque<Arrival> path = new ArrayDeque<>();
        for (Arrival at = bySector.get(sector); at != null; at = at.from() == 0 ? null : arrivals.get(at.from() - 1)) {
            path.addFirst(at);
        }
        return List.copyOf(path);
    }

    /** Why it did not pass, by line number. */
    public Map<Integer, Hearing.Barrier> barriers() {
        return Collections.unmodifiableMap(barriers);
    }
}
