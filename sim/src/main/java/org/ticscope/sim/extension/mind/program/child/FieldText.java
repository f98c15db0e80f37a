package org.ticscope.sim.extension.mind.program.child;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;

/** A mind's fields as short texts. It runs none of the student's code, so looking changes nothing. */
final class FieldText {
    private static final int MOST_FIELDS = 40;
    private static final int MOST_ITEMS = 6;
    private static final int DEEPEST = 2;
    private static final int LONGEST = 200;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; level != null && isStudents(level); level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if (!field.isSynthetic() && !isConstant(field) && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return fields.stream().limit(MOST_FIELDS).toList();
        }
    };

    private FieldText() {}

    static Map<String, String> fieldsOf(Object mind) {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Field field : FIELDS.get(mind.getClass())) {
            texts.putIfAbsent(field.getName(), textOf(field, mind, 0));
        }
        return texts;
    }

    /** What the student hands over on purpose is shown by its own toString, if it has one. */
    static String watched(Object value) {
        try {
            boolean hasOwn = isStudents(value.getClass().getMethod("toString").getDeclaringClass());
            return hasOwn || value instanceof CharSequence ? String.valueOf(value.toString()) : text(value, 0);
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers())
                && Modifier.isFinal(field.getModifiers())
                && field.getName().chars().noneMatch(Character::isLowerCase);
    }

    private static boolean isStudents(Class<?> type) {
        return type.getClassLoader() instanceof LoadedProgram;
    }

    private static String textOf(Field field, Object owner, int depth) {
        try {
            return shortened(text(field.get(owner), depth));
        } catch (IllegalAccessException | RuntimeException unreadable) {
            return "?";
        }
    }

    private static String shortened(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    }

    private static String text(@Nullable Object value, int depth) {
        if (value instanceof String text) {
            return '"' + shortened(text) + '"';
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Point point) {
            return "(" + rounded(point.x()) + ", " + rounded(point.y()) + ")";
        }
        if (value instanceof Outcome outcome) {
            return outcome.ok() ? "ok" : outcome.reason();
        }
        if (value instanceof Thing thing && Proxy.isProxyClass(value.getClass())) {
            return "thing " + thing.id();
        }
        if (value == null) {
            return "null";
        }
        Class<?> type = value.getClass();
        if (type.isArray()) {
            int length = Array.getLength(value);
            return items(
                    IntStream.range(0, length).iterator(), length, depth, i -> text(Array.get(value, i), depth + 1));
        }
        return isStudents(type) ? own(value, depth) : library(value, depth);
    }

    private static String own(Object value, int depth) {
        String name =
                value.getClass().isHidden() ? "a lambda" : value.getClass().getSimpleName();
        var parts = new StringJoiner(", ", name + "(", ")").setEmptyValue(name.isEmpty() ? "an object" : name);
        if (depth < DEEPEST) {
            FIELDS.get(value.getClass()).stream()
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .limit(MOST_ITEMS)
                    .forEach(field -> parts.add(field.getName() + "=" + textOf(field, value, depth + 1)));
        }
        return parts.toString();
    }

    private static String library(Object value, int depth) {
        if (value instanceof Collection<?> items) {
            return items(items.iterator(), items.size(), depth, item -> text(item, depth + 1));
        }
        if (value instanceof Map<?, ?> map) {
            return items(
                    map.entrySet().iterator(),
                    map.size(),
                    depth,
                    entry -> text(entry.getKey(), depth + 1) + ": " + text(entry.getValue(), depth + 1));
        }
        if (value instanceof Optional<?> optional) {
            return optional.map(inside -> text(inside, depth + 1)).orElse("empty");
        }
        boolean isPlain = value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof StringBuilder
                || value instanceof Record;
        return isPlain
                ? value.toString()
                : value.getClass().isHidden() ? "a lambda" : value.getClass().getSimpleName();
    }

    private static <T> String items(Iterator<T> items, int size, int depth, Function<T, String> text) {
        var shown = new StringJoiner(", ", "[", "]");
        int count = depth < DEEPEST ? Math.min(size, MOST_ITEMS) : 0;
        for (int i = 0; i < count && items.hasNext(); i++) {
            shown.add(text.apply(items.next()));
        }
        return (count < size ? shown.add("… " + size + " in all") : shown).toString();
    }

    private static String rounded(double number) {
        return Math.abs(number) < 1e6 ? String.valueOf(Math.round(number * 100) / 100.0) : String.valueOf(number);
    }
}
