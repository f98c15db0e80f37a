package org.ticscope.lessons.marking;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.FileKind;

/** Everything in a folder of submissions, at any depth, as a learning platform unpacks them. */
public final class SubmissionFolder {
    private static final int MAX_FILES = 100_000;

    /** What systems leave in folders, and sheets of marks. Each is still looked into, in case it is somebody's work. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?is)(.*[/\\\\])?(\\..*|__MACOSX.*|Thumbs\\.db|desktop\\.ini)|.*\\.csv");

    private final Path root;
    private final List<Path> entries = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Map<Path, IOException> failures = new HashMap<>();

    private SubmissionFolder(Path root) {
        this.root = root;
    }

    public static SubmissionFolder list(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(folder + ": there is no such folder.");
        }
        try {
            var found = new SubmissionFolder(folder.toRealPath());
            Files.walkFileTree(found.root, found.new Walk());
            if (found.failures.containsKey(found.root)) {
                throw found.failures.get(found.root);
            }
            if (found.entries.isEmpty() || found.isOverfull()) {
                throw new BadInputException(folder + ": expected 1 to " + MAX_FILES + " submissions here.");
            }
            found.entries.sort(null);
            found.passedOver.sort(null);
            return found;
        } catch (IOException e) {
            throw InputFiles.unreadable(folder, e);
        }
    }

    /** What gets a row of marks: each file that may be somebody's work, and each folder that could not be opened. */
    public List<Path> entries() {
        return List.copyOf(entries);
    }

    /** The names of the rest, which are plainly nobody's work. */
    public List<String> passedOver() {
        return List.copyOf(passedOver);
    }

    String nameOf(Path entry) {
        return root.relativize(entry).toString();
    }

    Submission read(Path entry) {
        if (failures.containsKey(entry)) {
            throw InputFiles.unreadable(entry, failures.get(entry));
        }
        if (Files.isSymbolicLink(entry)) {
            throw new BadInputException("this is a link, which is not followed.");
        }
        FileKind kind = FileKind.of(InputFiles.head(entry, FileKind.HEAD_BYTES));
        if (kind == FileKind.ZIP || kind == FileKind.OTHER_ARCHIVE) {
            throw new BadInputException("this is an archive. If it holds submissions, unpack it here and mark again.");
        }
        return Submission.read(entry);
    }

    private boolean isOverfull() {
        return entries.size() + passedOver.size() > MAX_FILES;
    }

    private static boolean mayBeWork(Path file) {
        try {
            return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && InputFiles.text(InputFiles.head(file, FileKind.HEAD_BYTES))
                            .contains("\"ticscope-submission\"");
        } catch (BadInputException unreadable) {
            return true;
        }
    }

    private final class Walk extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (CLUTTER.matcher(nameOf(file)).matches() && !mayBeWork(file)) {
                passedOver.add(nameOf(file));
            } else {
                entries.add(file);
            }
            return isOverfull() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            entries.add(file);
            failures.put(file, cause);
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) {
            return cause == null ? FileVisitResult.CONTINUE : visitFileFailed(folder, cause);
        }
    }
}
