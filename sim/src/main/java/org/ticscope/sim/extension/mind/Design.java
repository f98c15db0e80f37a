package org.ticscope.sim.extension.mind;

/** A mind that has been read. Worlds on any thread share it. */
public interface Design {
    MindSource source();

    /** A runner that nobody has thought with yet. */
    Runner start();

    /** The user has named it, or has agreed to it, so it may run if it is code. */
    default void allow() {}
}
