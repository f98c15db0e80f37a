package org.ticscope.sim.extension.path;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;

/**
 * What searches know of the map in play. Its graphs and meshes, one for each size, only save work, so copies of a world share
 * them. Its dead ends shorten what a search reports, so each copy has its own.
 */
public final class MapGraphs {
    private static final int DEAD_ENDS_KEPT = 32;
    private static final int MESHES_KEPT = 32;

    private record Graphs(LevelMap map, Map<Integer, NavGraph> byRadius, Map<MeshKey, NavMesh> meshes) {}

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
        return graphsOf(map).byRadius.computeIfAbsent(radius, unused -> new NavGraph(map, radius));
    }

    NavMesh mesh(Level level, Mobj mobj) {
        Map<MeshKey, NavMesh> meshes = graphsOf(level.map).meshes;
        if (meshes.size() > MESHES_KEPT) {
            meshes.clear();
        }
        return meshes.computeIfAbsent(MeshKey.of(level, mobj), key -> new NavMesh(level.map, key));
    }

    private Graphs graphsOf(LevelMap map) {
        Graphs graphs = latest.get();
        if (graphs == null || graphs.map != map) {
            graphs = new Graphs(map, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
            latest.set(graphs);
        }
        return graphs;
    }
}
