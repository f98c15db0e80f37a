package org.ticscope.lessons.marking;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.FileKind;

/** Everything that was handed in: one file, a learning platform's zip, or a folder at any depth. */
public final class SubmissionFolder {
    static final int MAX_FILES = 100_000;
    static final String LINK = "this is a link, which is not followed.";
    /** What systems leave in folders, and sheets of marks. Each is still looked into, in case it is somebody's work. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?is)(.*[/\\\\])?(\\..*|__MACOSX.*|Thumbs\\.db|desktop\\.ini)|.*\\.csv");

    private final List<HandedFile> files = new ArrayList<>();
    private final List<Path> paths = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();

    private SubmissionFolder() {}

    public static SubmissionFolder list(Path place) {
        if (!Files.exists(place)) {
            throw new BadInputException(place + ": there is no such folder or file.");
        }
        var found = new SubmissionFolder();
        try {
            Path real = place.toRealPath();
            if (Files.isDirectory(place)) {
                Files.walkFileTree(real, found.new Walk(real));
            } else if (kindOf(place) == FileKind.ZIP) {
                found.paths.add(place);
                new SubmissionZip(found.files, found.passedOver).read(place);
            } else {
                found.add(real, String.valueOf(place.getFileName()), 0);
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(place, e);
        }
        if (found.files.isEmpty() || found.isOverfull()) {
            throw new BadInputException(place + ": expected 1 to " + MAX_FILES + " submissions here.");
        }
        found.files.sort(Comparator.comparing(HandedFile::name));
        found.passedOver.sort(null);
        return found;
    }

    /** What gets a row of marks: each file that may be somebody's work, and each folder that could not be opened. */
    public List<HandedFile> files() {
        return List.copyOf(files);
    }

    /** What is read from disk. */
    public List<Path> paths() {
        return List.copyOf(paths);
    }

    /** The names of the rest, which are plainly nobody's work. */
    public List<String> passedOver() {
        return List.copyOf(passedOver);
    }

    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }

    static boolean looksLikeWork(byte[] head) {
        return InputFiles.text(head).contains("\"ticscope-submission\"");
    }

    private void add(Path file, String name, long modified) {
        paths.add(file);
        files.add(new HandedFile(name, modified, () -> {
            try {
                return read(file);
            } catch (BadInputException refusal) {
                throw withoutPath(refusal, file);
            }
        }));
    }

    private static BadInputException withoutPath(BadInputException refusal, Path file) {
        return new BadInputException(String.valueOf(refusal.getMessage()).replace(file + ": ", ""), refusal);
    }

    private static Submission read(Path file) {
        if (Files.isSymbolicLink(file)) {
            throw new BadInputException(LINK);
        }
        FileKind kind = kindOf(file);
        if (kind == FileKind.ZIP || kind == FileKind.OTHER_ARCHIVE) {
            throw new BadInputException("this is an archive. If it holds submissions, unpack it here and mark again.");
        }
        return Submission.read(file);
    }

    private static FileKind kindOf(Path file) {
        return FileKind.of(InputFiles.head(file, FileKind.HEAD_BYTES));
    }

    private boolean isOverfull() {
        return files.size() + passedOver.size() > MAX_FILES;
    }

    private static boolean mayBeWork(Path file) {
        try {
            return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && looksLikeWork(InputFiles.head(file, FileKind.HEAD_BYTES));
        } catch (BadInputException unreadable) {
            return true;
        }
    }

    private final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;

        Walk(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = root.relativize(file).toString();
            if (isClutter(name) && !mayBeWork(file)) {
                passedOver.add(name);
            } else {
                add(file, name, attributes.lastModifiedTime().to(TimeUnit.SECONDS));
            }
            return isOverfull() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
            if (file.equals(root)) {
                throw cause;
            }
            files.add(HandedFile.refused(
                    root.relativize(file).toString(),
                    0,
                    String.valueOf(withoutPath(InputFiles.unreadable(file, cause), file)
                            .getMessage())));
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) throws IOException {
            return cause == null ? FileVisitResult.CONTINUE : visitFileFailed(folder, cause);
        }
    }
}
