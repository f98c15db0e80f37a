package org.ticscope.sim.debug.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.SceneNames;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** A kind of file that {@code --mind WHO=FILE} can give to monsters. */
public interface BrainFile extends Plugin.Part {
    /**
     * The monsters that a user has named.
     *
     * @param kind set if they were named as a whole kind, which later monsters will be of too
     */
    record Takers(List<Integer> mobjs, @Nullable MobjType kind) {
        /** By a scene's name for a thing, a mobj's id or a kind. */
        public static Takers named(World world, String who) {
            if (who.matches("\\d{1,9}")) {
                return new Takers(List.of(Targets.mobj(world, Integer.parseInt(who)).id), null);
            }
            Optional<SceneNames> cast = Scenario.castOf(world);
            MobjType kind = MobjType.named(who).orElse(null);
            List<Mobj> ofKind = world.level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.type == kind)
                    .toList();
            List<Mobj> named = cast.map(names -> names.mobjs(world, who)).orElse(ofKind);
            if (named.isEmpty()) {
                throw new BadInputException(
                        kind != null
                                ? "there is no " + who + " on this map"
                                : "no thing or kind is called " + Token.quoted(who)
                                        + Spelling.hint(
                                                who, cast.map(SceneNames::names).orElseGet(Takers::kinds)));
            }
            return new Takers(named.stream().map(mobj -> mobj.id).toList(), named.equals(ofKind) ? kind : null);
        }

        private static List<String> kinds() {
            return MobjType.ALL.stream()
                    .map(type -> type.title().toLowerCase(Locale.ROOT).replace(' ', '-'))
                    .toList();
        }
    }

    /** Such as ".ailist". */
    List<String> endings();

    /** The changes that give the file to them. Naming a program here is what allows it to run. */
    List<Change> giving(Path file, Takers takers, World world);

    /** All that is read when this file is given. */
    default List<Path> filesOf(Path file) {
        return List.of(file);
    }

    /** The change that hands a mobj back to Doom's AI, if it has a brain of this kind. */
    Change takingBack(int mobj);

    /** The file in each of some {@code WHO=FILE} words. */
    static List<Path> filesIn(List<String> gifts) {
        Map<Path, Path> byName = new LinkedHashMap<>();
        for (String gift : gifts) {
            Path file = InputFiles.path(halvesOf(gift)[1]).toAbsolutePath().normalize();
            Path other = byName.put(file.getFileName(), file);
            if (other != null && !other.equals(file)) {
                throw new BadInputException(
                        file + ": a mind is known by its file's name, and " + other + " has the same");
            }
        }
        return List.copyOf(byName.values());
    }

    private static String[] halvesOf(String gift) {
        String[] halves = gift.split("=", 2);
        if (halves.length < 2 || halves[0].isBlank() || halves[1].isBlank()) {
            throw new BadInputException(
                    "a mind is given as WHO=FILE, such as imp=guard.mind, not " + Token.quoted(gift));
        }
        return halves;
    }

    /** The edits at tic 0 for some {@code WHO=FILE} words, in their order. */
    static List<Edit> giving(Game game, List<String> gifts) {
        List<Edit> edits = new ArrayList<>();
        World world = filesIn(gifts).isEmpty() ? null : game.start();
        for (String gift : gifts) {
            String[] halves = halvesOf(gift);
            for (Change change : giving(Objects.requireNonNull(world), halves[0], InputFiles.path(halves[1]))) {
                // One file may be given to several, and is added once.
                if (change.mobj() != 0
                        || edits.stream().noneMatch(edit -> edit.change().equals(change))) {
                    edits.add(Edit.to(world, change));
                    change.apply(world);
                }
            }
        }
        return edits;
    }

    /** The changes for one of them. */
    static List<Change> giving(World world, String who, Path file) {
        return readerOf(file).giving(file, Takers.named(world, who), world);
    }

    static BrainFile readerOf(Path file) {
        List<BrainFile> all = Plugins.parts(BrainFile.class);
        String name = file.toString().toLowerCase(Locale.ROOT);
        return all.stream()
                .filter(kind -> kind.endings().stream().anyMatch(name::endsWith))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": a mind's name ends in "
                        + English.listed(
                                all.stream()
                                        .flatMap(kind -> kind.endings().stream())
                                        .toList(),
                                "or")));
    }
}
