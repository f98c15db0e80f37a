package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.render.ResultsChart;
import org.ticscope.sim.debug.experiment.Contest;
import org.ticscope.sim.debug.experiment.Entrant;
import org.ticscope.sim.debug.experiment.Experiment;
import org.ticscope.sim.debug.experiment.Measure;
import org.ticscope.sim.debug.experiment.Results;
import org.ticscope.sim.debug.experiment.Standing;
import org.ticscope.sim.debug.experiment.Trial;
import org.ticscope.sim.debug.experiment.Variation;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.ExpressionException;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope experiment}. */
@Command(
        name = "experiment",
        description =
                "Runs a scene from all 256 random positions, over a range of one field or with several minds, and measures what happens.")
final class ExperimentCommand extends Subcommand {
    @Option(
            names = "--vary",
            paramLabel = "WHAT=FROM..TO[:STEP]",
            description =
                    "Instead of luck, vary a type's field (imp.speed=4..16), a mobj's (7.health=10..200:10) or a scenario's parameter. Or compare minds: [WHO.]mind=doom,a.mind,B.java.")
    private @Nullable String vary;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many runs each mind has, up to 256. The default is 32.")
    private @Nullable Integer seeds;

    @Option(
            names = "--tics",
            paramLabel = "N",
            description = "How long each run lasts. The default is 700, or 20 seconds.")
    int tics = 20 * World.TICS_PER_SECOND;

    @Option(
            names = "--from",
            paramLabel = "TIC",
            description = "Where the runs part. The default is the start, or where an investigation was saved.")
    private @Nullable Integer from;

    @Option(names = "--mobj", paramLabel = "ID", description = "Measure one monster rather than all.")
    int watched;

    @Option(
            names = "--measure",
            paramLabel = "EXPRESSION",
            description =
                    "Also measure this at the end of each run, such as \"count(attacked) as attacks\". It may be repeated.")
    List<String> measures = new ArrayList<>();

    @Option(names = "--csv", paramLabel = "FILE", description = "Write one row for each run.")
    private @Nullable Path csv;

    @Option(names = "--chart", paramLabel = "FILE", description = "Draw the results as a PNG or an SVG.")
    private @Nullable Path chart;

    @Option(
            names = "--save-run",
            paramLabel = "VALUE=FILE",
            description = "Save the run with this value, or MIND:SEED, as a .ticscope file.")
    Map<String, Path> savedRuns = new LinkedHashMap<>();

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() {
        Variation variation = variation();
        savedRuns.keySet().forEach(value -> indexOf(variation, value));
        if (chart != null) {
            ResultsChart.isSvg(chart);
        }
        Stream.concat(Stream.of(csv, chart).filter(Objects::nonNull), savedRuns.values().stream())
                .forEach(outputs::claim);
        Run run = open(world);
        var setting = new Setting(run.game());
        List<Measure> own =
                measures.stream().map(text -> measure(text, setting)).toList();
        Results results = new Experiment(run, from == null ? world.savedTic() : from, tics, variation, watched, own)
                .run(Progress.NONE);
        out().println(Cli.printable(results.title()));
        if (variation.contest() != null) {
            out().println("Means, with 95% intervals.");
        }
        results.experiment().measures().forEach(measure -> print(results, measure));
        List<Trial> stopped = results.trials().stream()
                .filter(trial -> !trial.note().isEmpty())
                .toList();
        if (!stopped.isEmpty()) {
            out().println(stopped.size() + " stopped early, such as at value "
                    + variation.nameOf(stopped.get(0).value()) + ": "
                    + Cli.printable(stopped.get(0).note()));
        }
        if (csv != null) {
            AtomicFile.write(csv, results.csv());
        }
        if (chart != null) {
            Path file = chart;
            AtomicFile.write(file, drawn(() -> ResultsChart.file(results, file)));
        }
        savedRuns.forEach((value, file) -> save(
                results.trials().get(indexOf(variation, value)).run(),
                results.experiment().firstTic(),
                file));
        stopped.stream()
                .map(Trial::note)
                .filter(MindForm::isBlamedIn)
                .findFirst()
                .ifPresent(fault -> {
                    throw new BadInputException(fault);
                });
        return Cli.OK;
    }

    private Variation variation() {
        Contest contest = vary == null
                ? null
                : Contest.parse(
                                vary,
                                watched == 0 ? "" : Integer.toString(watched),
                                Objects.requireNonNullElse(seeds, Contest.USUAL_SEEDS))
                        .orElse(null);
        if (contest != null) {
            contest.entrants().stream()
                    .filter(entrant -> !entrant.equals(Entrant.DOOM))
                    .forEach(entrant -> protectMind(InputFiles.path(entrant.name())));
            return contest.variation();
        }
        if (seeds != null) {
            throw new BadInputException("--seeds goes with --vary mind=A,B.");
        }
        return vary == null ? Variation.randomIndex() : Variation.parse(vary);
    }

    private void print(Results results, Measure measure) {
        List<Standing> standings = results.standings();
        if (standings.isEmpty()) {
            out().printf("  %-32s %s%n", Cli.printable(measure.title()), Cli.printable(results.summary(measure)));
            return;
        }
        out().println("  " + Cli.printable(measure.title()));
        Standing first = standings.get(0);
        for (Standing standing : standings) {
            String gain = standing.gainOver(first, measure)
                    .filter(any -> !standing.equals(first))
                    .map(estimate ->
                            "against " + first.mind() + ", " + (estimate.mean() > 0 ? "+" : "") + estimate.text())
                    .orElse("");
            out().printf(
                            "    %-30s %s%n",
                            Cli.printable(standing.title()),
                            Cli.printable(English.joined("; ", standing.summary(measure), gain)));
        }
    }

    private static Measure measure(String text, Setting setting) {
        try {
            return Measure.read(new Tokens(text), setting, setting.firstWorld());
        } catch (BadInputException mistake) {
            String place = mistake instanceof ExpressionException at ? ", column " + (at.start() + 1) : "";
            String shown = text.length() > 60 ? text.substring(0, 60) + "…" : text;
            throw new BadInputException("--measure \"" + shown + "\"" + place + ": " + mistake.getMessage(), mistake);
        }
    }

    private static int indexOf(Variation variation, String value) {
        return variation
                .indexOf(value)
                .orElseThrow(() -> new BadInputException("--save-run: no run has the value " + value + "."));
    }

    private static void save(Run run, int tic, Path file) {
        var session = new Session(run.game(), run.inputs());
        session.seek(tic);
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
    }
}
