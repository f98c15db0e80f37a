package org.ticscope.sim.expression;

/**
 * Works out one of the {@link Values}.
 *
 * @param <S> whatever its vocabulary's words need to see
 */
@FunctionalInterface
public interface Expression<S> {
    Object in(S scope);
}
