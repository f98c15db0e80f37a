package org.ticscope.sim.load;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** Looks for IWADs as ports do: here, in DOOMWADDIR and DOOMWADPATH, then where ports, Steam and GOG put them. */
public final class IwadFinder {
    /** What to tell someone who has no IWAD. */
    public static final String HOW_TO_GET_FREEDOOM =
            "Freedoom is free: install your system's freedoom package (on Debian and Ubuntu, sudo apt install freedoom), or download it from https://freedoom.github.io and open its zip or its WADs.";

    private static final List<String> DOOM_2_NAMES =
            List.of("doom2.wad", "freedoom2.wad", "plutonia.wad", "tnt.wad", "freedm.wad");
    private static final List<String> DOOM_NAMES = List.of("doom.wad", "doomu.wad", "freedoom1.wad", "doom1.wad");

    private final IwadFolders folders;

    /** An IWAD on this computer. */
    public record Installed(String title, Path path, boolean isDoom2) {}

    IwadFinder(IwadFolders folders) {
        this.folders = folders;
    }

    public static IwadFinder onThisComputer() {
        return new IwadFinder(new IwadFolders(System::getenv, System.getProperty("user.home"), ""));
    }

    /** Each IWAD with a well-known name, once. */
    public List<Installed> installed() {
        List<Installed> found = new ArrayList<>();
        List<File> all = folders.all();
        for (String name :
                Stream.concat(DOOM_2_NAMES.stream(), DOOM_NAMES.stream()).toList()) {
            findIn(all, name)
                    .ifPresent(path -> found.add(
                            new Installed(titleOf(name), path.toAbsolutePath(), DOOM_2_NAMES.contains(name))));
        }
        return found;
    }

    /** A file by its path or, when it is named without a folder, in any of the usual ones. Case and ".wad" do not matter. */
    public Optional<Path> find(String name) {
        Path path = InputFiles.path(name);
        if (Files.isRegularFile(path) || path.getParent() != null) {
            return Optional.of(path).filter(Files::exists);
        }
        String fileName = name.indexOf('.') < 0 ? name + ".wad" : name;
        Optional<Path> found = findIn(folders.usual(), fileName);
        return found.isPresent() ? found : findIn(folders.all(), fileName);
    }

    /** A file by its bare name, in this folder or else in any of the usual ones. */
    Optional<Path> findBare(String name, Path folder) {
        return findIn(List.of(folder.toFile()), name).or(() -> findIn(folders.all(), name));
    }

    /** Whether the IWAD of this name has maps like MAP01, if the name is well known. */
    static Optional<Boolean> isNameOfDoom2(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Optional.of(DOOM_2_NAMES.contains(lower)).filter(doom2 -> doom2 || DOOM_NAMES.contains(lower));
    }

    /** The best installed IWAD for maps named like MAP01, or like E1M1. */
    Optional<Path> findAny(boolean doom2) {
        return installed().stream()
                .filter(iwad -> iwad.isDoom2() == doom2)
                .map(Installed::path)
                .findFirst();
    }

    /** Where a file is, or else its name as given, for reading it to complain about. */
    Path locate(Path named) {
        return Files.exists(named) ? named : find(named.toString()).orElse(named);
    }

    Path require(String name) {
        Optional<Path> found = find(name);
        if (found.isEmpty()) {
            throw new BadInputException(name + ": there is no such IWAD"
                    + (Path.of(name).getParent() == null
                            ? " here, in DOOMWADDIR or DOOMWADPATH, or in the usual folders. "
                            : ". ")
                    + advice());
        }
        return found.get();
    }

    Path requireAny(boolean doom2) {
        return findAny(doom2)
                .orElseThrow(() -> new BadInputException("An IWAD for " + (doom2 ? "Doom II" : "Doom")
                        + " is needed: name one with -iwad. " + advice()));
    }

    private String advice() {
        List<Installed> installed = installed();
        return installed.isEmpty()
                ? HOW_TO_GET_FREEDOOM
                : "These are installed: "
                        + installed.stream()
                                .map(iwad -> String.valueOf(iwad.path().getFileName()))
                                .collect(Collectors.joining(", "))
                        + ".";
    }

    private static Optional<Path> findIn(List<File> folders, String name) {
        for (File folder : folders) {
            String match = new File(folder, name).isFile() ? name : null;
            String[] names = match == null ? folder.list() : null;
            for (int i = 0; match == null && names != null && i < names.length; i++) {
                match = names[i].equalsIgnoreCase(name) && new File(folder, names[i]).isFile() ? names[i] : null;
            }
            if (match != null) {
                return Optional.of(new File(folder, match).toPath().normalize());
            }
        }
        return Optional.empty();
    }

    private static String titleOf(String name) {
        return switch (name) {
            case "doom2.wad" -> "Doom II";
            case "freedoom2.wad" -> "Freedoom: Phase 2";
            case "plutonia.wad" -> "The Plutonia Experiment";
            case "tnt.wad" -> "TNT: Evilution";
            case "freedm.wad" -> "FreeDM";
            case "freedoom1.wad" -> "Freedoom: Phase 1";
            case "doom1.wad" -> "Doom (shareware)";
            default -> "Doom";
        };
    }
}
