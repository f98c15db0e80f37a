package org.ticscope.sim.extension.ailist.code;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.ticscope.sim.input.InputFiles;

/** Reads the text of a list file, however an editor saved it. */
public final class ListFiles {
    public static final String EXTENSION = ".ailist";
    public static final int MOST_BYTES = 4 << 20;

    private ListFiles() {}

    public static String read(Path path) {
        return decode(InputFiles.read(path, MOST_BYTES));
    }

    /** UTF-8, or else UTF-16 with its mark or one byte a character. Every line ends in a plain line feed. */
    public static String decode(byte[] bytes) {
        String text;
        try {
            text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            text = InputFiles.eightBitText(bytes);
        }
        return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
