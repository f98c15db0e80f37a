package org.ticscope.sim.extension.mind.file.words;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.input.BadInputException;

/** What can follow a dot: the calls about a thing, and the parts of points, lists and the API's records. */
final class PartWords {
    private static final Map<String, ToDoubleFunction<Point>> OF_POINTS =
            new TreeMap<>(Map.of("x", Point::x, "y", Point::y, "length", Point::length, "angle", Point::angle));

    private static final Map<String, UnaryOperator<Object>> OF_LISTS = new TreeMap<>(Map.of(
            "count", list -> (double) MindValues.itemsOf(list).size(),
            "first", list -> ItemWords.item(list, 1),
            "last", list -> ItemWords.item(list, MindValues.itemsOf(list).size()),
            "rest",
                    list -> new MindValues.Items(
                            MindValues.itemsOf(list).stream().skip(1).toList())));

    private static final Map<String, Invocation> OF_THINGS = Catalogue.QUESTIONS.entrySet().stream()
            .filter(each ->
                    each.getValue().isAboutAThing() && each.getValue().method().getParameterCount() == 0)
            .collect(
                    Collectors.toMap(Map.Entry::getKey, each -> new Invocation(each.getValue(), List.of(), List.of())));

    private static final Map<Class<?>, List<String>> OF_RECORDS = Catalogue.records().stream()
            .collect(Collectors.toMap(
                    type -> type,
                    type -> Arrays.stream(type.getRecordComponents())
                            .map(part -> MindValues.wordFor(part.getName()))
                            .toList()));

    private PartWords() {}

    /** The parts of one sort of value, or of all sorts if it has none of its own. */
    static List<String> namesFor(Class<?> sort) {
        Stream<Collection<String>> all = Stream.concat(
                Stream.of(OF_POINTS.keySet(), OF_LISTS.keySet(), OF_THINGS.keySet()), OF_RECORDS.values().stream());
        Map<Class<?>, Collection<String>> own = new HashMap<>(OF_RECORDS);
        own.put(Point.class, OF_POINTS.keySet());
        own.put(List.class, OF_LISTS.keySet());
        own.put(
                Thing.class,
                Stream.concat(OF_THINGS.keySet().stream(), Stream.of("x", "y")).toList());
        Collection<String> names = own.get(sort);
        return (names != null ? names.stream() : all.flatMap(Collection::stream))
                .distinct()
                .sorted()
                .toList();
    }

    static Vocabulary.Member<Thought> member(String name) {
        ToDoubleFunction<Point> ofPoint = OF_POINTS.get(name);
        UnaryOperator<Object> ofList = OF_LISTS.get(name);
        Invocation ofThing = OF_THINGS.get(name);
        return (owner, thought) -> {
            if (owner instanceof MindValues.Bundle bundle) {
                int index = OF_RECORDS.getOrDefault(bundle.type(), List.of()).indexOf(name);
                if (index >= 0) {
                    return bundle.parts().get(index);
                }
            } else if (ofList != null && owner instanceof MindValues.Items items) {
                thought.spend(name.equals("rest") ? items.all().size() : 1);
                return ofList.apply(owner);
            } else if (ofPoint != null) {
                Point point = MindValues.point(owner, thought);
                return point == null ? Nothing.NONE : Values.finite(ofPoint.applyAsDouble(point));
            } else if (ofThing != null && (owner instanceof MindValues.ThingId || owner instanceof String)) {
                Thing thing = MindValues.thing(owner, thought);
                return thing == null ? Nothing.NONE : ofThing.about(thing, thought);
            }
            throw new BadInputException(MindValues.text(owner, thought.agent.world) + " has no '" + name + "'");
        };
    }
}
