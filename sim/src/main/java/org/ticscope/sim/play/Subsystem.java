package org.ticscope.sim.play;

import org.ticscope.sim.probe.Probe;

/** One part of the rules, owned by one world. What it holds between calls is working space, which a copy starts afresh. */
public abstract class Subsystem {
    protected final World world;
    protected final Probe probe;

    protected Subsystem(World world) {
        this(world, world.probe);
    }

    protected Subsystem(World world, Probe probe) {
        this.world = world;
        this.probe = probe;
    }
}
