package org.ticscope.sim.extension.mind.program;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/**
 * How a program's process is started, and what it may use. The limits are for one monster's turn.
 *
 * @param seconds how long it may go without a call. A whole turn may take six times as long
 * @param debugPort where it waits on loopback for a debugger, and is then never timed out; or 0
 * @param wrapper what confines it. Such a process never serves another program
 */
public record ProgramTerms(
        int calls,
        int printedLines,
        int seconds,
        int megabytes,
        int debugPort,
        @Nullable Wrapper wrapper) {
    public static final ProgramTerms USUAL = new ProgramTerms(100_000, 5_000, 10, 256, 0, null);

    /** Changes a child's command line, as to put it in a sandbox. The program itself arrives on standard input. */
    @FunctionalInterface
    public interface Wrapper {
        /** The files and folders are those that its Java or Python must be able to read. */
        List<String> wrap(List<String> command, List<Path> needed);
    }

    public ProgramTerms withLimits(int mostCalls, int mostLines, int mostSeconds, int mostMegabytes) {
        return new ProgramTerms(mostCalls, mostLines, mostSeconds, mostMegabytes, debugPort, wrapper);
    }

    public ProgramTerms debuggedAt(int port) {
        if (port < 1 || port > 65_535) {
            throw new BadInputException("A debugger's port is 1 to 65535, not " + port + ".");
        }
        return new ProgramTerms(calls, printedLines, seconds, megabytes, port, wrapper);
    }

    public ProgramTerms wrappedIn(Wrapper confinement) {
        return new ProgramTerms(calls, printedLines, seconds, megabytes, debugPort, confinement);
    }

    boolean isDebugged() {
        return debugPort != 0;
    }
}
