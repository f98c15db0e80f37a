package org.ticscope.sim.debug.words;

/** A parsed expression. */
@FunctionalInterface
public interface Expression {
    Object in(Scope scope);
}
