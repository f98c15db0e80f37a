package org.ticscope.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.ticscope.app.cli.Cli;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.Angle;

/** Starts the command line, which opens the window when it is given no command. */
public final class Main {
    /** Sound floods a map by recursion, one call deep for each sector in the worst case. */
    private static final long STACK_BYTES = 256L << 20;

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        // Picocli would load the classes of dates and databases at every start, for options that Ticscope does not
        // have.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        int[] status = {Cli.INTERNAL_ERROR};
        // System.out hides write errors, and a trace must notice when its reader has gone.
        var command = new Thread(
                null,
                () -> status[0] = Cli.run(args, new FileOutputStream(FileDescriptor.out), System.err),
                "command",
                STACK_BYTES);
        command.start();
        readTables();
        command.join();
        System.exit(status[0]);
    }

    /** Nearly every command needs Doom's tables, so they are read on this core while the other parses the arguments. */
    private static void readTables() {
        Tables.STOCK.stateCount();
        Angle.sin(0);
    }
}
