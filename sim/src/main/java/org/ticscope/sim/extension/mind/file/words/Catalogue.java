package org.ticscope.sim.extension.mind.file.words;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Steering;
import org.ticscope.sim.extension.mind.calls.Call;

/** The catalogue of calls, under a mind file's names for them. */
public final class Catalogue {
    /** Those that can be a line of their own: they do something, or answer yes or no. */
    public static final Map<String, Call> ACTIONS = select(call -> acts(call) || answerOf(call) == boolean.class);

    /** Those that can stand in an expression. */
    static final Map<String, Call> QUESTIONS = select(call -> !acts(call));

    static final Call PLACE = named("place");
    static final Call THING = named("thing");

    private Catalogue() {}

    public static Call named(String javaName) {
        return Objects.requireNonNull(Call.ALL.get(javaName), javaName);
    }

    public static boolean isQuestion(String word) {
        return QUESTIONS.containsKey(word);
    }

    private static Map<String, Call> select(Predicate<Call> wanted) {
        Map<String, Call> calls = new TreeMap<>();
        Call.ALL.forEach((name, call) -> {
            if (wanted.test(call)) {
                calls.put(MindValues.wordFor(name), call);
            }
        });
        return Collections.unmodifiableMap(calls);
    }

    private static Class<?> answerOf(Call call) {
        return call.method().getReturnType();
    }

    private static boolean acts(Call call) {
        return answerOf(call) == void.class || answerOf(call) == Outcome.class;
    }

    /** A steering behaviour, whose last value is its weight. */
    static boolean isForce(Call call) {
        return call.method().getDeclaringClass() == Steering.class
                && answerOf(call) == void.class
                && !Set.of("priority", "limitForce").contains(call.method().getName());
    }

    /** A plain look-up has no event, since the comparison or the order that uses it shows its value. */
    static boolean isPlain(Call call) {
        return (call.isAboutAThing() && answerOf(call) != boolean.class)
                || Set.of("player", "place", "thing", "tic")
                        .contains(call.method().getName());
    }

    /** Every record that a call takes or gives, at any depth, in a fixed order. */
    static Set<Class<?>> records() {
        Set<Class<?>> found = new LinkedHashSet<>();
        for (Call call : Call.ALL.values()) {
            collect(call.method().getGenericReturnType(), found);
            Arrays.stream(call.method().getGenericParameterTypes()).forEach(type -> collect(type, found));
        }
        found.removeAll(Set.of(Point.class, Outcome.class));
        return found;
    }

    private static void collect(Type type, Set<Class<?>> found) {
        if (type instanceof ParameterizedType list) {
            collect(list.getActualTypeArguments()[0], found);
        } else if (type instanceof Class<?> plain && plain.isRecord() && found.add(plain)) {
            Arrays.stream(plain.getRecordComponents()).forEach(part -> collect(part.getGenericType(), found));
        }
    }
}
