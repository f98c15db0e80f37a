package org.ticscope.sim.debug.experiment;

import java.util.List;
import java.util.Locale;

/** What is measured in each run. Times are in tics from its start, and are missing when the thing never happened. */
public enum Measure {
    TIME_TO_WAKE("Time to wake", "tics"),
    TIME_TO_REACH("Time to reach the player", "tics"),
    DAMAGE_DEALT("Damage dealt", "points"),
    INFIGHTS("Infights", "retargets"),
    SURVIVORS("Survivors", "monsters");

    public static final List<Measure> ALL = List.of(values());

    private final String title;
    private final String unit;

    Measure(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    public String title() {
        return title;
    }

    public String unit() {
        return unit;
    }

    /** Its column's heading in a CSV file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
