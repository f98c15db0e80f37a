package org.ticscope.sim.extension.mind;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.play.World;

/** Adds a mind to the world, or replaces the one of the same name. */
public record SetMind(MindSource source) implements Change {
    @Override
    public void apply(World world) {
        Minds.of(world).define(source.design());
    }

    @Override
    public String describe(World world) {
        return (Minds.in(world).designs().containsKey(source.name()) ? "Change" : "Add") + " the mind " + source.name();
    }
}
