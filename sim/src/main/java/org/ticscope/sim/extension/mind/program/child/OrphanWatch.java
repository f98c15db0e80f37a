package org.ticscope.sim.extension.mind.program.child;

import java.io.IOException;
import java.io.OutputStream;

/** A process that ends another when Ticscope ends. One that a debugger has suspended cannot notice that for itself. */
public final class OrphanWatch {
    private OrphanWatch() {}

    /** Takes the other's process id. Its input closes when Ticscope ends, however that comes about. */
    public static void main(String[] arguments) throws IOException {
        ProcessHandle watched = ProcessHandle.of(Long.parseLong(arguments[0])).orElse(null);
        if (watched != null) {
            System.in.transferTo(OutputStream.nullOutputStream());
            watched.destroyForcibly();
        }
    }
}
