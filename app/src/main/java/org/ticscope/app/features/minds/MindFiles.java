package org.ticscope.app.features.minds;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.AtomicFile;

/** Opens and saves minds, and notices when another editor has saved one. */
record MindFiles(Workbench bench, Shell shell, MindDrafts drafts, MindRuns runs) {
    /** Only shows it. Giving it to a monster, or rerunning, is a step of its own. */
    void open(Path file) {
        open(file, draft -> {});
    }

    void choose(Consumer<MindDraft> then) {
        var chooser = new FileChooser();
        chooser.setTitle("Open a mind");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "Minds",
                        Plugins.parts(MindForm.class).stream()
                                .map(form -> "*" + form.ending())
                                .toList()));
        var folder = new File(bench.settings().get("open.folder", "."));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        File chosen = shell.showDialog(chooser::showOpenDialog);
        if (chosen != null) {
            bench.settings().put("open.folder", Objects.requireNonNullElse(chosen.getParent(), "."));
            open(chosen.toPath(), then);
        }
    }

    private void open(Path named, Consumer<MindDraft> then) {
        Path file = named.toAbsolutePath().normalize();
        bench.startJob("Opening", job -> MindSource.read(file), source -> {
            MindForm.of(source.name());
            MindDraft old = drafts.all().stream()
                    .filter(draft -> file.equals(draft.file()))
                    .findFirst()
                    .orElse(drafts.named(source.name()));
            Runnable take = () -> {
                MindDraft draft = old != null ? old : drafts.add(new MindDraft(source));
                if (source.name().equals(draft.name)) {
                    draft.found(source);
                }
                draft.savedAs(file, source.text());
                draft.text.set(source.text());
                draft.isStrangers = false;
                draft.isTheRuns = drafts.isRunning(draft);
                drafts.show(draft, 0);
                then.accept(draft);
            };
            if (old == null || !old.isUnsaved() || old.source().lines().equals(source.lines())) {
                take.run();
            } else {
                askWhich(
                        old,
                        "The editor has unsaved changes to " + old.name + ", and " + file + " differs from them.",
                        take);
            }
        });
    }

    /** An example, or a starter. One of that name that is open already is shown as it stands. */
    void begin(MindSource source, Consumer<MindDraft> then) {
        MindDraft draft =
                Objects.requireNonNullElseGet(drafts.named(source.name()), () -> drafts.add(new MindDraft(source)));
        drafts.show(draft, 0);
        then.accept(draft);
    }

    void beginFolder(Starter starter, Consumer<MindDraft> then) {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Choose an empty folder for the program and its libraries");
        File folder = shell.showDialog(chooser::showDialog);
        if (folder != null) {
            bench.startJob(
                    "Writing " + starter.fileName, job -> starter.writeTo(folder.toPath()), file -> open(file, then));
        }
    }

    /** Writes its file if it has one, and reruns if the run has it. With neither, it asks for a file. */
    void saveAndRerun(MindDraft draft) {
        Path file = draft.file();
        boolean inRun = drafts.running(draft.name) != null;
        if (file != null && draft.isUnsaved()) {
            write(draft, file);
        } else if (file == null && !inRun) {
            saveAs(draft);
        }
        if (inRun) {
            runs.rerun(draft);
        }
    }

    void saveAs(MindDraft draft) {
        new SaveChooser(bench, shell)
                .choose("Save " + draft.name, draft.name)
                .ifPresent(file -> write(draft, file.toAbsolutePath().normalize()));
    }

    private void write(MindDraft draft, Path file) {
        try {
            AtomicFile.write(file, draft.text.get().getBytes(StandardCharsets.UTF_8));
            draft.savedAs(file, draft.text.get());
            drafts.changed();
        } catch (BadInputException e) {
            bench.notices().failure(e);
        }
    }

    /** A mind that the run has stays in the editor, as the run has it. */
    void close(MindDraft draft) {
        Runnable close = () -> {
            MindSource running = drafts.running(draft.name);
            drafts.close(draft);
            if (running != null) {
                MindDraft again = drafts.add(new MindDraft(running));
                again.isTheRuns = true;
                again.isStrangers = Consent.isWanting(running);
            }
        };
        if (draft.isUnsaved()) {
            ChoiceSheet.ask(
                    shell,
                    "Discard your changes?",
                    draft.name + " has changes that are in no file.",
                    ChoiceSheet.CANCEL,
                    new Command("mind-discard", "Discard them", close));
        } else {
            close.run();
        }
    }

    void lookForChanges() {
        for (MindDraft draft : drafts.all()) {
            Path file = draft.file();
            if (file != null && shell.sheetProperty().get() == null && draft.fileHasChanged()) {
                bench.startJob(
                        "Reading " + draft.name,
                        job -> MindSource.read(file).text(),
                        text -> changedOnDisk(draft, file, text));
            }
        }
    }

    private void changedOnDisk(MindDraft draft, Path file, String text) {
        if (text.lines().toList().equals(draft.saved().lines().toList())) {
            // A file that it uses may be what has changed.
            drafts.check(draft, source -> {
                if (!draft.isUnsaved()) {
                    rerunIfStale(draft);
                }
            });
            return;
        }
        boolean clashes = draft.isUnsaved() && !text.equals(draft.source().text());
        draft.savedAs(file, text);
        Runnable take = () -> {
            draft.text.set(text);
            rerunIfStale(draft);
        };
        if (clashes) {
            askWhich(draft, file + " has changed on disk, and the editor has unsaved changes of its own.", take);
        } else {
            take.run();
        }
        drafts.changed();
    }

    private void rerunIfStale(MindDraft draft) {
        if (draft.isTheRuns && drafts.running(draft.name) != null && !drafts.isRunning(draft)) {
            runs.rerun(draft);
        }
    }

    private void askWhich(MindDraft draft, String why, Runnable take) {
        ChoiceSheet.ask(
                shell,
                "Which " + draft.name + "?",
                why,
                new Command("mind-keep-mine", "Keep the editor's", () -> drafts.show(draft, 0)),
                new Command("mind-take-file", "Take the file's", take));
    }
}
