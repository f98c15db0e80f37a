package org.ticscope.sim.shrink;

import java.nio.file.Path;
import java.util.List;
import org.ticscope.sim.debug.save.InvestigationFile;

/** What shrinking came to. Nothing is on disk until it is written. */
public sealed interface Shrunk permits Reproduction, Unshrunk {
    String STEM = "repro";
    /** Every file that either outcome may write. */
    List<String> FILES = List.of(STEM + ".wad", STEM + ".lmp", STEM + ".deh", STEM + InvestigationFile.EXTENSION);

    /** What was found, in a sentence or two. */
    String verdict();

    /** What was kept and why, one line each. */
    List<String> kept();

    /** Writes its files into a folder that exists. The last is the investigation. */
    List<Path> write(Path folder);
}
