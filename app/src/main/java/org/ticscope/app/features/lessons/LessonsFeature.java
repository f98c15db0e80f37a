package org.ticscope.app.features.lessons;

import java.util.List;
import java.util.Optional;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.EditorDraft;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.KeptElsewhere;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;

/** The course in the window. */
public final class LessonsFeature implements Feature {
    @Override
    public List<Overlay> overlays() {
        return List.of(new PointerOverlay(), new DrawingOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var room = new OpenCourse(
                bench, shell.service(EditorDraft.class), shell.service(MindEditor.class), shell::pointAt);
        var actions = new CourseActions(room, shell);
        shell.stage().getProperties().put(OpenCourse.class, room);
        Runnable trimToolbar = () -> shell.usedControlsProperty()
                .set(Optional.ofNullable(room.lesson())
                        .filter(open -> room.projector.holdsTheWindow())
                        .map(UsedControls::of)
                        .orElse(null));
        room.onChange(trimToolbar);
        bench.onOpened(trimToolbar);
        room.guardWith(actions::guardTypedLists);
        GlossaryHover.watch(room, shell.stage());
        shell.addUsualPanel(LessonViews.PANEL, "Lesson", Dock.RIGHT, () -> new LessonPanel(room, shell, actions));
        shell.addOpener(
                Lesson.FILE_EXTENSION,
                file -> actions.openFolder(file.toAbsolutePath().getParent()));
        shell.addOpener(Course::isAt, actions::openFolder);
        shell.addSearchable(actions::offerToSearch);
        WritingCommands.install(room, shell);
        bench.beforeLeaving(actions::guardProgress);
        shell.offer(KeptElsewhere.class, room::keepsTheInputs);
        shell.stage().focusedProperty().addListener((property, old, focused) -> room.catchUp());
        shell.stage().addEventHandler(WindowEvent.WINDOW_SHOWN, event -> actions.offerLessonLeftOpen());
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            room.keepDraft();
            room.books.rememberLesson("");
        });
        List.of(
                        new Command("show-lesson", "Show the lesson", actions::showCourse)
                                .keys("F2")
                                .icon(Feather.BOOK_OPEN)
                                .help("Guided lessons in game AI."),
                        new Command("all-lessons", "All lessons", () -> {
                            room.leave();
                            actions.showCourse();
                        }),
                        new Command("next-page", "Next page", () -> room.turn(1))
                                .keys("Page Down")
                                .enabledWhen(() -> room.visit() != null),
                        new Command("previous-page", "Previous page", () -> room.turn(-1))
                                .keys("Page Up")
                                .enabledWhen(() -> room.visit() != null),
                        new Command("restart-lesson", "Start this lesson again…", actions::startAgain)
                                .enabledWhen(() -> room.visit() != null),
                        new Command("glossary", "Glossary", actions::showGlossary),
                        new Command("set-student-id", "Student id…", actions::askForId),
                        new Command("save-submission", "Export a submission…", actions::exportSubmission)
                                .help("One file of your answers and actions, to hand in."))
                .forEach(command -> shell.addCommand(MenuPlace.LESSONS_LEARN, command));
        shell.addCommand(MenuPlace.LESSONS_TEACH, "open-lessons", "Open a folder of lessons…", actions::chooseFolder)
                .icon(Feather.FOLDER);
        shell.addCommand(
                MenuPlace.LESSONS_TEACH,
                "built-in-lessons",
                "Back to the built-in course",
                () -> actions.openFolder(null));
        new Review(room, shell).install();
    }
}
