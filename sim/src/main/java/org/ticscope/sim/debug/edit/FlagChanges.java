package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that the workshop adds: an experiment's starting conditions, and Heretic's and Hexen's flags. */
final class FlagChanges {
    static final Map<String, Class<? extends Change>> KINDS = Map.of(
            "start-random",
            StartRandom.class,
            "start-with-type",
            StartWithType.class,
            "set-mobj-flag",
            SetMobjFlag.class,
            "set-type-flag",
            SetTypeFlag.class);

    private FlagChanges() {}
}
