package org.ticscope.app.shell.workbench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.AtomicFile;

/** Asks where to write a file, starting in the folder that was last saved to. */
public record SaveChooser(Workbench bench, Shell shell) {
    private static final String FOLDER = "save.folder";

    /** A file name, with no ending, from a title: "run.lmp · MAP01" gives "run-map01". */
    public static String stemOf(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("\\.(lmp|wad|zip|scenario)\\b", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }

    /** The file, which has the suggested name's ending. Empty if the user cancels, or is told why it cannot be used. */
    public Optional<Path> choose(String title, String suggestedName) {
        String ending = suggestedName.substring(suggestedName.lastIndexOf('.'));
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(ending + " files", "*" + ending));
        chooser.setInitialFileName(suggestedName);
        chooser.setInitialDirectory(lastFolder());
        File chosen = shell.showDialog(chooser::showSaveDialog);
        if (chosen == null) {
            return Optional.empty();
        }
        bench.settings().put(FOLDER, Objects.requireNonNullElse(chosen.getParent(), "."));
        if (chosen.getName().toLowerCase(Locale.ROOT).endsWith(ending)) {
            return Optional.of(chosen.toPath());
        }
        // The chooser has not asked about replacing a file whose name gains its ending only here.
        Path named = Path.of(chosen + ending);
        if (Files.exists(named)) {
            bench.notices()
                    .problem(named.getFileName()
                            + " exists, and nothing was saved. Choose it by its whole name to replace it.");
            return Optional.empty();
        }
        return Optional.of(named);
    }

    /** A new folder of a name, or with a number after it, inside one that the user chooses. It is not yet made. */
    public Optional<Path> chooseNewFolder(String title, String name) {
        var chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        return Optional.ofNullable(shell.showDialog(chooser::showDialog)).map(parent -> {
            bench.settings().put(FOLDER, parent.toString());
            Path folder = parent.toPath().resolve(name);
            for (int copy = 2; Files.exists(folder); copy++) {
                folder = parent.toPath().resolve(name + "-" + copy);
            }
            return folder;
        });
    }

    private @Nullable File lastFolder() {
        var folder = new File(bench.settings().get(FOLDER, bench.settings().get("open.folder", ".")));
        return folder.isDirectory() ? folder : null;
    }

    /** Asks where to save, and writes the file there in the background. */
    public void save(String suggestedName, Function<Path, byte[]> content) {
        choose("Save " + suggestedName, suggestedName)
                .ifPresent(file -> bench.startJob(
                        "Saving " + file.getFileName(),
                        job -> {
                            AtomicFile.write(file, content.apply(file));
                            return file;
                        },
                        saved -> bench.notices().info("Saved " + saved + ".")));
    }
}
