package org.ticscope.sim.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/**
 * Finds a scenario's things and places by name. A thing answers to its own name, its character in the drawing and its
 * kind ("imp"); where several answer, the first is meant.
 */
public final class SceneNames {
    private final List<Placements.Thing> things;
    private final Map<String, ScenePoint> places;
    private final List<String> ownNames;

    SceneNames(List<Placements.Thing> things, Map<String, ScenePoint> places, Set<String> ownNames) {
        this.ownNames = List.copyOf(ownNames);
        this.things = List.copyOf(things);
        this.places = Map.copyOf(places);
    }

    /** All that a thing or a place answers to, the author's own names first. */
    public List<String> names() {
        return Stream.of(
                        things.stream().flatMap(thing -> thing.names().stream()),
                        places.keySet().stream().sorted(),
                        things.stream()
                                .flatMap(thing -> Stream.ofNullable(thing.spec().type))
                                .map(type ->
                                        type.title().toLowerCase(Locale.ROOT).replace(' ', '-')))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** The names that the author gave to ground and to empty cells. */
    public List<String> placeNames() {
        return ownNames;
    }

    /** The numbers in the THINGS lump of all that answer to a name. */
    public List<Integer> thingNumbers(String name) {
        List<Integer> named = numbersOf(thing -> thing.names().contains(name));
        Optional<MobjType> type =
                named.isEmpty() && !places.containsKey(name) ? SymbolReader.typeNamed(name) : Optional.empty();
        return type.map(kind -> numbersOf(thing -> thing.spec().type == kind)).orElse(named);
    }

    /** The mobjs, dead or alive, that came from the things of that name and are still in the world. */
    public List<Mobj> mobjs(World world, String name) {
        Set<Integer> numbers = Set.copyOf(thingNumbers(name));
        return spawned(world)
                .filter(mobj -> numbers.contains(mobj.thingNumber))
                .sorted(Comparator.comparingInt(mobj -> mobj.thingNumber))
                .toList();
    }

    public Optional<Mobj> mobj(World world, String name) {
        return name.equals("player") || name.equals("@")
                ? Optional.ofNullable(world.players[0].mobj)
                : mobjs(world, name).stream().findFirst();
    }

    /** The name that the author gave a mobj's thing. */
    public Optional<String> nameOf(Mobj mobj) {
        return nameOf(mobj.thingNumber);
    }

    Optional<String> nameOf(int thingNumber) {
        return thingNumber < 0 || thingNumber >= things.size()
                ? Optional.empty()
                : things.get(thingNumber).names().stream()
                        .filter(name -> name.length() > 1)
                        .findFirst();
    }

    /** Where a thing starts, or the middle of the first cell with that name or character. */
    public Optional<ScenePoint> place(String name) {
        return thingNumbers(name).stream()
                .findFirst()
                .map(number -> things.get(number).at())
                .or(() -> Optional.ofNullable(places.get(name)));
    }

    public ScenePoint require(String name, TextPlace where) {
        return place(name)
                .orElseThrow(() -> where.mistake("nothing on the map is named '" + Token.shortened(name) + "'"));
    }

    Placements.Thing thing(int number) {
        return things.get(number);
    }

    /** Applies each thing's options to its mobj. */
    void setUp(World world) {
        for (Mobj mobj : spawned(world).toList()) {
            things.get(mobj.thingNumber).spec().setUps.forEach(setUp -> setUp.apply(world, mobj, this));
        }
    }

    private static Stream<Mobj> spawned(World world) {
        return world.level.thinkers.mobjs().stream().filter(mobj -> !mobj.removed && mobj.thingNumber >= 0);
    }

    private List<Integer> numbersOf(Predicate<Placements.Thing> test) {
        return IntStream.range(0, things.size())
                .filter(number -> test.test(things.get(number)))
                .boxed()
                .toList();
    }
}
