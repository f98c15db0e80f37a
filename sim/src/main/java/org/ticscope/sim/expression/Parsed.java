package org.ticscope.sim.expression;

import java.util.Map;

/**
 * An expression that has been read and checked. It keeps no state of its own, so threads and worlds may share it.
 *
 * @param names the bare names that it uses, in order, each with where it first stands in the text
 * @param callsAnything whether it has a function or a member in it
 */
public record Parsed<S>(Expression<S> expression, Map<String, Integer> names, boolean callsAnything) {
    public Object in(S scope) {
        return expression.in(scope);
    }

    public boolean holdsIn(S scope) {
        return Values.isTrue(in(scope));
    }
}
