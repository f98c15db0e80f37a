package org.ticscope.sim.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.InputFiles;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.ZipContents;

/** Sorts files into a spec by what they hold. They replace the spec's files of the same role, and keep what still fits. */
final class LooseFiles {
    private final List<Path> pwads = new ArrayList<>();
    private final List<Path> patches = new ArrayList<>();
    private @Nullable String scenario;
    private @Nullable String iwad;
    private @Nullable String demo;

    private LooseFiles() {}

    static WorldSpec sortInto(WorldSpec spec, List<Path> files, IwadFinder finder) {
        var sorted = new LooseFiles();
        files.forEach(file -> sorted.add(finder.locate(file)));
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
            result = result.withIwad(sorted.iwad != null ? sorted.iwad : sorted.iwadFor(spec.iwad(), finder));
        } else if (sorted.demo != null) {
            result = spec.withScenario(null).withParameters(Map.of()).withWarp(null);
        }
        result = sorted.demo == null
                ? result
                : result.withDemo(sorted.demo).withSkill(0).withFlags(Set.of());
        return sorted.patches.isEmpty() ? result : result.withPatches(sorted.patches);
    }

    private void add(Path file) {
        FileKind kind = FileContents.kindOf(file);
        switch (kind) {
            case IWAD -> {
                if (WadMaps.namesIn(Wad.read(ByteSource.of(file))).isEmpty()) {
                    pwads.add(file);
                } else {
                    iwad = file.toString();
                }
            }
            case PWAD -> pwads.add(file);
            case DEMO -> demo = file.toString();
            case PATCH, TEXT -> addText(file, kind);
            case ZIP -> addZip(file);
            default ->
                throw new BadInputException(
                        file + ": this is not a WAD, demo, patch or scenario: " + kind.description() + ".");
        }
    }

    /** A scenario may hold a patch, so its first line is looked for before a patch's signs are believed. */
    private void addText(Path file, FileKind kind) {
        boolean isScenario = FileContents.hasExtension(file, Scenario.FILE_EXTENSION)
                || InputFiles.eightBitText(InputFiles.head(file, FileKind.HEAD_BYTES))
                        .lines()
                        .anyMatch(line -> line.matches("(?i)\\s*scenario\\s+\\d+\\s*(#.*)?"));
        if (isScenario) {
            scenario = file.toString();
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
            demo = zip.toString();
        }
        if (kinds.contains(FileKind.IWAD) && !kinds.contains(FileKind.PWAD)) {
            iwad = zip.toString();
        } else if (kinds.contains(FileKind.PWAD)
                || (!kinds.contains(FileKind.PATCH) && !kinds.contains(FileKind.DEMO))) {
            pwads.add(zip);
        } else if (kinds.contains(FileKind.PATCH)) {
            patches.add(zip);
        }
    }

    /** The IWAD in use if it suits the new maps, or else an installed one that does. */
    private @Nullable String iwadFor(@Nullable String current, IwadFinder finder) {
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
