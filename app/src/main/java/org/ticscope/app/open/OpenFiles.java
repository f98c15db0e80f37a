package org.ticscope.app.open;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ticscope.app.workbench.Opened;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

/** Opens what the user names, and keeps it up to date. */
public final class OpenFiles {
    private final Workbench bench;
    private final Shell shell;

    public OpenFiles(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
    }

    /** Sorts files by what they hold, keeping those that are open and still fit. */
    public void open(List<Path> files) {
        for (Path file : files) {
            Optional<Consumer<Path>> opener = shell.openerOf(file);
            if (opener.isPresent()) {
                opener.get().accept(file);
                return;
            }
            if (InvestigationFile.isNamedLikeOne(file)) {
                bench.open(
                        "Opening " + file.getFileName(),
                        job -> {
                            var saved = InvestigationFile.open(file);
                            return new Opened(saved.resume(), saved.view());
                        },
                        () -> {});
                return;
            }
        }
        WorldSpec present = bench.game().spec();
        bench.open("Opening", job -> Opened.of(GameLoader.open(present.plus(files))), bench::play);
    }
}
