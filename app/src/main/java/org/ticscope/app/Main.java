package org.ticscope.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import org.ticscope.app.cli.Cli;

/** Starts the command line, which opens the window when it is given no command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // System.out hides write errors, and a trace must notice when its reader has gone.
        System.exit(Cli.run(args, new FileOutputStream(FileDescriptor.out), System.err));
    }
}
