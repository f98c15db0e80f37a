package org.ticscope.app.cli;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command shares. Its {@code call} returns an exit status, or throws a {@code BadInputException}. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec commandSpec;

    @Option(
            names = {"-h", "--help", "-help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Standard output. */
    final PrintWriter out() {
        return commandLine().getOut();
    }

    /** Standard error, for warnings and progress. */
    final PrintWriter err() {
        return commandLine().getErr();
    }

    final CommandLine commandLine() {
        return Objects.requireNonNull(commandSpec).commandLine();
    }
}
