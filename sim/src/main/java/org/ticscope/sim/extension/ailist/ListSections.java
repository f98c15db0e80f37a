package org.ticscope.sim.extension.ailist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.LineWords;
import org.ticscope.sim.scenario.ScenarioWords;
import org.ticscope.sim.scenario.SceneNames;
import org.ticscope.sim.scenario.ScenePoint;
import org.ticscope.sim.scenario.Source;
import org.ticscope.sim.scenario.ThingSetUp;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.text.TextPlace;

/** A scenario's AI lists, pads and paths, and the options that give its things a part in them. */
final class ListSections implements ScenarioWords {
    private static final int LAST_PAD = Codes.PRESET_PAD - 1;
    private static final int LAST_BYTE = 255;
    /** Places that a path names, and no pad statement does, are numbered from here. */
    private static final int FIRST_UNNUMBERED_PAD = 100;

    /** A place that is looked up once the map is compiled. */
    private record Mark(
            TextPlace where, String name, @Nullable ScenePoint at) {
        Spot find(SceneNames cast) {
            ScenePoint point = at != null ? at : cast.require(name, where);
            return new Spot(Fixed.of(point.x()), Fixed.of(point.y()));
        }
    }

    private final Map<Integer, Mark> pads = new TreeMap<>();
    private final Map<Integer, List<Mark>> paths = new TreeMap<>();
    private final List<Runnable> checks = new ArrayList<>();
    private ListScript script = ListScript.EMPTY;
    private ListStage stage = ListStage.BARE;
    private boolean hasBlock;
    private boolean used;

    @Override
    public boolean readStatement(LineWords words, Source source) {
        if (words.accept("lists")) {
            readLists(words, source);
        } else if (words.accept("pad")) {
            int pad = words.integer("the pad's number", 0, LAST_PAD);
            TextPlace where = words.where();
            if (pads.put(pad, words.accept("at") ? new Mark(where, "", words.point()) : mark(words)) != null) {
                throw where.mistake("there is already a pad " + pad);
            }
        } else if (words.accept("path")) {
            readPath(words);
        } else {
            return false;
        }
        used = true;
        return true;
    }

    private void readLists(LineWords words, Source source) {
        TextPlace opening = words.where();
        if (hasBlock) {
            throw opening.mistake("a scenario has one 'lists' block: put all its lists in the first");
        }
        hasBlock = true;
        script = Assembler.read(source.blockText(opening, "end"));
        for (Problem error : script.errors()) {
            throw new TextPlace(opening.file(), opening.line() + error.line(), 1).mistake(error.text());
        }
    }

    private void readPath(LineWords words) {
        int path = words.integer("the path's number", 0, LAST_BYTE);
        List<Mark> stops = new ArrayList<>();
        if (paths.put(path, stops) != null) {
            throw words.error("there is already a path " + path);
        }
        do {
            stops.add(mark(words));
        } while (words.hasNext());
    }

    private static Mark mark(LineWords words) {
        String name = words.next("the name of a place");
        return new Mark(words.where(), name, null);
    }

    @Override
    public @Nullable ThingSetUp readThingOption(LineWords words) {
        ThingSetUp setUp = words.accept("list") ? readList(words) : readRole(words);
        used |= setUp != null;
        return setUp;
    }

    private ThingSetUp readList(LineWords words) {
        int list = words.read("a list's id", AiList::idOf);
        TextPlace where = words.where();
        checks.add(() -> {
            if (script.find(list) == null) {
                throw where.mistake(
                        "there is no list " + AiList.nameOf(list) + " in the 'lists' block or among the global lists");
            }
        });
        return (world, mobj, cast) -> AiLists.of(world).give(mobj, list);
    }

    private @Nullable ThingSetUp readRole(LineWords words) {
        if (words.accept("chr")) {
            return role(Role::withNumber, words.integer("the character's number", 0, Codes.LAST_CHR));
        }
        if (words.accept("squad")) {
            return role(Role::withSquad, words.integer("the squad's number", 0, LAST_BYTE));
        }
        if (words.accept("preset-chr")) {
            return role(Role::withPresetChr, words.integer("a character's number", 0, Codes.LAST_CHR));
        }
        if (words.accept("preset-pad")) {
            return role(Role::withPresetPad, numberIn(pads, "pad", LAST_PAD, words));
        }
        return words.accept("path") ? role(Role::withPath, numberIn(paths, "path", LAST_BYTE, words)) : null;
    }

    private int numberIn(Map<Integer, ?> declared, String what, int last, LineWords words) {
        int number = words.integer("a " + what + "'s number", 0, last);
        TextPlace where = words.where();
        checks.add(() -> {
            if (!declared.containsKey(number)) {
                throw where.mistake("there is no " + what + " " + number);
            }
        });
        return number;
    }

    private static ThingSetUp role(BiFunction<Role, Integer, Role> part, int value) {
        return (world, mobj, cast) -> AiLists.of(world).changeRole(mobj, role -> part.apply(role, value));
    }

    @Override
    public void check(SceneNames cast) {
        checks.forEach(Runnable::run);
        Map<Integer, Spot> places = new TreeMap<>();
        pads.forEach((pad, mark) -> places.put(pad, mark.find(cast)));
        Map<Integer, List<Integer>> walks = new TreeMap<>();
        paths.forEach((path, stops) -> walks.put(
                path, stops.stream().map(stop -> padOf(stop, places, cast)).toList()));
        stage = new ListStage(places, walks, Map.of());
    }

    /** A stop is a pad's number, or a place that gets a pad if it has none. */
    private static int padOf(Mark stop, Map<Integer, Spot> places, SceneNames cast) {
        if (stop.name.matches("\\d{1,4}")) {
            int pad = Integer.parseInt(stop.name);
            if (!places.containsKey(pad)) {
                throw stop.where.mistake("there is no pad " + pad);
            }
            return pad;
        }
        Spot spot = stop.find(cast);
        int pad = places.keySet().stream()
                .filter(other -> spot.equals(places.get(other)))
                .findFirst()
                .orElseGet(() -> IntStream.iterate(FIRST_UNNUMBERED_PAD, n -> n + 1)
                        .filter(n -> !places.containsKey(n))
                        .findFirst()
                        .orElseThrow());
        places.put(pad, spot);
        return pad;
    }

    @Override
    public boolean isUsed() {
        return used;
    }

    @Override
    public void setUp(World world) {
        if (used) {
            AiLists.of(world).setScript(script);
            AiLists.of(world).setStage(stage);
        }
    }
}
