package org.ticscope.sim.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchReader;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.read.WadMaps;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;
import org.ticscope.sim.wad.ZipContents;

/** Finds and reads the files of one spec, looking inside zips, and remembers where each came from. */
final class GameFiles {

    private final WorldSpec spec;
    private final IwadFinder finder;
    private final List<Notice> notices;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Wad> pwads = new ArrayList<>();
    private final List<ByteSource> lumpPatches = new ArrayList<>();
    /** Patches that lie beside the PWADs in a zip. */
    private final List<ByteSource> zippedPatches = new ArrayList<>();

    private final List<ByteSource> namedPatches = new ArrayList<>();

    private @Nullable Wad iwad;
    private WorldSpec resolved;

    GameFiles(WorldSpec spec, IwadFinder finder, List<Notice> notices) {
        this.spec = spec;
        this.resolved = spec;
        this.finder = finder;
        this.notices = notices;
    }

    /** The scenario's absolute path, or its name if it is built in. */
    String scenarioFile(String name) {
        Path path = InputFiles.path(name);
        return Files.isRegularFile(path) ? use(SourceFile.Role.SCENARIO, path).toString() : name;
    }

    void readPwads() {
        List<Path> paths = new ArrayList<>();
        for (Path named : spec.files()) {
            Path path = finder.locate(named);
            FileKind kind = FileContents.kindOf(path);
            if (kind == FileKind.ZIP) {
                List<ByteSource> wads = FileContents.itselfOrMembers(path, FileContents.WADS, "WAD");
                for (ByteSource wad : wads) {
                    addPwad(Wad.read(wad));
                }
                if (!spec.patches().contains(named)) {
                    zippedPatches.addAll(ZipContents.unpack(path, Set.of(FileKind.PATCH)));
                }
                if (wads.size() > 1) {
                    notices.add(Notice.info("Loaded in the order of their names: " + FileContents.namesOf(wads) + "."));
                }
            } else if (!FileContents.WADS.contains(kind) && FileContents.isNamedAsPatch(path)) {
                namedPatches.add(ByteSource.of(path));
            } else if (!FileContents.WADS.contains(kind) && FileContents.hasExtension(path, ".lmp")) {
                pwads.add(Wad.ofOneLump(String.valueOf(path.getFileName()), ByteSource.of(path)));
                if (kind == FileKind.DEMO && spec.demo() == null) {
                    notices.add(Notice.warning(
                            path + " is loaded as a lump and not played. To play it, give it after -playdemo."));
                }
            } else {
                addPwad(Wad.read(ByteSource.of(path)));
            }
            paths.add(use(SourceFile.Role.PWAD, path));
        }
        resolved = resolved.withFiles(paths);
    }

    private void addPwad(Wad wad) {
        if (wad.isIwad()) {
            Editions.refuseOtherGames(wad);
        }
        if (wad.isIwad()
                && iwad == null
                && spec.iwad() == null
                && !WadMaps.namesIn(wad).isEmpty()) {
            iwad = wad;
            return;
        }
        pwads.add(wad);
        lumpPatches.addAll(FileContents.patchesIn(wad));
        List<String> ignored = new ArrayList<>(List.of("UMAPINFO", "MAPINFO", "ZMAPINFO", "DECORATE", "ZSCRIPT"));
        ignored.removeIf(lump -> !wad.has(lump));
        if (!ignored.isEmpty()) {
            notices.add(Notice.info(wad.name() + ": lumps for later ports are ignored, as in Doom: "
                    + String.join(", ", ignored) + "."));
        }
    }

    /** Reads the IWAD that is named. With none named, one is found, unless PWADs have maps and nothing wants one. */
    void readIwad(boolean demoWantsDoom2, boolean wantsAnIwad) {
        String name = spec.iwad();
        if (iwad != null) {
            return;
        }
        List<String> ownMaps = Editions.mapsOfLast(pwads);
        if (name == null && !ownMaps.isEmpty() && !wantsAnIwad) {
            notices.add(Notice.warning(
                    "No IWAD is loaded, so there are no sprites, no texture heights and no maps but the PWAD's own. Add one, such as -iwad "
                            + (WadMaps.isDoom2Name(ownMaps.get(0)) ? "freedoom2.wad." : "freedoom1.wad.")));
            return;
        }
        boolean doom2 = wantsDoom2(ownMaps, demoWantsDoom2);
        Path path = name != null ? finder.require(name) : finder.requireAny(doom2);
        iwad = FileContents.kindOf(path) == FileKind.ZIP ? iwadIn(path, doom2) : Wad.read(ByteSource.of(path));
        Editions.refuseOtherGames(iwad);
        if (name == null) {
            notices.add(Notice.info("No IWAD was named, so " + path + " is used."));
        }
        resolved = resolved.withIwad(use(SourceFile.Role.IWAD, path).toString());
    }

