package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope experiment}. */
@Command(name = "experiment", description = "Runs a scene many times and measures what happens.")
final class ExperimentCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
