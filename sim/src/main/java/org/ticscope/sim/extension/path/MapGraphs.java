package org.ticscope.sim.extension.path;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;

/**
 * What searches know of the map in play. Its graphs, one for each radius, only save work, so copies of a world share
 * them. Its dead ends shorten what a search reports, so each copy has its own.
 */
public final class MapGraphs {
    private static final int DEAD_ENDS_KEPT = 32;

    private record Graphs(LevelMap map, Map<Integer, NavGraph> byRadius) {}

    private final AtomicReference<@Nullable Graphs> latest;
    private List<DeadEnd> deadEnds;

    public MapGraphs() {
        this(new AtomicReference<>(), List.of());
    }

    private MapGraphs(AtomicReference<@Nullable Graphs> latest, List<DeadEnd> deadEnds) {
        this.latest = latest;
        this.deadEnds = deadEnds;
    }

    public MapGraphs copy() {
        return new MapGraphs(latest, deadEnds);
    }

    public void forgetDeadEnds() {
        deadEnds = List.of();
    }

    /** Newest first. */
    Stream<DeadEnd> deadEnds(LevelMap map, int radius) {
        return deadEnds.stream().filter(known -> known.map() == map && known.radius() == radius);
    }

    void remember(DeadEnd found) {
        deadEnds = Stream.concat(Stream.of(found), deadEnds.stream())
                .limit(DEAD_ENDS_KEPT)
                .toList();
    }

    NavGraph graph(LevelMap map, int radius) {
        Graphs graphs = latest.get();
        if (graphs == null || graphs.map != map) {
            graphs = new Graphs(map, new ConcurrentHashMap<>());
            latest.set(graphs);
        }
        return graphs.byRadius.computeIfAbsent(radius, unused -> new NavGraph(map, radius));
    }
}
