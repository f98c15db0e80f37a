package org.ticscope.app.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.CommandWords;
import org.ticscope.sim.text.InputFiles;

/**
 * A command line with each {@code @FILE} replaced by the words in it. As in a port's LoadResponseFile, blanks part the
 * words and double quotes hold one together; there are no escapes or comments, so a Windows path needs no care.
 *
 * @param files those that were read
 */
record ArgumentFiles(List<String> words, List<Path> files) {
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_FILES = 100;

    static ArgumentFiles expand(String[] args) {
        var expanded = new ArgumentFiles(new ArrayList<>(), new ArrayList<>());
        for (String word : args) {
            expanded.add(word);
        }
        return expanded;
    }

    /** A word that names no file, such as a student's id, may begin with an at sign; "@@" makes sure of it. */
    private void add(String word) {
        if (word.startsWith("@@")) {
            words.add(word.substring(1));
        } else if (word.startsWith("@") && new File(word.substring(1)).exists()) {
            addFile(InputFiles.path(word.substring(1)));
        } else {
            words.add(word);
        }
    }

    private void addFile(Path file) {
        files.add(file);
        if (files.size() > MAX_FILES) {
            throw new BadInputException(file + ": argument files name each other more than " + MAX_FILES + " times.");
        }
        List<String> lines = textOf(file).lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            String place = file + ":" + (line + 1);
            CommandWords.of(lines.get(line), () -> {
                        throw new BadInputException(place + ": a double quote is not closed.");
                    })
                    .forEach(this::add);
        }
    }

    /** It may be a pipe, whose size is not known beforehand. */
    private static String textOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw InputFiles.tooLarge(file.toString(), MAX_BYTES);
            }
            return InputFiles.text(bytes);
        } catch (IOException e) {
            throw InputFiles.unreadable(file, e);
        }
    }
}
