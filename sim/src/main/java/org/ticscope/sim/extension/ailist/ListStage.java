package org.ticscope.sim.extension.ailist;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.path.Spot;

/**
 * What a level gives its lists besides their text. Immutable.
 *
 * @param paths the pads of each patrol path, walked in a ring
 * @param roles by the number of the map thing
 */
public record ListStage(Map<Integer, Spot> pads, Map<Integer, List<Integer>> paths, Map<Integer, Role> roles) {
    public static final ListStage BARE = new ListStage(Map.of(), Map.of(), Map.of());

    public ListStage {
        pads = Collections.unmodifiableMap(new TreeMap<>(pads));
        paths = Collections.unmodifiableMap(new TreeMap<>(paths));
        roles = Map.copyOf(roles);
    }

    /** The same with a pad placed or moved, or removed if the place is null. */
    public ListStage withPad(int pad, @Nullable Spot place) {
        Map<Integer, Spot> changed = new TreeMap<>(pads);
        changed.compute(pad, (key, old) -> place);
        return new ListStage(changed, paths, roles);
    }

    /** The same with a path set, or removed if it has no pads. */
    public ListStage withPath(int path, List<Integer> itsPads) {
        Map<Integer, List<Integer>> changed = new TreeMap<>(paths);
        changed.compute(path, (key, old) -> itsPads.isEmpty() ? null : List.copyOf(itsPads));
        return new ListStage(pads, changed, roles);
    }

    ListStage withRole(int thingNumber, @Nullable Role role) {
        Map<Integer, Role> changed = new TreeMap<>(roles);
        changed.compute(thingNumber, (key, old) -> role);
        return new ListStage(pads, paths, changed);
    }

    /** The places along a path; none if there is no such path. */
    public List<Spot> placesOf(int path) {
        return paths.getOrDefault(path, List.of()).stream()
                .map(pads::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
