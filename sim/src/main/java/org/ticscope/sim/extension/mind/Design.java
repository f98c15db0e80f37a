package org.ticscope.sim.extension.mind;

/** A mind that has been read. Worlds on any thread share it. */
public interface Design {
    MindSource source();

    /** A runner that nobody has thought with yet. */
    Runner start();
}
