package org.ticscope.sim.debug.breakpoint;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;

/**
 * A trigger that the user has set.
 *
 * @param map the only map on which it applies, since numbers mean other things elsewhere; null for every map
 * @param text what it waits for, in words
 */
public record Breakpoint(Trigger trigger, @Nullable String map, String text, boolean enabled) {
    /** An enabled breakpoint, named after and tied to what the trigger's numbers mean in this world. */
    public static Breakpoint on(Trigger trigger, World world) {
        return new Breakpoint(
                trigger, trigger.namesSomething() ? world.level.map.name : null, trigger.describe(world), true);
    }

    public Breakpoint withEnabled(boolean on) {
        return new Breakpoint(trigger, map, text, on);
    }

    public boolean appliesIn(World world) {
        return map == null || map.equals(world.level.map.name);
    }
}
