package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.search.CommandPart;
import org.ticscope.sim.debug.search.InputSearch;
import org.ticscope.sim.debug.search.SearchGoal;
import org.ticscope.sim.debug.search.SearchSpace;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.ExpressionException;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope search}. */
@Command(
        name = "search",
        description = "Tries ranges of the player's commands for an outcome, and writes the demo that has it.")
final class SearchCommand extends Subcommand {
    private static final long REPORT_EVERY_NANOS = 5_000_000_000L;

    @Option(names = "--from", required = true, paramLabel = "TIC", description = "The last tic that stays as it is.")
    int from;

    @Option(names = "--depth", required = true, paramLabel = "N", description = "How many tics get other commands.")
    int depth;

    @Option(names = "--forward", paramLabel = "A:B", description = "Forward moves to try: 25 walks and 50 runs.")
    private @Nullable String forward;

    @Option(names = "--strafe", paramLabel = "A:B", description = "Sideways moves to try, positive to the right.")
    private @Nullable String strafe;

    @Option(
            names = "--turn",
            paramLabel = "A:B",
            description = "Turns to try, positive to the left, in the demo's units.")
    private @Nullable String turn;

    @Option(
            names = "--buttons",
            paramLabel = "LIST",
            description = "Buttons to try, such as none,fire,fire+use or 0,1,3.")
    private @Nullable String buttons;

    @Option(names = "--then", paramLabel = "N", description = "Play this many more tics before judging.")
    int then;

    @Option(
            names = "--until",
            paramLabel = "EXPRESSION",
            description = "Take the first sequence after which this holds.")
    private @Nullable String until;

    @Option(names = "--max", paramLabel = "EXPRESSION", description = "Take the sequence that makes this highest.")
    private @Nullable String max;

    @Option(names = "--min", paramLabel = "EXPRESSION", description = "Take the sequence that makes this lowest.")
    private @Nullable String min;

    @Option(
            names = "--demo",
            required = true,
            paramLabel = "OUT",
            description = "The .lmp to write. It keeps the rest of the demo.")
    String demo = "";

    @Mixin
    WorldOptions world = new WorldOptions();

    private long lastReport;

    @Override
    public Integer call() {
        List<String> goals = Stream.of(until, max, min).filter(Objects::nonNull).toList();
        if (goals.size() != 1) {
            throw new BadInputException("Say what to search for with one of --until, --max and --min.");
        }
        Path file = outputs.claim(InputFiles.path(demo));
        Run run = open(world);
        var space = new SearchSpace(run, from, depth, then, ranges());
        if (run.game().spec().demo() != null && from > run.lastCommandTic()) {
            throw new BadInputException(
                    "--from " + from + " is past the demo's end, at tic " + run.lastCommandTic() + ".");
        }
        Export.requireDemo(run, Math.max(space.lastTic(), run.lastCommandTic()), file);
        World start = run.worldAt(from);
        SearchGoal goal = goalIn(goals.get(0), run, start);
        out().println("Trying " + space.describe());

        var search = new InputSearch(run, start, space, goal);
        lastReport = System.nanoTime();
        Optional<InputSearch.Found> found = search.find(new ManyRuns(share -> report(search, share)));
        if (!search.haltedText().isEmpty()) {
            err().println("warning: " + search.haltedText());
        }
        if (found.isEmpty()) {
            out().println(Cli.printable(goal.verdict(null)) + " Nothing was written.");
            return Cli.CHECK_FAILED;
        }
        Run changed = search.runWith(found.get());
        Export.demo(changed, changed.lastCommandTic(), file);
        out().println(Cli.printable(goal.verdict(found.get())));
        space.linesOf(found.get().number()).forEach(out()::println);
        out().println("Wrote " + file);
        return Cli.OK;
    }

    private Map<CommandPart, String> ranges() {
        Map<CommandPart, String> ranges = new EnumMap<>(CommandPart.class);
        ranges.compute(CommandPart.FORWARD, (part, none) -> forward);
        ranges.compute(CommandPart.STRAFE, (part, none) -> strafe);
        ranges.compute(CommandPart.TURN, (part, none) -> turn);
        ranges.compute(CommandPart.BUTTONS, (part, none) -> buttons);
        return ranges;
    }

    private SearchGoal goalIn(String text, Run run, World start) {
        SearchGoal.Aim aim =
                until != null ? SearchGoal.Aim.UNTIL : max != null ? SearchGoal.Aim.MAX : SearchGoal.Aim.MIN;
        try {
            return SearchGoal.read(aim, new Tokens(text), new Setting(run.game()), start);
        } catch (BadInputException mistake) {
            String place = mistake instanceof ExpressionException at ? ", column " + (at.start() + 1) : "";
            throw new BadInputException("--" + English.words(aim) + place + ": " + mistake.getMessage(), mistake);
        }
    }

    private boolean report(InputSearch search, double share) {
        if (System.nanoTime() - lastReport > REPORT_EVERY_NANOS) {
            lastReport = System.nanoTime();
            err().println("note: " + (int) (100 * share) + "% tried"
                    + search.bestSoFar()
                            .map(best -> ", best so far " + best.figureText())
                            .orElse("") + ".");
        }
        return true;
    }
}
