package org.ticscope.app.features.lists;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.ailist.code.ListFiles;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;

/** Opens and saves the editor's text, and asks before it would be lost. */
final class ListFileActions {
    private final Workbench bench;
    private final Shell shell;
    private final ListsDraft draft;
    private @Nullable Path last;

    ListFileActions(Workbench bench, Shell shell, ListsDraft draft) {
        this.bench = bench;
        this.shell = shell;
        this.draft = draft;
    }

    void chooseAndOpen() {
        File file = shell.showDialog(chooser("Open AI lists")::showOpenDialog);
        if (file != null) {
            open(file.toPath());
        }
    }

    void open(Path file) {
        bench.startJob(
                "Opening",
                job -> ListFiles.read(file),
                text -> askAboutDraft(() -> {
                    last = file;
                    draft.text.set(text);
                    draft.markSaved();
                    bench.showPanel(ListsFeature.LISTS_PANEL);
                }));
    }

    void chooseAndSave(Runnable then) {
        File file = shell.showDialog(chooser("Save AI lists")::showSaveDialog);
        if (file != null) {
            save(file.toPath(), then);
        }
    }

    void save(Path file, Runnable then) {
        try {
            AtomicFile.write(file, draft.text.get().getBytes(StandardCharsets.UTF_8));
        } catch (BadInputException e) {
            bench.notices().failure(e);
            return;
        }
        last = file;
        draft.markSaved();
        bench.notices().info("Saved " + file.getFileName() + ".");
        then.run();
    }

    private FileChooser chooser(String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("AI lists", "*" + ListFiles.EXTENSION),
                        new FileChooser.ExtensionFilter("All files", "*"));
        chooser.setInitialFileName(last == null ? "lists" + ListFiles.EXTENSION : String.valueOf(last.getFileName()));
        Path folder = last == null ? null : last.toAbsolutePath().getParent();
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }

    void askAboutDraft(Runnable proceed) {
        if (!draft.wouldBeLost()) {
            proceed.run();
            return;
        }
        Runnable close = () -> {
            shell.closeSheet();
            proceed.run();
        };
        var buttons = new HBox(
                8,
                Widgets.spacer(),
                Widgets.button("lists-discard", "Discard it", close),
                Widgets.button("Cancel", shell::closeSheet),
                Widgets.styled(Widgets.button("Save…", () -> chooseAndSave(close)), "accent"));
        shell.showSheet(
                "Keep your AI lists?",
                new VBox(
                        12,
                        Widgets.paragraph("The editor holds text that has been neither applied nor saved."),
                        buttons));
    }
}
