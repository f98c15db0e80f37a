package org.ticscope.sim.expression;

/** A sign between two values, with the text of each as it was typed. */
public record Operation<S>(
        Expression<S> left, String leftText, String sign, Expression<S> right, String rightText, Work<S> work) {
    /** What the sign does to two values. */
    @FunctionalInterface
    public interface Work<S> {
        Object on(Object left, Object right, S scope);
    }

    Expression<S> plain() {
        return scope -> work.on(left.in(scope), right.in(scope), scope);
    }
}
