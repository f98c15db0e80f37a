package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.lessons.marking.Bubblewrap;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.sim.input.BadInputException;
import picocli.CommandLine.Option;

/** Whether students' programs run when they are marked, and how. */
final class RunCodeOptions {
    @Option(names = "--run-code", description = "Run students' programs, each confined by bubblewrap.")
    boolean runs;

    @Option(
            names = "--unconfined",
            description = "Run them with no sandbox, able to do whatever you can. Only for a container.")
    boolean unconfined;

    @Option(names = "--as-nobody", description = "As root, with --unconfined: run them as the user 'nobody'.")
    boolean asNobody;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "For all the checks of one program. The default is ${DEFAULT-VALUE}.")
    int seconds = ProgramMarking.USUAL_SECONDS;

    /** A confined program cannot see these places, wherever they are. */
    ProgramMarking marking(List<Path> secret) {
        if ((unconfined && !runs) || (asNobody && !unconfined)) {
            throw new BadInputException(
                    asNobody && !unconfined
                            ? "--as-nobody goes with --unconfined."
                            : "--unconfined goes with --run-code.");
        }
        if (seconds < 1) {
            throw new BadInputException("--time-limit is 1 or more, not " + seconds + ".");
        }
        if (!runs) {
            return ProgramMarking.REFUSED;
        }
        List<String> prefix = asNobody
                ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs")
                : List.of();
        return ProgramMarking.within(
                unconfined
                        ? (command, needed) ->
                                Stream.concat(prefix.stream(), command.stream()).toList()
                        : Bubblewrap.hiding(secret),
                seconds);
    }
}
