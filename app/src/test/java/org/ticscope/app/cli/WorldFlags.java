package org.ticscope.app.cli;

import org.ticscope.sim.load.Game;
import picocli.CommandLine;

/** Opens a WORLD for a benchmark, just as the command line does. */
public final class WorldFlags {
    @CommandLine.Mixin
    WorldOptions world = new WorldOptions();

    private WorldFlags() {}

    public static Game open(String... args) {
        var flags = new WorldFlags();
        new CommandLine(flags).parseArgs(args);
        return flags.world.open().game();
    }
}
