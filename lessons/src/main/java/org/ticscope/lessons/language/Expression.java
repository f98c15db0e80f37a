package org.ticscope.lessons.language;

/** A parsed expression. */
@FunctionalInterface
public interface Expression {
    Object in(Scope scope);
}
