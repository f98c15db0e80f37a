package org.ticscope.app.features.minds;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.text.FileWatch;
import org.ticscope.sim.text.Problem;

/** One mind's text in the editor, which may be neither what its file holds nor what is running. */
final class MindDraft {
    final String name;
    final StringProperty text = new SimpleStringProperty();

    /** What the latest check found. */
    List<Problem> problems = List.of();

    /** Whether the open run's mind of this name came from here, rather than only sharing the name. */
    boolean isTheRuns;

    /** Whether it began as a program that came in a scenario or a saved file, and has not been agreed to. */
    boolean isStrangers;
    /** Whether it is a lesson's, which keeps what is typed into it. */
    boolean isLessons;

    /** The text as it was last read, with the other files that it uses. */
    private MindSource whole;

    /** The text that needs no keeping: its file's, or else what it began as. */
    private String saved = "";

    private @Nullable Path file;
    private FileWatch watch = new FileWatch(List.of());

    MindDraft(MindSource source) {
        name = source.name();
        whole = source;
        reset(source);
    }

    MindSource source() {
        return whole.withText(text.get());
    }

    /** For another thread: the present text, with the files that it uses as they are on disk. */
    Supplier<MindSource> afresh() {
        MindSource known = source();
        Path path = file;
        return () -> path != null && path.endsWith(name) ? MindSource.of(path, known.text()) : known;
    }

    /** Takes note of the files that it uses now. */
    void found(MindSource read) {
        boolean sameFiles = read.files().equals(whole.files());
        whole = read;
        if (!sameFiles) {
            watchFiles();
        }
    }

    @Nullable
    Path file() {
        return file;
    }

    String saved() {
        return saved;
    }

    boolean isUnsaved() {
        return !text.get().equals(saved);
    }

    boolean needsKeeping() {
        return isUnsaved() && (!isLessons || file != null);
    }

    void reset(MindSource kept) {
        whole = kept;
        saved = kept.text();
        text.set(saved);
    }

    /** Says what its file holds now, and watches the file from here on. */
    void savedAs(Path path, String held) {
        file = path;
        saved = held;
        watchFiles();
    }

    private void watchFiles() {
        watch = new FileWatch(
                Stream.concat(Stream.ofNullable(file), whole.files().stream()).toList());
    }

    boolean fileHasChanged() {
        return watch.changed();
    }

    Optional<Problem> firstError() {
        return problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .findFirst();
    }
}
