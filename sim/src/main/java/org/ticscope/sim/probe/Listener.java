package org.ticscope.sim.probe;

/** Receives events as they happen. It may read or copy the world, and must not change it. */
@FunctionalInterface
public interface Listener {
    void on(Event event);
}
