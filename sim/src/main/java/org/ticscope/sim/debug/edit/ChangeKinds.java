package org.ticscope.sim.debug.edit;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The name under which each kind of change is saved. A name never changes once it has been released. */
public final class ChangeKinds {
    private static final Map<String, Class<? extends Change>> BASIC = Map.of(
            "set-field",
            SetField.class,
            "move",
            MoveMobj.class,
            "spawn",
            SpawnMobj.class,
            "remove",
            RemoveMobj.class,
            "set-random-index",
            SetRandomIndex.class,
            "set-type-field",
            SetTypeField.class,
            "set-state-field",
            SetStateField.class);

    public static final Map<String, Class<? extends Change>> ALL = Stream.of(
                    BASIC, FixChanges.KINDS, ListChanges.KINDS, FlagChanges.KINDS)
            .flatMap(kinds -> kinds.entrySet().stream())
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private ChangeKinds() {}

    public static String nameOf(Change change) {
        return ALL.entrySet().stream()
                .filter(kind -> kind.getValue() == change.getClass())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(change.getClass() + " is not listed in ChangeKinds"));
    }
}
