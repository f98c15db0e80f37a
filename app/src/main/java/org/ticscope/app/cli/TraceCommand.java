package org.ticscope.app.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.trace.TraceWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope trace}. */
@Command(name = "trace", description = "Prints every change to every mobj, sector and player, tic by tic.")
final class TraceCommand extends Subcommand {
    @Option(
            names = "--tics",
            paramLabel = "N",
            description = "Stop after this tic. With no demo, the player stands still until then.")
    private @Nullable Integer tics;

    @Mixin
    WorldOptions world = new WorldOptions();

    private final StandardOutput bytesOut;

    TraceCommand(StandardOutput bytesOut) {
        this.bytesOut = bytesOut;
    }

    @Override
    public Integer call() throws IOException {
        var playback = new Playback(world, tics);
        var trace = new TraceWriter(bytesOut);
        try {
            try {
                while (playback.hasMore()) {
                    playback.tick();
                    trace.write(playback.world);
                }
            } finally {
                trace.flush();
            }
        } catch (IOException e) {
            // There is no use in playing on. Whether it is an error is said in one place, for all commands.
            if (!bytesOut.hasFailed()) {
                throw e;
            }
        }
        playback.finish();
        return Cli.OK;
    }
}
