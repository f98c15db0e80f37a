package org.ticscope.sim.extension.mind.file.words;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Expression;

/** What sort of value an expression gives, where its text shows that: enough to refuse {@code attack 5} unplayed. */
final class Sorts {
    /** An expression that gives none, or a value of one sort. */
    record Known(Class<?> sort, Expression<Thought> inner) implements Expression<Thought> {
        @Override
        public Object in(Thought thought) {
            return inner.in(thought);
        }
    }

    private Sorts() {}

    /** {@code Object} if it could be anything. */
    static Class<?> of(Expression<Thought> expression) {
        return expression instanceof Known known ? known.sort : Object.class;
    }

    static Class<?> of(Type declared) {
        if (declared == int.class || declared == double.class || declared == Integer.class) {
            return Double.class;
        }
        return declared == boolean.class ? Boolean.class : declared instanceof Class<?> plain ? plain : List.class;
    }

    /** Whether a value of one sort can stand for another. */
    static boolean fits(Class<?> found, Type declared) {
        Class<?> wanted = of(declared);
        if (found == wanted || found == Object.class || wanted == Object.class || wanted == String.class) {
            return true;
        }
        if (declared instanceof ParameterizedType list) {
            return fits(found, list.getActualTypeArguments()[0]);
        }
        if (wanted == Boolean.class) {
            return found != Double.class && found != String.class && found != List.class;
        }
        return found == String.class
                ? wanted == Point.class || wanted == Thing.class
                : found == Thing.class && wanted == Point.class;
    }

    static String nameOf(Class<?> sort) {
        return Map.<Class<?>, String>of(
                        Double.class, "a number",
                        Boolean.class, "a condition",
                        String.class, "a word",
                        Point.class, "a place",
                        Object.class, "a value")
                .getOrDefault(sort, "a " + MindValues.wordFor(sort.getSimpleName()));
    }
}
