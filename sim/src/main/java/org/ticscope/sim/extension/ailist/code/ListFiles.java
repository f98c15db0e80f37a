package org.ticscope.sim.extension.ailist.code;

import java.nio.file.Path;
import org.ticscope.sim.text.InputFiles;

/** Reads the text of a list file, however an editor saved it. */
public final class ListFiles {
    public static final String EXTENSION = ".ailist";
    public static final int MOST_BYTES = 4 << 20;

    private ListFiles() {}

    public static String read(Path path) {
        return decode(InputFiles.read(path, MOST_BYTES));
    }

    /** Every line ends in a plain line feed. */
    public static String decode(byte[] bytes) {
        return InputFiles.text(bytes)
                .replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
