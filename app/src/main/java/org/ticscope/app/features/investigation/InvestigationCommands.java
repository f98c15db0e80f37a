package org.ticscope.app.features.investigation;

import java.io.File;
import java.nio.file.Path;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.KeptElsewhere;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.save.SourceLookup;
import org.ticscope.sim.debug.view.View;

/** Save and Open, the search for missing sources, and the question before unsaved work is dropped. */
final class InvestigationCommands {
    private final Workbench bench;
    private final Shell shell;
    /** The work as it was last opened or saved, or null if it exists nowhere else. */
    private @Nullable Investigation kept;

    private @Nullable Path file;

    InvestigationCommands(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
        kept = present();
    }

    void install() {
        shell.addCommand(MenuPlace.FILE_SAVE, "save", "Save investigation", () -> save(file, () -> {}))
                .keys("Shortcut+S")
                .icon(Feather.SAVE)
                .help("Keeps your commands, edits, branches, breakpoints, bookmarks and view in one file.");
        shell.addCommand(MenuPlace.FILE_SAVE, "save-as", "Save investigation as…", () -> save(null, () -> {}))
                .keys("Shortcut+Shift+S");
        shell.addOpener(InvestigationFile.EXTENSION, path -> open(path, () -> file = path));
        bench.beforeLeaving(this::guard);
        bench.onOpened(() -> {
            kept = present();
            file = null;
        });
        new Autosave(bench, shell, this).install();
    }

    Investigation present() {
        return Investigation.of(bench.settledFrame(), bench.view());
    }

    boolean isUnsaved() {
        if (kept == null) {
            return true;
        }
        return shell.service(KeptElsewhere.class).keepsTheInputs()
                ? !present().notes().equals(kept.notes())
                : !present().hasSameWorkAs(kept);
    }

    void markUnsaved() {
        kept = null;
    }

    /** Opens a file, asking after any source that is not where it was, and calls back once it is shown. */
    void open(Path path, Runnable then) {
        bench.startJob(
                "Reading " + path.getFileName(), job -> InvestigationFile.read(path), read -> resolve(read, then));
    }

    private void resolve(InvestigationFile read, Runnable then) {
        if (read.problems().isEmpty()) {
            bench.open(
                    "Opening the investigation",
                    job -> {
                        Investigation work = read.open();
                        return new Opened(work.resume(job::proceed), work.view());
                    },
                    then);
            return;
        }
        SourceLookup problem = read.problems().get(0);
        String name = problem.source().fileName();
        var locate = new Command("locate-source", "Locate…", () -> locate(read, problem, then));
        if (problem.state() == SourceLookup.State.MISSING) {
            ChoiceSheet.ask(
                    shell,
                    name + " is missing",
                    problem.message() + " Show where it is now. Its checksum will tell whether it is the same file.",
                    locate,
                    ChoiceSheet.CANCEL);
        } else {
            var accept = new Command("accept-source", "Use it anyway", () -> {
                read.accept(problem);
                resolve(read, then);
            });
            ChoiceSheet.ask(
                    shell,
                    name + " is different",
                    problem.message() + " With this one the run may go another way, and will be marked as not exact.",
                    locate,
                    accept,
                    ChoiceSheet.CANCEL);
        }
    }

    private void locate(InvestigationFile read, SourceLookup problem, Runnable then) {
        var chooser = new FileChooser();
        chooser.setTitle("Locate " + problem.source().fileName());
        File chosen = shell.showDialog(chooser::showOpenDialog);
        bench.startJob(
                "Checking the file",
                job -> {
                    if (chosen != null) {
                        read.locate(problem, chosen.toPath());
                    }
                    return read;
                },
                checked -> resolve(checked, then));
    }

    private void save(@Nullable Path known, Runnable then) {
        Path path = known != null ? known : chooseFile();
        if (path == null) {
            return;
        }
        // Asked of the session's thread, so that an edit still on its way is not missed.
        View view = bench.view();
        bench.query(
                session -> Investigation.of(session.frame(), view),
                work -> bench.startJob(
                        "Saving",
                        job -> {
                            InvestigationFile.save(work, path);
                            return work;
                        },
                        saved -> {
                            if (saved.game().equals(bench.game())) {
                                kept = saved;
                                file = path;
                            }
                            bench.notices().info("Saved " + path.getFileName() + ".");
                            then.run();
                        }));
    }

    private @Nullable Path chooseFile() {
        return new SaveChooser(bench, shell)
                .choose("Save investigation", SaveChooser.stemOf(bench.game().title()) + InvestigationFile.EXTENSION)
                .orElse(null);
    }

    private void guard(Runnable proceed) {
        if (!isUnsaved()) {
            proceed.run();
            return;
        }
        bench.pause();
        ChoiceSheet.ask(
                shell,
                "Save this investigation first?",
                "Your work on " + bench.game().title() + " has not been saved: "
                        + present().summary() + ".",
                new Command("save-first", "Save", () -> save(file, proceed)),
                new Command("discard-work", "Don't save", proceed),
                ChoiceSheet.CANCEL);
    }
}
