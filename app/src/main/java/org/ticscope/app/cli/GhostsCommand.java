package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope ghosts}. */
@Command(name = "ghosts", description = "Finds and explains ghosts in a run, or where a map risks them.")
final class GhostsCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
