package org.ticscope.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.compare.Parting;
import org.ticscope.sim.debug.compare.RunComparison;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.input.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code ticscope compare}. */
@Command(name = "compare", description = "Plays two worlds in step, and says where and why they part.")
final class CompareCommand extends Subcommand {
    @Option(
            names = "--versus",
            paramLabel = "WORLD",
            parameterConsumer = AllTheRest.class,
            description = "The second world, named in full: it takes nothing from the first.")
    List<String> versus = new ArrayList<>();

    @Mixin
    Half first = new Half();

    /** One world, with the options that may stand on either side of {@code --versus}. */
    @Command
    static final class Half {
        @Option(names = "--json", description = "Print one JSON object instead.")
        boolean json;

        @Option(
                names = "--tics",
                paramLabel = "N",
                description = "Stop after this tic. With no commands in either world, the default is a minute.")
        @Nullable
        Integer tics;

        @Mixin
        WorldOptions world = new WorldOptions();
    }

    /** Keeps the second world's flags from being read as the first's. */
    static final class AllTheRest implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            List<String> words = new ArrayList<>();
            while (!args.isEmpty()) {
                words.add(args.pop());
            }
            option.setValue(words);
        }
    }

    @Override
    public Integer call() throws IOException {
        if (!Collections.disjoint(versus, Cli.HELP_FLAGS)) {
            commandLine().usage(out());
            return Cli.OK;
        }
        var second = new Half();
        Cli.withOurSyntax(new CommandLine(second))
                .setCommandName(commandLine().getCommandName())
                .setErr(err())
                .parseArgs(versus.toArray(String[]::new));
        if (second.world.isEmpty()) {
            throw new BadInputException(
                    "Name the second world after --versus, as in: compare old.wad run.lmp --versus new.wad run.lmp");
        }
        Run one = first.world.open();
        Run other = second.world.open();
        Integer tics = second.tics != null ? second.tics : first.tics;
        if (tics == null && RunLength.of(one, first.world, null) == 0 && RunLength.of(other, second.world, null) == 0) {
            err().println("note: there is no demo or script to play, so the player stands still for a minute.");
            tics = RunComparison.IDLE_TICS;
        }
        RunComparison comparison = RunComparison.of(
                one,
                RunLength.of(one, first.world, tics),
                other,
                RunLength.of(other, second.world, tics),
                Progress.NONE);
        out().println(first.json || second.json ? jsonOf(comparison) : Cli.printable(comparison.text()));
        return comparison.partings().isEmpty() ? Cli.OK : Cli.CHECK_FAILED;
    }

    private static String jsonOf(RunComparison comparison) throws IOException {
        Optional<Parting> traces = comparison.parting(Parting.Way.TRACE);
        var text = new StringWriter();
        try (var writer = new JsonFactory().createGenerator(text)) {
            writer.writeStartObject();
            writer.writeObjectField("tic", traces.map(Parting::tic).orElse(null));
            writer.writeObjectField(
                    "playerTic",
                    comparison.parting(Parting.Way.PATH).map(Parting::tic).orElse(null));
            writer.writeStringField("map", traces.map(Parting::map).orElse(null));
            writer.writeStringField("text", comparison.text());
            writer.writeEndObject();
        }
        return text.toString();
    }
}
