package org.ticscope.sim.extension.mind.program.child;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Thing;

/** The API's values as JSON holds them. A thing is {@code {"Thing":[id]}}, and a record is such as {@code {"Point":[x,y]}}. */
public final class WireValues {
    private static final String API = Thing.class.getPackageName();
    private static final int DEEPEST_LIST = 8;

    private record Shape(List<RecordComponent> parts, Constructor<?> maker) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            RecordComponent[] parts = type.getRecordComponents();
            try {
                return new Shape(
                        List.of(parts),
                        type.getConstructor(Arrays.stream(parts)
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)));
            } catch (NoSuchMethodException impossible) {
                throw new AssertionError(impossible);
            }
        }
    };

    /** A value is not of the type that the API declares. */
    public static final class Mismatch extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Mismatch(@Nullable Object found, Class<?> wanted) {
            super("was given " + sortOf(found) + ", where it needs " + sortOf(wanted));
        }
    }

    private WireValues() {}

    /** Whatever is not one of the API's values goes as text. */
    public static @Nullable Object encode(@Nullable Object value) {
        return encode(value, 0);
    }

    private static @Nullable Object encode(@Nullable Object value, int depth) {
        if (value == null || value instanceof String || value instanceof Boolean || value instanceof Integer) {
            return value;
        }
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (value instanceof Thing thing) {
            return Map.of("Thing", List.of(thing.id()));
        }
        List<@Nullable Object> items = new ArrayList<>();
        if (value instanceof Collection<?> collection && depth < DEEPEST_LIST) {
            collection.forEach(item -> items.add(encode(item, depth + 1)));
            return items;
        }
        Class<?> type = value.getClass();
        if (!type.isRecord() || !type.getPackageName().equals(API)) {
            return FieldText.watched(value);
        }
        try {
            for (RecordComponent part : SHAPES.get(type).parts) {
                items.add(encode(part.getAccessor().invoke(value), depth + 1));
            }
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(impossible.getMessage(), impossible);
        }
        return Map.of(type.getName().substring(API.length() + 1), items);
    }

    /** As a value of the declared type. Null is let through, except for a primitive. */
    public static @Nullable Object decode(@Nullable Object json, Type declared, IntFunction<Thing> things) {
        if (declared instanceof WildcardType wildcard) {
            return decode(json, wildcard.getUpperBounds()[0], things);
        }
        Class<?> type = (Class<?>) (declared instanceof ParameterizedType list ? list.getRawType() : declared);
        if (json == null && (!type.isPrimitive() || type == void.class)) {
            return null;
        }
        if (json instanceof Number number && (type == double.class || type == Double.class)) {
            return number.doubleValue();
        }
        if (json instanceof Number number
                && (type == int.class || type == Integer.class)
                && number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        Object value = json;
        if (json instanceof List<?> items && type.isRecord()) {
            value = recordOf(type, items, things);
        } else if (json instanceof List<?> items) {
            Type each = declared instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : Object.class;
            value = listOf(items, each, things);
        } else if (json instanceof Map<?, ?> tagged) {
            value = tagged(tagged, things);
        }
        if (!(type == boolean.class ? Boolean.class : type).isInstance(value)) {
            throw new Mismatch(value, type);
        }
        return value;
    }

    private static List<@Nullable Object> listOf(List<?> items, Type each, IntFunction<Thing> things) {
        List<@Nullable Object> list = new ArrayList<>(items.size());
        for (Object item : items) {
            if (item == null && each instanceof Class<?> type && type != Object.class) {
                throw new Mismatch(null, type);
            }
            list.add(decode(item, each, things));
        }
        return list;
    }

    private static Object tagged(Map<?, ?> tagged, IntFunction<Thing> things) {
        if (tagged.size() != 1 || !(tagged.values().iterator().next() instanceof List<?> parts)) {
            throw new JsonLines.Malformed("an object is not a thing or a record");
        }
        Object name = tagged.keySet().iterator().next();
        if (name.equals("Thing")) {
            return things.apply(JsonLines.item(parts, 0, Integer.class));
        }
        try {
            Class<?> type = Class.forName(API + "." + name);
            if (type.isRecord()) {
                return recordOf(type, parts, things);
            }
        } catch (ClassNotFoundException | NoClassDefFoundError unknown) {
            throw new JsonLines.Malformed("an object names no record of the API");
        }
        throw new JsonLines.Malformed("an object names what is not a record");
    }

    private static Object recordOf(Class<?> type, List<?> items, IntFunction<Thing> things) {
        Shape shape = SHAPES.get(type);
        if (items.size() != shape.parts.size()) {
            throw new Mismatch(items, type);
        }
        @Nullable Object[] parts = new Object[items.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = decode(items.get(i), shape.parts.get(i).getGenericType(), things);
        }
        try {
            return shape.maker.newInstance(parts);
        } catch (ReflectiveOperationException refused) {
            throw new Mismatch(items, type);
        }
    }

    private static String sortOf(@Nullable Object value) {
        if (value == null) {
            return "nothing";
        }
        Class<?> type = value instanceof Class<?> named ? named : value.getClass();
        if (Thing.class.isAssignableFrom(type)) {
            return "a Thing";
        }
        if (List.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "String" -> "text";
            case "int", "Integer" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            default -> "a " + type.getSimpleName();
        };
    }
}
