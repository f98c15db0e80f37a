package org.ticscope.sim.debug.save;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/**
 * The files that one job will write, checked before its work starts: each can be written, is none of the others, and is
 * nothing that the job reads, however the names are spelt or linked. Inputs and outputs may be told in any order.
 */
public final class OutputFiles {
    private final List<Path> inputs = new ArrayList<>();
    private final Map<Path, Path> namesByRealPath = new HashMap<>();

    public OutputFiles reading(Path input) {
        namesByRealPath.values().forEach(output -> requireApart(output, input));
        inputs.add(input);
        return this;
    }

    public OutputFiles reading(Game game) {
        game.sources().forEach(source -> reading(source.path()));
        return this;
    }

    /** Gives the same path back, for {@link AtomicFile#write}. */
    public Path claim(Path output) {
        if (AtomicFile.isStream(output)) {
            return output;
        }
        inputs.forEach(input -> requireApart(output, input));
        if (namesByRealPath.put(AtomicFile.rehearse(output), output) != null) {
            throw new BadInputException(output + ": two outputs would go to this file, and they need a file each.");
        }
        return output;
    }

    /** Makes a folder for files whose names only the work will show. Each must still be claimed. */
    public Path claimFolder(Path folder) {
        AtomicFile.makeFolder(folder);
        AtomicFile.rehearse(folder.resolve("any file"));
        return folder;
    }

    private static void requireApart(Path output, Path input) {
        try {
            if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
                throw new BadInputException(
                        output + ": the input is read from that file, so nothing was written. Choose another name.");
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(output, e);
        }
    }
}
