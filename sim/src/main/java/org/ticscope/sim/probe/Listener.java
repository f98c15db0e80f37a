package org.ticscope.sim.probe;

/** Receives events as they happen. It may read or copy the world, and must not change it. */
@FunctionalInterface
public interface Listener {
    /** One event. Operands beyond those that its topic declares are 0. */
    void on(EventKind kind, Topic topic, boolean outcome, int a, int b, int c, int d, int e, int f);
}
