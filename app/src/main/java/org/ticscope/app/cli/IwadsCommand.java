package org.ticscope.app.cli;

import java.util.List;
import org.ticscope.sim.load.IwadFinder;
import picocli.CommandLine.Command;

/** {@code ticscope iwads}. */
@Command(name = "iwads", description = "Lists the IWADs that are installed on this computer.")
final class IwadsCommand extends Subcommand {
    @Override
    public Integer call() {
        List<IwadFinder.Installed> installed = IwadFinder.onThisComputer().installed();
        installed.forEach(iwad -> out().printf("%-24s %s%n", iwad.title(), iwad.path()));
        if (installed.isEmpty()) {
            err().println("No IWAD was found. Scenarios and lessons need none. " + IwadFinder.HOW_TO_GET_FREEDOOM);
        }
        return Cli.OK;
    }
}
