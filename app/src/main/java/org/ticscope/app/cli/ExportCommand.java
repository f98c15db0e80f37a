package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.export.PortAdvice;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope export}. */
@Command(
        name = "export",
        description = "Writes a scenario as a PWAD, and an unedited run as a demo, for any Doom port.")
final class ExportCommand extends Subcommand {
    @Option(
            names = "--wad",
            paramLabel = "FILE",
            description = "The PWAD to write. Any patch goes in it, and beside it as a .deh.")
    private @Nullable String wad;

    @Option(names = "--demo", paramLabel = "FILE", description = "The .lmp to write.")
    private @Nullable String demo;

    @Option(names = "--tics", paramLabel = "N", description = "The demo's length. The default is the whole run.")
    private @Nullable Integer tics;

    @Option(
            names = "--finding",
            paramLabel = "N",
            description =
                    "Cut the demo just after this finding, as ghosts numbers them, and write a bookmarked investigation beside it.")
    private @Nullable Integer finding;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() {
        if (demo == null && (wad == null || finding != null)) {
            throw new BadInputException(
                    finding == null
                            ? "Say what to write: --wad FILE, --demo FILE or both."
                            : "--finding needs --demo FILE.");
        }
        Path wadFile = claim(wad);
        Path demoFile = claim(demo);
        Run run = open(world);
        if (wadFile != null) {
            Export.patchBeside(run.game(), wadFile).ifPresent(outputs::claim);
        }
        Finding found = finding == null
                ? null
                : Findings.in(run, RunLength.of(run, world, tics), Progress.NONE)
                        .numbered(finding);
        int lastTic = found == null ? RunLength.of(run, world, tics) : Export.cutFor(run, found);
        if (demoFile != null) {
            Export.requireDemo(run, lastTic, demoFile);
        }
        List<Path> written = new ArrayList<>();
        if (wadFile != null) {
            written.addAll(Export.wad(run.game(), wadFile));
            Export.leftOutOfWad(run.game()).ifPresent(warning -> err().println("warning: " + warning));
        }
        if (demoFile != null) {
            written.addAll(
                    found == null
                            ? Export.demo(run, lastTic, demoFile)
                            : Export.finding(run, found, demoFile, View.DEFAULT));
        }
        written.forEach(file -> out().println("Wrote " + file));
        new PortAdvice(run.game(), wadFile, demoFile).lines().forEach(line -> out().println(Cli.printable(line)));
        return Cli.OK;
    }
}
