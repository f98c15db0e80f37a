package org.ticscope.sim.load;

import java.nio.file.Path;
import java.util.List;

/** Sorts files into a spec by what they hold. */
final class LooseFiles {
    private LooseFiles() {}

    static WorldSpec sortInto(WorldSpec spec, List<Path> files) {
        return spec.withFiles(files);
    }
}
