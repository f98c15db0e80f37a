package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope ailist}. */
@Command(name = "ailist", description = "Assembles, disassembles and checks AI lists.")
final class AiListCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
