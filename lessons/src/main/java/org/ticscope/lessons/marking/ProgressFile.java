package org.ticscope.lessons.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.SharedFile;
import org.ticscope.sim.input.BadInputException;

/**
 * One window's use of the notebook that all windows share. Each change is made to what the file holds at that moment,
 * and one that cannot be written is tried again with the next. Nothing here throws: {@link #problems} tells.
 */
public final class ProgressFile {
    private final Path folder;
    private final Path spare;
    private final List<UnaryOperator<SavedProgress>> unwritten = new ArrayList<>();
    private Path file;
    /** What the file held when it was last read or written. */
    private @Nullable SavedProgress stored;

    private SavedProgress notebook = SavedProgress.EMPTY;
    private @Nullable String student;
    private @Nullable String failure;
    private @Nullable String remark;

    public ProgressFile(Path folder) {
        this.folder = folder;
        this.file = folder.resolve("progress.json");
        this.spare = folder.resolve("progress-spare.json");
        refresh();
    }

    /** With this window's student id, whichever another window has chosen since. */
    public SavedProgress notebook() {
        return notebook;
    }

    public boolean isSaved() {
        return unwritten.isEmpty();
    }

    /** What the student should be shown for as long as it is so. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        if (failure != null) {
            problems.add("Your progress is not being saved, so export a submission before you quit. " + failure);
        }
        if (remark != null) {
            problems.add(remark);
        }
        Path damaged = asideAs("damaged", 1);
        if (Files.exists(damaged)) {
            problems.add("Your progress file was damaged, so check that your earlier work is here. New work is being"
                    + " saved. This message stays until you move or delete the damaged file, " + damaged + ".");
        }
        return problems;
    }

    public void setStudent(String id) {
        student = id.strip();
        unwritten.add(book -> book.forStudent(id));
        refresh();
    }

    /** The change may be made more than once, and each time sees this window's present id. */
    public void change(UnaryOperator<SavedProgress> change) {
        String id = notebook.student();
        unwritten.add(book -> change.apply(book.forStudent(id)));
        refresh();
    }

    /** Takes in what other windows have written, and writes what is waiting. */
    public void refresh() {
        try {
            SharedFile.inTurn(file, this::exchange);
            failure = null;
        } catch (BadInputException refusal) {
            failure = refusal.getMessage();
        }
        SavedProgress latest = withUnwritten(stored == null ? SavedProgress.EMPTY : stored);
        if (student == null) {
            student = latest.student();
        }
        notebook = latest.forStudent(student);
    }

    private void exchange() {
        SavedProgress read = read();
        stored = read;
        if (unwritten.isEmpty() && (Files.exists(file) || read.equals(SavedProgress.EMPTY))) {
            return;
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            remark = "Your progress file was read-only. It is set aside as " + setAside("read-only")
                    + ", and all your work goes on in a copy.";
        }
        SavedProgress changed = withUnwritten(read);
        changed.save(file);
        stored = changed;
        unwritten.clear();
        try {
            changed.save(spare);
        } catch (BadInputException onlyTheSpare) {
            // The work is safe, and the next change tries again.
        }
    }

    private SavedProgress read() {
        if (!Files.exists(file)) {
            return stored == null ? SavedProgress.EMPTY : stored;
        }
        try {
            return SavedProgress.read(file);
        } catch (BadInputException unreadable) {
            Path own = folder.resolve("progress-version-" + SavedProgress.VERSION + ".json");
            if (!file.equals(own) && SavedProgress.isNewer(file)) {
                remark = file + " is from a newer Ticscope and is being left alone, so its work is not shown here."
                        + " New work is saved in " + own.getFileName() + ".";
                file = own;
                return read();
            }
            SavedProgress rescued = lastSound();
            stored = rescued;
            setAside("damaged");
            return rescued;
        }
    }

    private SavedProgress lastSound() {
        try {
            return Files.exists(spare) || stored == null ? SavedProgress.read(spare) : stored;
        } catch (BadInputException damagedToo) {
            return stored == null ? SavedProgress.EMPTY : stored;
        }
    }

    private Path setAside(String why) {
        int number = 1;
        while (Files.exists(asideAs(why, number), LinkOption.NOFOLLOW_LINKS)) {
            number++;
        }
        try {
            return Files.move(file, asideAs(why, number));
        } catch (IOException e) {
            throw new BadInputException(file + ": it is " + why + ", and cannot be set aside.", e);
        }
    }

    private Path asideAs(String why, int number) {
        return folder.resolve("progress-" + why + (number == 1 ? "" : "-" + number) + ".json");
    }

    private SavedProgress withUnwritten(SavedProgress base) {
        SavedProgress changed = base;
        for (UnaryOperator<SavedProgress> change : unwritten) {
            changed = change.apply(changed);
        }
        return changed;
    }
}
