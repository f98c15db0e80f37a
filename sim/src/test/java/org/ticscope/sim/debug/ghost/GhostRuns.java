package org.ticscope.sim.debug.ghost;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.fixes.Comparison;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

/** The runs that the ghost lab's tests look at. */
public final class GhostRuns {
    private GhostRuns() {}

    public static Path file(String name) {
        try {
            return Path.of(GhostRuns.class
                    .getResource("/org/ticscope/sim/play/" + name)
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static WorldSpec ghostsWad() {
        return Freedoom.phase2().withFiles(List.of(file("ghosts.wad")));
    }

    public static Run demo(String name, String... patches) {
        return new Run(
                GameLoader.open(ghostsWad()
                        .withDemo(file(name + ".lmp").toString())
                        .withPatches(Stream.of(patches).map(GhostRuns::file).toList())),
                Inputs.NONE);
    }

    public static Run of(Scenario scene) {
        return new Run(GameLoader.open(scene), Inputs.NONE);
    }

    public static Run builtIn(String name) {
        return of(Scenarios.builtIn(name));
    }

    public static Findings scan(Run run) {
        return Findings.in(run, run.lastCommandTic(), Progress.NONE);
    }

    public static Run fixed(Run run, Fix fix) {
        return new Comparison(run, fix, 0).twin();
    }
}
