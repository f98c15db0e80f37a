package org.ticscope.sim.extension.mind.tactics;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/** Values that each squad keeps under names of its own, in alphabetical order. Immutable. */
public final class BySquad<V> {
    private final Map<String, Map<String, V>> squads;

    BySquad() {
        this(Map.of());
    }

    private BySquad(Map<String, Map<String, V>> squads) {
        this.squads = squads;
    }

    public Map<String, V> of(String squad) {
        return squads.getOrDefault(squad, Map.of());
    }

    /** With a value set, or with null removed. A squad that would then have too many of these nouns is refused. */
    BySquad<V> with(String squad, String name, @Nullable V value, int most, String nouns) {
        Map<String, V> values = new TreeMap<>(of(squad));
        values.compute(name, (same, old) -> value);
        if (values.size() > most) {
            throw new BadInputException("a squad may have " + most + " " + nouns + ", and no more");
        }
        Map<String, Map<String, V>> changed = new HashMap<>(squads);
        changed.put(squad, Collections.unmodifiableMap(values));
        return new BySquad<>(changed);
    }
}
