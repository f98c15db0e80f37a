package org.ticscope.sim.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.ZipContents;

/** Sorts files into a spec by what they hold. They replace the spec's files of the same role, and keep what still fits. */
final class LooseFiles {
    private final List<Path> pwads = new ArrayList<>();
    private final List<Path> patches = new ArrayList<>();
    private @Nullable String scenario;
    private final List<Path> markedAsIwad = new ArrayList<>();
    private @Nullable String iwad;
    private @Nullable String demo;
    private @Nullable String zippedDemo;

    private LooseFiles() {}

    static WorldSpec sortInto(WorldSpec spec, List<Path> files, IwadFinder finder) {
        var sorted = new LooseFiles();
        files.forEach(file -> sorted.add(finder.locate(file)));
        sorted.chooseIwad();
        Optional<FooterFiles> footer = sorted.footer(finder);
        WorldSpec result = spec;
        if (sorted.scenario != null || sorted.iwad != null || !sorted.pwads.isEmpty()) {
            // New maps: the old demo, patches and starting place belonged to the old ones.
            boolean onlyAddsIwad = sorted.scenario == null
                    && sorted.pwads.isEmpty()
                    && spec.iwad() == null
                    && !spec.files().isEmpty();
            result = onlyAddsIwad
                    ? spec
                    : spec.withScenario(sorted.scenario)
                            .withFiles(sorted.pwads)
                            .withPatches(List.of())
                            .withDemo(null)
                            .withWarp(null)
                            .withVersion(null)
                            .withParameters(Map.of());
            result = result.withIwad(sorted.iwadFor(spec.iwad(), footer, finder));
        } else if (footer.isPresent() && footer.get().replaces(spec.files())) {
            result = WorldSpec.EMPTY;
        } else if (sorted.demo() != null) {
            result = spec.withScenario(null).withParameters(Map.of()).withWarp(null);
        }
        result = sorted.demo() == null
                ? result
                : result.withDemo(sorted.demo())
                        .withSkill(0)
                        .withFlags(Set.of())
                        .withVersion(footer.isPresent() ? null : result.version());
        return sorted.patches.isEmpty() ? result : result.withPatches(sorted.patches);
    }

    /** Nothing that the spec names is replaced, so beside its IWAD a loose one is a PWAD. */
    static WorldSpec addBeside(WorldSpec spec, List<Path> files, IwadFinder finder) {
        var sorted = new LooseFiles();
        sorted.scenario = spec.scenario();
        sorted.demo = spec.demo();
        sorted.iwad = spec.iwad();
        files.forEach(file -> sorted.add(finder.locate(file)));
        if (sorted.iwad == null) {
            sorted.chooseIwad();
        }
        WorldSpec named = spec.withScenario(sorted.scenario).withDemo(sorted.demo());
        String iwad = sorted.iwadFor(null, sorted.footer(finder), finder);
        sorted.pwads.addAll(spec.files());
        sorted.patches.addAll(spec.patches());
        return named.withIwad(iwad).withFiles(sorted.pwads).withPatches(sorted.patches);
    }

    private @Nullable String demo() {
        return demo != null ? demo : zippedDemo;
    }

    private Optional<FooterFiles> footer(IwadFinder finder) {
        return Optional.ofNullable(demo())
                .map(InputFiles::path)
                .filter(Files::isRegularFile)
                .flatMap(file -> FooterFiles.of(file, finder));
    }

    private void add(Path file) {
        FileKind kind = FileContents.kindOf(file);
        switch (kind) {
            case IWAD -> {
                pwads.add(file);
                if (!WadMaps.namesIn(Wad.read(ByteSource.of(file))).isEmpty()) {
                    markedAsIwad.add(file);
                }
            }
            case PWAD -> pwads.add(file);
            case DEMO -> demo = theOnly("demo", demo, file);
            case PATCH, TEXT -> addText(file, kind);
            case ZIP -> addZip(file);
            default ->
                throw new BadInputException(
                        file + ": this is not a WAD, demo, patch or scenario: " + kind.description() + ".");
        }
    }

    /** Some editors mark a single map as an IWAD, so of several the largest is the game and the rest are PWADs. */
    private void chooseIwad() {
        markedAsIwad.stream()
                .max(Comparator.comparingLong(file -> file.toFile().length()))
                .ifPresent(largest -> {
                    iwad = largest.toString();
                    pwads.remove(largest);
                });
    }

    private static String theOnly(String noun, @Nullable String earlier, Path file) {
        if (earlier != null && !earlier.equals(file.toString())) {
            throw new BadInputException(
                    "Two " + noun + "s are named, " + earlier + " and " + file + ": give one at a time.");
        }
        return file.toString();
    }

    /** A scenario may hold a patch, so its first line is looked for before a patch's signs are believed. */
    private void addText(Path file, FileKind kind) {
        boolean isScenario = FileContents.hasExtension(file, Scenario.FILE_EXTENSION)
                || InputFiles.text(InputFiles.head(file, FileKind.HEAD_BYTES))
                        .lines()
                        .anyMatch(line -> line.matches("(?i)\\s*scenario\\s+\\d+\\s*(#.*)?"));
        if (isScenario) {
            scenario = theOnly("scenario", scenario, file);
        } else if (kind == FileKind.PATCH || FileContents.isNamedAsPatch(file)) {
            patches.add(file);
        } else {
            throw new BadInputException(file + ": this text is neither a DeHackEd patch nor a scenario.");
        }
    }

    private void addZip(Path zip) {
        List<FileKind> kinds =
                ZipContents.list(zip).stream().map(ZipContents.Member::kind).toList();
        if (kinds.contains(FileKind.DEMO)) {
            zippedDemo = zip.toString();
        }
        if (kinds.contains(FileKind.IWAD) && !kinds.contains(FileKind.PWAD)) {
            pwads.add(zip);
            markedAsIwad.add(zip);
        } else if (kinds.contains(FileKind.PWAD)
                || (!kinds.contains(FileKind.PATCH) && !kinds.contains(FileKind.DEMO))) {
            pwads.add(zip);
        } else if (kinds.contains(FileKind.PATCH)) {
            patches.add(zip);
        }
    }

    /** The IWAD that was given or that the demo names; else the one in use if it suits the new maps; else an installed one. */
    private @Nullable String iwadFor(@Nullable String current, Optional<FooterFiles> footer, IwadFinder finder) {
        Optional<String> named = Optional.ofNullable(iwad)
                .or(() -> footer.flatMap(FooterFiles::iwad).map(Path::toString));
        if (named.isPresent()) {
            return named.get();
        }
        List<Wad> wads = pwads.stream().flatMap(LooseFiles::wadsIn).toList();
        List<String> maps = Editions.mapsOfLast(wads);
        if (maps.isEmpty()) {
            return current;
        }
        boolean doom2 = WadMaps.isDoom2Name(maps.get(0));
        Optional<Path> inUse = Optional.ofNullable(current).flatMap(finder::find);
        if (inUse.stream().flatMap(LooseFiles::wadsIn).anyMatch(wad -> wad.has("MAP01") == doom2)) {
            return current;
        }
        return finder.findAny(doom2).map(Path::toString).orElse(null);
    }

    private static Stream<Wad> wadsIn(Path file) {
        return FileContents.itselfOrMembers(file, FileContents.WADS, "WAD").stream()
                .map(Wad::read);
    }
}
