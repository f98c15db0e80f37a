package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope export}. */
@Command(name = "export", description = "Writes a scenario as a PWAD, and a run as a demo.")
final class ExportCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
