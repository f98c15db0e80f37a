package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.run.ProgramTask;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;

/** Which file a student is writing each assignment in. Remembering one does not let it run. */
record ProgramFiles(Settings settings) {
    private static String keyOf(String student, Course course, Lesson lesson) {
        String whose = course.folder() + "\n" + StudentIds.keyOf(student);
        return "assignment." + lesson.id() + "." + HexFormat.of().formatHex(Lesson.digest(whose), 0, 4);
    }

    /** One that was chosen before the student gave an id stays theirs. */
    Optional<Path> of(SavedProgress notebook, Course course, Lesson lesson) {
        String withNoId = settings.get(keyOf("", course, lesson), "");
        return Optional.of(settings.get(keyOf(notebook.student(), course, lesson), withNoId))
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath);
    }

    void remember(SavedProgress notebook, Course course, Lesson lesson, Path file) {
        settings.put(
                keyOf(notebook.student(), course, lesson),
                file.toAbsolutePath().normalize().toString());
    }

    /** The text that a submission would hold. */
    static Optional<MindSource> keptIn(SavedProgress.Entry entry) {
        return entry.work().attempts().values().stream()
                .flatMap(attempt -> ProgramTask.programIn(attempt.toInputs()).stream())
                .findFirst();
    }

    /** A sentence for each file that a submission would not hold as it now stands. */
    List<String> changedSinceChecked(SavedProgress notebook, Course course) {
        return course.lessons().stream()
                .flatMap(lesson ->
                        of(notebook, course, lesson)
                                .filter(file -> !holds(file, keptIn(notebook.entry(course, lesson))))
                                .stream()
                                .map(file -> file.getFileName() + " is left out as it now stands. Run the checks of “"
                                        + lesson.title()
                                        + "”, and export again. A text that fails never replaces one that passed."))
                .toList();
    }

    private static boolean holds(Path file, Optional<MindSource> kept) {
        try {
            return kept.equals(Optional.of(MindSource.read(file)));
        } catch (BadInputException unreadable) {
            return false;
        }
    }
}
