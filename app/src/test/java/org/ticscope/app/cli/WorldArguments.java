package org.ticscope.app.cli;

import java.util.List;
import org.ticscope.sim.load.WorldSpec;
import picocli.CommandLine;

/** Reads the command line's WORLD for tools outside this package. */
public final class WorldArguments {
    private WorldArguments() {}

    public static WorldSpec parse(List<String> words) {
        var command = new WindowCommand();
        new CommandLine(command).parseArgs(words.toArray(String[]::new));
        return command.world.spec();
    }
}
