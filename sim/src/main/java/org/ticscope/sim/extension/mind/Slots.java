package org.ticscope.sim.extension.mind;

import java.util.HashMap;
import java.util.Map;

/** Immutable values, one of each class: where a family of calls keeps what it must remember between tics. */
public final class Slots {
    private Map<Class<?>, Object> values = Map.of();

    public <T> T get(Class<T> type, T otherwise) {
        return type.cast(values.getOrDefault(type, otherwise));
    }

    /** The value must never change, since copies of the world share it. */
    public <T> void put(Class<T> type, T value) {
        Map<Class<?>, Object> changed = new HashMap<>(values);
        changed.put(type, value);
        values = changed;
    }

    Slots copy() {
        var copy = new Slots();
        copy.values = values;
        return copy;
    }
}
