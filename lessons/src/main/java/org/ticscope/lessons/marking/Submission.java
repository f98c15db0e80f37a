package org.ticscope.lessons.marking;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/**
 * The one file that a student hands in.
 *
 * @param exported when, in seconds since 1970 by the student's clock; absent before version 3
 */
public record Submission(
        String format,
        int version,
        String student,
        List<Work> lessons,
        @Nullable Long exported) {
    public static final String FILE_EXTENSION = ".submission";
    public static final int MAX_ID_LENGTH = 80;

    private static final String FORMAT = "ticscope-submission";
    private static final int VERSION = 3;
    static final int MAX_BYTES = 8 << 20;

    /** It is in the oldest version that can hold the work. */
    public static Submission of(String student, List<Work> lessons) {
        boolean ownVariants = lessons.stream().allMatch(work -> work.doneAs() == null);
        boolean oneSitting = lessons.stream().allMatch(work -> work.editions() == null && work.first() == null);
        return new Submission(FORMAT, !oneSitting ? VERSION : ownVariants ? 1 : 2, student, List.copyOf(lessons), null);
    }

    /** With the time, by which the later of two is known. */
    public Submission exportedAt(Instant time) {
        return new Submission(format, VERSION, student, lessons, time.getEpochSecond());
    }

    /** The name to offer for a student's file. */
    public static String fileNameFor(String student) {
        return student.replaceAll("[^\\p{L}\\p{N}]+", "-") + FILE_EXTENSION;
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
