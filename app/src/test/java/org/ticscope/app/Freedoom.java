package org.ticscope.app;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Optional;
import org.ticscope.sim.load.IwadFinder;
import org.ticscope.sim.load.WorldSpec;

/** Freedoom for tests. Without it a test is skipped, or fails if the property ticscope.noSkips is true. */
public final class Freedoom {
    private Freedoom() {}

    /** The path of freedoom1.wad, freedoom2.wad or freedm.wad. */
    public static Path iwad(String name) {
        Optional<Path> found = IwadFinder.onThisComputer().find(name);
        assumeTrue(found.isPresent() || Boolean.getBoolean("ticscope.noSkips"), name + " is not installed");
        return found.orElseThrow(() -> new AssertionError(name + " is not installed, and skipping is forbidden"));
    }

    /** Freedoom: Phase 2, which starts on MAP01. */
    public static WorldSpec phase2() {
        return WorldSpec.ofIwad(iwad("freedoom2.wad").toString());
    }
}
