package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope lessons}. */
@Command(name = "lessons", description = "Lists, checks, marks and prints lessons.")
final class LessonsCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
