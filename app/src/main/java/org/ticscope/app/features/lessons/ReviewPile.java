package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.WindowEvent;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Bubblewrap;
import org.ticscope.lessons.marking.HandedFile;
import org.ticscope.lessons.marking.ProgramMarking;

/**
 * Submissions for the lecturer to look through, and what they are marked against.
 *
 * @param chosen empty for the whole course
 */
public record ReviewPile(
        Path place, List<HandedFile> files, Course course, List<Lesson> chosen, ProgramMarking programs) {
    /** To install after the lessons' own feature. */
    public Feature openedAtStart() {
        return new Feature() {
            @Override
            public void install(Workbench bench, Shell shell) {
                shell.stage()
                        .addEventHandler(
                                WindowEvent.WINDOW_SHOWN,
                                event -> Platform.runLater(
                                        () -> shell.service(Review.class).begin(ReviewPile.this)));
            }
        };
    }

    /** Refuses where programs cannot be confined. */
    ReviewPile runningPrograms() {
        Bubblewrap sandbox = Bubblewrap.hiding(Stream.concat(Stream.ofNullable(course.folder()), Stream.of(place))
                .toList());
        return new ReviewPile(
                place, files, course, chosen, ProgramMarking.within(sandbox, ProgramMarking.USUAL_SECONDS));
    }
}
