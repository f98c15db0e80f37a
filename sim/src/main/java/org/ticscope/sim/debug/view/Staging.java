package org.ticscope.sim.debug.view;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.English;

/** The settings of a view that say which panel has the map's place, and which have windows of their own. */
public final class Staging {
    /** The name that stands for the map, where a panel's is expected. */
    public static final String MAP = "map";

    /** The setting for how many per cent of the window's width a map has when it is beside a panel. */
    public static final String MAP_WIDTH = "stage.map-width";

    private static final String LEADER = "stage";
    private static final String MAP_PLACE = "stage.map";
    private static final String WINDOWS = "windows";

    /** Where the map goes while a panel has its place. */
    public enum MapPlace {
        BELOW,
        BESIDE
    }

    private Staging() {}

    /** The name of the panel that leads, or {@link #MAP}. */
    public static String leader(View view) {
        return view.setting(LEADER, MAP);
    }

    /** With no place given, the window chooses one that suits the panel. */
    public static View ledBy(View view, String name, @Nullable MapPlace place) {
        boolean map = name.equals(MAP);
        return view.withSetting(LEADER, map ? null : name)
                .withSetting(MAP_PLACE, map || place == null ? null : English.hyphenated(place));
    }

    public static Optional<MapPlace> mapPlace(View view) {
        return Arrays.stream(MapPlace.values())
                .filter(place -> English.hyphenated(place).equals(view.setting(MAP_PLACE, "")))
                .findFirst();
    }

    public static Set<String> windows(View view) {
        return Arrays.stream(view.setting(WINDOWS, "").split(" ", -1))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public static View withWindow(View view, String name, boolean own) {
        Set<String> names = windows(view);
        if (own) {
            names.add(name);
        } else {
            names.remove(name);
        }
        return view.withSetting(WINDOWS, names.isEmpty() ? null : String.join(" ", names));
    }
}
