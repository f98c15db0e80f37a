package org.ticscope.app.features.ghosts;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.export.PortAdvice;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.English;

/** The File menu's exports, and a finding's. */
record ExportActions(Workbench bench, Shell shell) {
    record Exported(List<Path> files, PortAdvice advice) {}

    void wad() {
        Game game = bench.game();
        choose("Export scenario as a WAD", ".wad").ifPresent(file -> {
            write(() -> Export.wad(game, file), () -> new PortAdvice(game, file, null));
            Export.leftOutOfWad(game).ifPresent(bench.notices()::warning);
        });
    }

    void demo() {
        Run run = bench.frame().run();
        int lastTic = GhostResults.lastTic(bench.frame());
        chooseDemo(run, lastTic, ".lmp", file -> Export.demo(run, lastTic, file));
    }

    void finding(Finding finding) {
        Run run = bench.frame().run();
        View view = bench.view();
        chooseDemo(
                run,
                Export.cutFor(run, finding),
                "-tic-" + finding.tic() + ".lmp",
                file -> Export.finding(run, finding, file, view));
    }

    private void chooseDemo(Run run, int lastTic, String suffix, Function<Path, List<Path>> writer) {
        Optional<String> obstacle = Export.obstacleToDemo(run, lastTic);
        if (obstacle.isPresent()) {
            bench.notices().problem("Cannot export a demo: " + obstacle.get() + ".");
            return;
        }
        choose("Export as a demo", suffix)
                .ifPresent(file -> write(() -> writer.apply(file), () -> new PortAdvice(run.game(), null, file)));
    }

    private void write(Supplier<List<Path>> writer, Supplier<PortAdvice> advice) {
        bench.startJob("Exporting", job -> new Exported(writer.get(), advice.get()), this::announce);
    }

    void announce(Exported done) {
        String names =
                English.listed(done.files().stream().map(Path::getFileName).toList(), "and");
        List<String> lines = done.advice().lines();
        String copied = lines.size() == 1 ? done.advice().forChocolateDoom() : String.join("\n", lines);
        var copy = new Command(
                "copy-port-arguments",
                "Copy",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied)));
        bench.notices().post(Notices.Level.INFO, "Wrote " + names + ". " + String.join("\n", lines), copy);
    }

    private Optional<Path> choose(String title, String suffix) {
        return new SaveChooser(bench, shell)
                .choose(title, SaveChooser.stemOf(bench.game().title()) + suffix);
    }
}
