package org.ticscope.sim.extension.mind.file.words;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.calls.CallValues;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/**
 * A mind file's values, and their passage to and from the calls. They are the language's own, a {@link Point}, and the
 * records here. None changes or knows a world, so any can stay on the blackboard.
 */
public final class MindValues {
    static final int LONGEST_TEXT = 1000;
    static final int LONGEST_LIST = 10_000;

    /** A thing, by its mobj's id. */
    public record ThingId(int id) {
        @Override
        public String toString() {
            return "thing " + id;
        }
    }

    record Items(List<Object> all) {
        @Override
        public String toString() {
            return "a list";
        }
    }

    /** One of the API's records, with its components as values. */
    record Bundle(Class<?> type, List<Object> parts) {
        @Override
        public String toString() {
            return Sorts.nameOf(type);
        }
    }

    private MindValues() {}

    /** "goTo" as a mind file writes it. */
    public static String wordFor(String javaName) {
        return javaName.replaceAll("(?<=.)(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
    }

    /** As a user reads it. */
    public static String text(Object value, World world) {
        if (value instanceof ThingId thing) {
            return Subject.mobj(thing.id).title(world);
        }
        if (value instanceof Items items) {
            return CallValues.text(
                    items.all.stream().map(item -> text(item, world)).toList());
        }
        if (value instanceof Bundle bundle) {
            RecordComponent[] components = bundle.type.getRecordComponents();
            return IntStream.range(0, components.length)
                    .mapToObj(i -> wordFor(components[i].getName()) + " " + text(bundle.parts.get(i), world))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        return CallValues.text(value);
    }

    static Object fromCall(@Nullable Object answer) {
        if (answer == null) {
            return Nothing.NONE;
        }
        if (answer instanceof Boolean || answer instanceof Double || answer instanceof Point) {
            return answer;
        }
        if (answer instanceof Integer whole) {
            return whole.doubleValue();
        }
        if (answer instanceof Thing thing) {
            return new ThingId(thing.id());
        }
        if (answer instanceof List<?> list) {
            return new Items(list.stream().map(MindValues::fromCall).toList());
        }
        return answer instanceof Record ? bundleOf(answer) : answer;
    }

    private static Bundle bundleOf(Object record) {
        List<Object> parts = new ArrayList<>();
        try {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                parts.add(fromCall(component.getAccessor().invoke(record)));
            }
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("a record hides its components", impossible);
        }
        return new Bundle(record.getClass(), List.copyOf(parts));
    }

    /** The value as a call wants it, or null for none and for a thing that has left the map. */
    static @Nullable Object toCall(Object value, Type wanted, Thought thought) {
        if (value == Nothing.NONE) {
            return null;
        }
        if (wanted == Point.class) {
            return point(value, thought);
        }
        if (wanted == Thing.class || (wanted == Object.class && value instanceof ThingId)) {
            return thing(value, thought);
        }
        if (wanted == double.class || wanted == Double.class) {
            return Values.number(value);
        }
        if (wanted == int.class || wanted == Integer.class) {
            return Values.whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        if (wanted == boolean.class || wanted == Boolean.class) {
            return Values.isTrue(value);
        }
        if (wanted == String.class) {
            return value instanceof String ? value : text(value, thought.agent.world);
        }
        if (wanted instanceof ParameterizedType list) {
            return listOf(value, list.getActualTypeArguments()[0], thought);
        }
        if (value instanceof Bundle bundle && (wanted == Object.class || wanted == bundle.type)) {
            return recordOf(bundle, thought);
        }
        if (wanted == Object.class) {
            return value instanceof Items ? listOf(value, Object.class, thought) : value;
        }
        throw Values.expected(Sorts.nameOf(Sorts.of(wanted)), value);
    }

    /** One value stands for a list of it. */
    static List<Object> itemsOf(Object value) {
        return value instanceof Items items ? items.all : value == Nothing.NONE ? List.of() : List.of(value);
    }

    private static List<Object> listOf(Object value, Type wanted, Thought thought) {
        List<Object> items = itemsOf(value);
        thought.spend(items.size());
        return items.stream()
                .map(item -> toCall(item, wanted, thought))
                .filter(Objects::nonNull)
                .toList();
    }

    private static Object recordOf(Bundle bundle, Thought thought) {
        RecordComponent[] components = bundle.type.getRecordComponents();
        @Nullable Object[] parts = new Object[components.length];
        Class<?>[] types = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            parts[i] = toCall(bundle.parts.get(i), components[i].getGenericType(), thought);
            types[i] = components[i].getType();
        }
        try {
            return bundle.type.getConstructor(types).newInstance(parts);
        } catch (ReflectiveOperationException refused) {
            throw new BadInputException("these values do not make " + bundle, refused);
        }
    }

    /** A thing stands for where it is, and a quoted word for the scene's place of that name. */
    public static @Nullable Point point(Object value, Thought thought) {
        if (value instanceof Point point) {
            return point;
        }
        if (value instanceof String name) {
            return (Point) Catalogue.PLACE.makeQuietly(thought.agent, null, name);
        }
        if (!(value instanceof ThingId) && value != Nothing.NONE) {
            throw Values.expected("a place", value);
        }
        Thing thing = thing(value, thought);
        return thing == null ? null : thing.position();
    }

    /** A quoted word stands for the scene's thing of that name. */
    static @Nullable Thing thing(Object value, Thought thought) {
        if (value instanceof ThingId thing) {
            return thought.agent.world.level.mobj(thing.id) == null ? null : Call.thing(thought.agent, thing.id);
        }
        if (value instanceof String name) {
            return (Thing) Catalogue.THING.makeQuietly(thought.agent, null, name);
        }
        if (value == Nothing.NONE) {
            return null;
        }
        throw Values.expected("a thing", value);
    }
}
