package org.ticscope.sim.scenario;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;

/** The statements and thing options of a scenario that are not Doom's. Each scenario has its own, fixed once read. */
final class ExtensionSections {
    /** Reads a line that the core format does not know, or takes nothing and gives false. */
    boolean readStatement(Words words, Source source) {
        return false;
    }

    /** Reads an option of a thing that the core format does not know, or takes nothing and gives null. */
    @Nullable
    ThingSetUp readThingOption(Words words) {
        return null;
    }

    /** Refuses names that are not on the map, once it is compiled. */
    void check(Cast cast) {}

    /** Whether the scenario uses any extension, and so cannot play in a Doom port. */
    boolean isUsed() {
        return false;
    }

    /** Runs on each started world, before the things' own options. */
    void setUp(World world, Cast cast) {}
}