    private boolean wantsDoom2(List<String> ownMaps, boolean demoWantsDoom2) {
        String warp = Objects.requireNonNullElse(spec.warp(), "").strip();
        if (!ownMaps.isEmpty()) {
            return WadMaps.isDoom2Name(ownMaps.get(0));
        }
        return spec.demo() != null ? demoWantsDoom2 : !warp.contains(" ") && !warp.regionMatches(true, 0, "E", 0, 1);
    }

    /** Freedoom's download holds both of its games. */
    private Wad iwadIn(Path zip, boolean doom2) {
        List<Wad> all = FileContents.itselfOrMembers(zip, Set.of(FileKind.IWAD), "IWAD").stream()
                .map(Wad::read)
                .toList();
        Wad chosen = all.stream()
                .filter(wad -> wad.has("MAP01") == doom2)
                .findFirst()
                .orElse(all.get(0));
        notices.add(Notice.info("The IWAD is " + chosen.name() + "."));
        return chosen;
    }

    void useDemo(Path file) {
        resolved = resolved.withDemo(use(SourceFile.Role.DEMO, file).toString());
    }

    /** Applies the IWAD's own patch, then those that came with the PWADs unless -deh leaves them out, then those of -deh. */
    PatchReader.Patched patch(Tables base, Set<WorldSpec.Flag> flags) {
        List<Path> paths = new ArrayList<>();
        for (Path named : spec.patches()) {
            Path path = finder.locate(named);
            namedPatches.addAll(FileContents.patchesIn(path));
            paths.add(use(SourceFile.Role.PATCH, path));
        }
        resolved = resolved.withPatches(paths);
        var stack = new PatchStack(base, notices);
        boolean withLumps = !flags.contains(WorldSpec.Flag.NO_DEH);
        if (withLumps && iwad != null) {
            FileContents.patchesIn(iwad).forEach(stack::applyIfPossible);
        }
        List<ByteSource> leftOut = new ArrayList<>();
        boolean lumpsApply = withLumps && (namedPatches.isEmpty() || flags.contains(WorldSpec.Flag.DEH_LUMP));
        lumpPatches.forEach(lumpsApply ? stack::applyIfPossible : leftOut::add);
        zippedPatches.forEach(withLumps && namedPatches.isEmpty() ? stack::applyIfPossible : leftOut::add);
        if (!leftOut.isEmpty()) {
            notices.add(Notice.info(
                    "Left out" + (withLumps ? ", since -deh is given: " : ": ") + FileContents.namesOf(leftOut) + "."));
        }
        namedPatches.forEach(stack::apply);
        return stack.finish();
    }

    @Nullable
    Wad iwad() {
        return iwad;
    }

    List<Wad> pwads() {
        return pwads;
    }

    WadStack wads() {
        List<Wad> all = new ArrayList<>(pwads);
        if (iwad != null) {
            all.add(0, iwad);
        }
        return new WadStack(all);
    }

    WorldSpec resolved() {
        return resolved;
    }

    List<SourceFile> sources() {
        return List.copyOf(sources);
    }

    /** The name of the file that says most about the game: its demo, else its last PWAD, else its IWAD. */
    String name() {
        List<Path> files = resolved.files();
        String main = resolved.demo() != null
                ? resolved.demo()
                : files.isEmpty()
                        ? resolved.iwad()
                        : files.get(files.size() - 1).toString();
        return String.valueOf(Path.of(String.valueOf(main)).getFileName());
    }

    private Path use(SourceFile.Role role, Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        sources.add(new SourceFile(role, absolute));
        return absolute;
    }
}
