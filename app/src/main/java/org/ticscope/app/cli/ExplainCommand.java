package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope explain}. */
@Command(name = "explain", description = "Prints one tic's decisions.")
final class ExplainCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
