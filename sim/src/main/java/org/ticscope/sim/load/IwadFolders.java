package org.ticscope.sim.load;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.InputFiles;

/** The folders in which IWADs are kept on Linux, macOS and Windows. Those of another system are simply not there. */
final class IwadFolders {
    private static final List<String> IN_HOME = List.of(
            ".doom",
            ".local/share/chocolate-doom",
            ".local/share/dsda-doom",
            ".dsda-doom",
            ".prboom-plus",
            ".local/share/woof",
            ".config/gzdoom",
            ".var/app/org.zdoom.GZDoom/.config/gzdoom",
            "Library/Application Support/gzdoom",
            "Library/Application Support/dsda-doom",
            "Library/Application Support/chocolate-doom");
    private static final List<String> STEAM_IN_HOME = List.of(
            ".steam/root",
            ".steam/steam",
            ".local/share/Steam",
            ".var/app/com.valvesoftware.Steam/.local/share/Steam",
            "Library/Application Support/Steam");
    private static final List<String> STORE_GAMES = List.of(
            "Ultimate Doom",
            "Doom 2",
            "Final Doom",
            "Master Levels of Doom",
            "DOOM",
            "DOOM II",
            "DOOM 2",
            "Final DOOM",
            "The Ultimate DOOM",
            "DOOM + DOOM II",
            "DOOM 3 BFG Edition",
            "DOOM 3 BFG");
    /** The original files come before the re-release's, whose maps differ. */
    private static final List<String> IN_STORE_GAME = List.of(
            "base",
            "base/doom2",
            "base/tnt",
            "base/plutonia",
            "base/wads",
            "dosdoom/base",
            "dosdoom/base/doom2",
            "dosdoom/base/tnt",
            "dosdoom/base/plutonia",
            "finaldoombase",
            "masterbase/doom2",
            "doom2",
            "Doom2",
            "TNT",
            "Plutonia",
            ".",
            "rerelease");

    private static final int LIBRARY_LIST_BYTES = 1 << 20;

    private final Function<String, @Nullable String> environment;
    private final File home;
    private final String systemRoot;

    /** The system root goes before every fixed folder, and is empty outside tests. */
    IwadFolders(Function<String, @Nullable String> environment, String home, String systemRoot) {
        this.environment = environment;
        this.home = new File(home);
        this.systemRoot = systemRoot;
    }

    /** The few folders that cost nothing to list. */
    List<File> usual() {
        List<File> folders = new ArrayList<>(List.of(new File(".")));
        folders.addAll(listedIn("DOOMWADDIR"));
        folders.addAll(listedIn("DOOMWADPATH"));
        List<File> data = listedIn("XDG_DATA_HOME");
        data.add(new File(home, ".local/share"));
        data.addAll(listedIn("XDG_DATA_DIRS"));
        for (String folder : List.of("/usr/local/share", "/usr/share", "/opt/homebrew/share")) {
            data.add(new File(systemRoot + folder));
        }
        folders.addAll(within(data, List.of("games/doom", "doom")));
        return folders;
    }

    List<File> all() {
        List<File> folders = usual();
        folders.addAll(within(List.of(home), IN_HOME));
        List<File> programs = listedIn("ProgramFiles(x86)");
        programs.addAll(listedIn("ProgramFiles"));
        List<File> steam = within(List.of(home), STEAM_IN_HOME);
        steam.addAll(within(programs, List.of("Steam")));
        for (File root : List.copyOf(steam)) {
            steam.addAll(otherSteamLibraries(root));
        }
        List<File> stores = within(steam, List.of("steamapps/common"));
        stores.addAll(within(List.of(home), List.of("GOG Games", "Games/Heroic")));
        stores.addAll(within(programs, List.of("GOG Galaxy/Games")));
        listedIn("SystemDrive").forEach(drive -> stores.add(new File(drive + "/GOG Games")));
        folders.addAll(within(within(stores, STORE_GAMES), IN_STORE_GAME));
        return folders;
    }

    /** Steam lists the libraries that it keeps on other drives. */
    private static List<File> otherSteamLibraries(File steam) {
        File list = new File(steam, "steamapps/libraryfolders.vdf");
        List<File> libraries = new ArrayList<>();
        if (list.isFile() && list.canRead()) {
            String text = InputFiles.text(InputFiles.head(list.toPath(), LIBRARY_LIST_BYTES));
            for (Matcher path = Pattern.compile("\"path\"\\s+\"([^\"]+)\"").matcher(text); path.find(); ) {
                libraries.add(new File(path.group(1).replace("\\\\", "\\")));
            }
        }
        return libraries;
    }

    /** The folders in a variable. An entry may name an IWAD itself, and then stands for its folder. */
    private List<File> listedIn(String variable) {
        List<File> folders = new ArrayList<>();
        for (String entry :
                Objects.requireNonNullElse(environment.apply(variable), "").split(File.pathSeparator, -1)) {
            File file = new File(entry);
            if (!entry.isEmpty()) {
                folders.add(file.isFile() ? new File(file.getAbsoluteFile().getParent() + File.separator) : file);
            }
        }
        return folders;
    }

    private static List<File> within(List<File> parents, List<String> children) {
        List<File> folders = new ArrayList<>();
        for (File parent : parents) {
            for (String child : children) {
                File folder = new File(parent, child);
                if (folder.isDirectory()) {
                    folders.add(folder);
                }
            }
        }
        return folders;
    }
}
