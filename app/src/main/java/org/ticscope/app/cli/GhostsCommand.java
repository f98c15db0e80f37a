package org.ticscope.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.features.ghosts.AuditPage;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope ghosts}. */
@Command(name = "ghosts", description = "Finds and explains ghosts in a run, or with no demo, where a map risks them.")
final class GhostsCommand extends Subcommand {
    @Option(names = "--json", description = "Print one JSON object instead.")
    boolean json;

    @Option(names = "--tics", paramLabel = "N", description = "Stop after this tic.")
    private @Nullable Integer tics;

    @Option(names = "--audit", description = "Audit the map even though there is a demo or script.")
    boolean audit;

    @Option(names = "--all-maps", description = "Audit every map of the PWADs, or else of the IWAD.")
    boolean allMaps;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Write each risk of an audit there, as an investigation that shows it.")
    private @Nullable String saveFolder;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Audit, and write the report as one HTML page with pictures.")
    private @Nullable String pageName;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() throws IOException {
        Run run = open(world);
        int lastTic = RunLength.of(run, world, tics);
        var report = new GhostsReport(out());
        if (audit
                || allMaps
                || pageName != null
                || (lastTic == 0 && tics == null && run.game().spec().demo() == null)) {
            Path folder = saveFolder == null ? null : outputs.claimFolder(InputFiles.path(saveFolder));
            Path page = claim(pageName);
            List<Audit> audits = audits(run.game());
            if (page != null) {
                AtomicFile.write(page, drawn(() -> AuditPage.of(audits, Progress.NONE)));
                err().println("Wrote " + page);
            }
            if (folder != null) {
                save(audits, folder);
            }
            if (json) {
                report.json(audits);
            } else {
                report.text(audits);
            }
        } else if (saveFolder != null) {
            throw new BadInputException(
                    "--save is for an audit. To keep a finding of this run, use: export --finding N --demo FILE.");
        } else {
            Findings findings = Findings.in(run, lastTic, Progress.NONE);
            if (json) {
                report.json(findings);
            } else {
                report.text(findings);
            }
        }
        return Cli.OK;
    }

    private List<Audit> audits(Game game) {
        List<String> maps = allMaps
                ? Audit.ownMaps(game)
                : List.of(game.content()
                        .mapName(game.options().episode(), game.options().map()));
        List<Audit> audits = new ArrayList<>();
        for (String map : maps) {
            if (maps.size() > 1) {
                err().println("Auditing " + map + ", " + (audits.size() + 1) + " of " + maps.size());
            }
            audits.add(Audit.of(Audit.gameAt(game, map), Progress.NONE));
        }
        return audits;
    }

    private void save(List<Audit> audits, Path folder) {
        Map<Path, Supplier<Investigation>> files = new LinkedHashMap<>();
        for (Audit done : audits) {
            for (int i = 0; i < done.risks().size(); i++) {
                var risk = done.risks().get(i);
                files.put(
                        outputs.claim(folder.resolve(done.map() + "-" + (i + 1) + InvestigationFile.EXTENSION)),
                        () -> done.investigate(risk, View.DEFAULT));
            }
        }
        files.forEach((file, investigation) -> {
            InvestigationFile.save(investigation.get(), file);
            err().println("Wrote " + file);
        });
    }
}
