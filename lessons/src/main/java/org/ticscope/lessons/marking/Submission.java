package org.ticscope.lessons.marking;

import java.nio.file.Path;
import java.util.List;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/** The one file that a student hands in. */
public record Submission(String format, int version, String student, List<Work> lessons) {
    public static final String FILE_EXTENSION = ".submission";
    public static final int MAX_ID_LENGTH = 80;

    private static final String FORMAT = "ticscope-submission";
    private static final int VERSION = 2;
    private static final int MAX_BYTES = 8 << 20;

    /** It is in version 1, which every Ticscope can mark, unless some of the work was done under another id. */
    public static Submission of(String student, List<Work> lessons) {
        boolean ownVariants = lessons.stream().allMatch(work -> work.doneAs() == null);
        return new Submission(FORMAT, ownVariants ? 1 : VERSION, student, List.copyOf(lessons));
    }

    public static Submission read(Path file) {
        return read(file.toString(), InputFiles.read(file, MAX_BYTES));
    }

    public static Submission read(String name, byte[] bytes) {
        Submission read = SavedJson.read(name, bytes, FORMAT, VERSION, Submission.class);
        if (read.student.isBlank() || read.student.length() > MAX_ID_LENGTH) {
            throw new BadInputException(name + ": it needs a student id of 1 to " + MAX_ID_LENGTH + " characters.");
        }
        if (read.lessons.stream().map(Work::lesson).distinct().count() < read.lessons.size()) {
            throw new BadInputException(name + ": it holds the same lesson twice.");
        }
        if (read.lessons.stream().anyMatch(work -> work.variantFor("").length() > MAX_ID_LENGTH)) {
            throw new BadInputException(name + ": doneAs: an id has " + MAX_ID_LENGTH + " characters at most.");
        }
        return read;
    }

    public void save(Path file) {
        AtomicFile.write(file, SavedJson.write(this));
    }
}
