package org.ticscope.sim.scenario;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;

/** A plug-in's statements and thing options. Each scenario has its own instance, fixed once the text is read. */
public interface ScenarioWords {
    /** The part that a plug-in lists. */
    record Maker(Supplier<ScenarioWords> forOneScenario) implements Plugin.Part {}

    /** Reads a line that starts with one of its words, or takes nothing and gives false. */
    default boolean readStatement(LineWords words, Source source) {
        return false;
    }

    /** Reads one of its options for a thing, or takes nothing and gives null. */
    @Nullable
    ThingSetUp readThingOption(LineWords words);

    /** Refuses names that are not on the map, once it is compiled. */
    default void check(SceneNames cast) {}

    /** Whether the scenario needs the plug-in, and so cannot play in a Doom port. */
    boolean isUsed();

    /** Runs on each started world, before the things' own options. */
    default void setUp(World world) {}
}
