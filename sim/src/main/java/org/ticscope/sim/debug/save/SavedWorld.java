package org.ticscope.sim.debug.save;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.SourceFile;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.scenario.Scenario;

/**
 * What an investigation was opened from. A scenario's text is kept whole, and other files by name and checksum.
 *
 * @param sources in loading order
 * @param demoLump the demo's name when it is a lump and not a file
 */
record SavedWorld(
        @Nullable SavedScenario scenario,
        List<SavedSource> sources,
        @Nullable String demoLump,
        @Nullable String warp,
        int skill,
        List<WorldSpec.Flag> flags,
        @Nullable GameVersion gameVersion) {
    private static final int MAX_SOURCES = 256;

    record SavedScenario(String name, Map<String, String> parameters, List<String> lines) {
        static SavedScenario of(Scenario scenario) {
            return new SavedScenario(
                    scenario.name().replaceAll(".*[/\\\\]", ""),
                    new TreeMap<>(scenario.overrides()),
                    scenario.text().lines().toList());
        }
    }

    SavedWorld {
        if (sources.size() > MAX_SOURCES) {
            throw new BadInputException("there are more than " + MAX_SOURCES + " sources");
        }
    }

    static SavedWorld of(Game game, Path folder) {
        WorldSpec spec = game.spec();
        Scenario scenario = game.scenario();
        List<SavedSource> sources = game.sources().stream()
                .filter(file -> file.role() != SourceFile.Role.SCENARIO)
                .map(file -> SavedSource.of(file, folder))
                .toList();
        boolean demoIsFile = sources.stream().anyMatch(source -> source.role() == SourceFile.Role.DEMO);
        return new SavedWorld(
                scenario == null ? null : SavedScenario.of(scenario),
                sources,
                demoIsFile ? null : spec.demo(),
                spec.warp(),
                spec.skill(),
                spec.flags().stream().sorted().toList(),
                spec.version());
    }

    /** The scenario's name, or those of the files. */
    String names() {
        return scenario != null
                ? scenario.name()
                : sources.stream().map(SavedSource::fileName).collect(Collectors.joining(", "));
    }

    /** A scenario takes only sprites from an IWAD, and plays the same without them. */
    boolean needs(SavedSource source) {
        return scenario == null || demoLump != null || source.role() != SourceFile.Role.IWAD;
    }

    Game open(List<SourceLookup> found) {
        WorldSpec spec = WorldSpec.EMPTY
                .withIwad(nameOf(found, SourceFile.Role.IWAD))
                .withFiles(pathsOf(found, SourceFile.Role.PWAD))
                .withPatches(pathsOf(found, SourceFile.Role.PATCH))
                .withDemo(demoLump != null ? demoLump : nameOf(found, SourceFile.Role.DEMO))
                .withWarp(warp)
                .withSkill(skill)
                .withFlags(Set.copyOf(flags))
                .withVersion(gameVersion);
        Game game = scenario == null
                ? GameLoader.open(spec)
                : GameLoader.open(
                        spec.withParameters(scenario.parameters()),
                        Scenario.read(
                                scenario.name(), String.join("\n", scenario.lines()) + "\n", scenario.parameters()));
        Stream<Notice> accepted = found.stream()
                .filter(each -> each.state() == SourceLookup.State.ACCEPTED)
                .map(each -> Notice.notExact(each.message()));
        return new Game(
                game.spec(),
                game.name(),
                game.content(),
                game.demo(),
                Stream.concat(game.notices().stream(), accepted).toList(),
                game.sources(),
                game.wads(),
                game.scenario());
    }

    private static List<Path> pathsOf(List<SourceLookup> found, SourceFile.Role role) {
        return found.stream()
                .filter(each -> each.source().role() == role)
                .flatMap(each -> Stream.ofNullable(each.file()))
                .toList();
    }

    private static @Nullable String nameOf(List<SourceLookup> found, SourceFile.Role role) {
        return pathsOf(found, role).stream().map(Path::toString).findFirst().orElse(null);
    }
}
