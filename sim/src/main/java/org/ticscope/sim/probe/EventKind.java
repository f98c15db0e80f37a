package org.ticscope.sim.probe;

/** The shapes an event can have. Entering and leaving nest, so the events of a tic form a tree. */
public enum EventKind {
    /** A routine begins. Its first operand is the thinker it works on. */
    ENTER,
    /** The innermost routine ends, with an outcome. */
    LEAVE,
    /** A rule was tested, with an outcome. */
    TEST,
    /** A random number was drawn: its index in the table, then its value. */
    DRAW,
    /** Something changed or happened. */
    NOTE
}
