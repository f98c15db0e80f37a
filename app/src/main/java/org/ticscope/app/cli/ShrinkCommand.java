package org.ticscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.shrink.Reproduction;
import org.ticscope.sim.shrink.Shrinker;
import org.ticscope.sim.shrink.Shrunk;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope shrink}. */
@Command(
        name = "shrink",
        description = "Turns a ghost, an overflow or an audit's risk into a small map and a short demo.")
final class ShrinkCommand extends Subcommand {
    @Option(
            names = "--finding",
            paramLabel = "N",
            required = true,
            description = "The finding or risk, as ghosts numbers them.")
    private int number;

    @Option(names = "--audit", description = "Take a risk of the map's audit, even though there is a demo or script.")
    private boolean audit;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for repro.wad, repro.lmp, repro.ticscope and any repro.deh.")
    private String folderName = "";

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() {
        Run run = open(world);
        Path folder = outputs.claimFolder(InputFiles.path(folderName));
        List<Path> possible =
                Shrunk.FILES.stream().map(folder::resolve).map(outputs::claim).toList();
        int lastTic = RunLength.of(run, world, null);
        Shrunk shrunk = audit || (lastTic == 0 && run.game().spec().demo() == null)
                ? shrinkRisk(run.game())
                : Shrinker.shrink(run, Findings.in(run, lastTic, Progress.NONE).numbered(number), Progress.NONE);
        List<Path> written = shrunk.write(folder);
        out().println(shrunk.verdict());
        out().println("Kept:");
        shrunk.kept().forEach(line -> out().println("  " + Cli.printable(line)));
        written.forEach(file -> out().println("Wrote " + file));
        possible.stream()
                .filter(file -> Files.exists(file) && !written.contains(file))
                .forEach(file -> err().println("warning: " + file + " was there before, and is no part of this."));
        if (shrunk instanceof Reproduction reproduction) {
            reproduction.advice(folder).lines().forEach(line -> out().println(Cli.printable(line)));
            return Cli.OK;
        }
        return Cli.CHECK_FAILED;
    }

    private Shrunk shrinkRisk(Game game) {
        String map =
                game.content().mapName(game.options().episode(), game.options().map());
        Audit done = Audit.of(Audit.gameAt(game, map), Progress.NONE);

        return Shrinker.shrink(done, done.risk(number), Progress.NONE);
    }
}
