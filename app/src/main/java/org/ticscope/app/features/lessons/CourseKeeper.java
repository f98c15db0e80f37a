package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.ProgressFile;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** What outlasts the window: the student's progress, the course that was open, and the lesson that a crash cut short. */
final class CourseKeeper {
    private static final String COURSE = "lessons.course";
    private static final String OPEN_LESSON = "lessons.open";

    /**
     * What the last start left.
     *
     * @param lost why the course that was open is not this one
     */
    record Resumed(
            Course course, ProgressFile progress, @Nullable String lost) {}

    private final Workbench bench;
    private @Nullable ProgressFile progress;
    private List<String> problems = List.of();

    CourseKeeper(Workbench bench) {
        this.bench = bench;
    }

    String lastCourse() {
        return bench.settings().get(COURSE, "");
    }

    /** Reads from disk, on any thread. */
    static Resumed resume(Path settingsFolder, String course) {
        var progress = new ProgressFile(settingsFolder);
        try {
            return new Resumed(
                    course.isEmpty() ? Course.builtIn() : Course.open(InputFiles.path(course)), progress, null);
        } catch (BadInputException gone) {
            return new Resumed(
                    Course.builtIn(),
                    progress,
                    "This is the built-in course, since the one that you had open cannot be read. " + gone.getMessage()
                            + " Your work on it is kept, and comes back when you open any copy of it.");
        }
    }

    void begin(ProgressFile opened) {
        progress = opened;
        report(opened);
    }

    SavedProgress notebook() {
        return progress == null ? SavedProgress.EMPTY : progress.notebook();
    }

    boolean isSaved() {
        return progress == null || progress.isSaved();
    }

    List<String> problems() {
        return problems;
    }

    /** Answers whether the problems have changed. */
    boolean change(UnaryOperator<SavedProgress> change) {
        if (progress != null) {
            progress.change(change);
        }
        return progress != null && report(progress);
    }

    void setStudent(String id) {
        if (progress != null) {
            progress.setStudent(id);
            report(progress);
        }
    }

    /** Takes in other windows' work, and answers whether there was any news. */
    boolean refresh() {
        if (progress == null) {
            return false;
        }
        SavedProgress before = progress.notebook();
        progress.refresh();
        return report(progress) || !before.equals(progress.notebook());
    }

    void remember(Course course) {
        Path folder = course.folder();
        bench.settings()
                .put(
                        COURSE,
                        folder == null
                                ? ""
                                : folder.toAbsolutePath().normalize().toString());
    }

    /** Notes the lesson that is open, or "" for none. */
    void rememberLesson(String id) {
        Settings settings = bench.settings();
        if (!settings.get(OPEN_LESSON, "").equals(id)) {
            settings.put(OPEN_LESSON, id);
        }
    }

    Optional<String> lessonLeftOpen() {
        return Optional.of(bench.settings().get(OPEN_LESSON, "")).filter(id -> !id.isEmpty());
    }

    private boolean report(ProgressFile file) {
        List<String> before = problems;
        problems = file.problems();
        return !problems.equals(before);
    }
}
