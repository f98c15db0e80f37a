package org.ticscope.app.cli;

import picocli.CommandLine.Command;

/** {@code ticscope render}. */
@Command(name = "render", description = "Draws the map as a PNG, SVG or GIF.")
final class RenderCommand extends Subcommand {
    @Override
    public Integer call() {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }
}
