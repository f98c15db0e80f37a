package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.flags.RavenFlag;
import org.ticscope.sim.extension.flags.RavenFlags;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Token;

/** The statements and thing options of a scenario that are not Doom's. Each scenario has its own, fixed once read. */
final class ExtensionSections {
    private final ListSections lists = new ListSections();
    private final List<Map.Entry<MobjType, RavenFlag>> typeFlags = new ArrayList<>();
    private boolean used;

    /** Reads a line that the core format does not know, or takes nothing and gives false. */
    boolean readStatement(LineWords words, Source source) {
        if (words.accept("flag")) {
            String kind = words.keyword("a kind of thing");
            MobjType type = SymbolReader.typeNamed(kind)
                    .orElseThrow(() -> words.error("'" + Token.shortened(kind) + "' is not a kind of thing"));
            do {
                typeFlags.add(Map.entry(type, readFlag(words)));
            } while (words.hasNext());
            return true;
        }
        return lists.readStatement(words, source);
    }

    /** Reads an option of a thing that the core format does not know, or takes nothing and gives null. */
    @Nullable
    ThingSetUp readThingOption(LineWords words) {
        if (words.accept("movement")) {
            Mode mode = read(words, "a movement", Mode::named);
            used |= mode != Mode.DOOM;
            return (world, mobj, cast) -> Movement.of(world).set(mobj, mode);
        }
        if (words.accept("flag")) {
            RavenFlag flag = readFlag(words);
            return (world, mobj, cast) -> RavenFlags.of(world).set(world, mobj, flag, true);
        }
        return lists.readThingOption(words);
    }

    private RavenFlag readFlag(LineWords words) {
        String name = words.next("a Heretic or Hexen flag");
        RavenFlag flag = RavenFlag.named(name)
                .orElseThrow(() -> words.error("'" + Token.shortened(name) + "' is not a Heretic or Hexen flag"));
        if (!flag.acts()) {
            throw words.error(flag.sourceName() + " has no effect here, so it cannot be switched on");
        }
        used = true;
        return flag;
    }

    /** Reads the next word with an extension's own reader, and gives a refusal its place in the text. */
    static <T> T read(LineWords words, String what, Function<String, T> reader) {
        String word = words.next(what);
        try {
            return reader.apply(word);
        } catch (BadInputException e) {
            throw words.error(String.valueOf(e.getMessage()));
        }
    }

    /** Refuses names that are not on the map, once it is compiled. */
    void check(SceneNames cast) {
        lists.check(cast);
    }

    /** Whether the scenario uses any extension, and so cannot play in a Doom port. */
    boolean isUsed() {
        return used || lists.isUsed();
    }

    /** Runs on each started world, before the things' own options. */
    void setUp(World world, SceneNames cast) {
        typeFlags.forEach(entry -> {
            RavenFlags flags = RavenFlags.of(world);
            flags.set(entry.getKey(), entry.getValue(), true);
            world.level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.type == entry.getKey())
                    .forEach(mobj -> flags.set(world, mobj, entry.getValue(), true));
        });
        lists.setUp(world);
    }
}
