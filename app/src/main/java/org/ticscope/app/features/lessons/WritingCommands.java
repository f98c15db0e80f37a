package org.ticscope.app.features.lessons;

import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.format.LessonDraft;

/** Adds the lesson editor to the window. */
final class WritingCommands {
    private WritingCommands() {}

    static void install(OpenCourse room, Shell shell) {
        var writing = new LessonWriting(room, shell);
        shell.stage().getProperties().put(LessonWriting.class, writing);
        shell.addPanel(LessonWriting.EDITOR, "Lesson editor", Dock.LEFT, () -> new LessonEditor(writing, shell));
        shell.addPanel(LessonWriting.PAGE, "Live page", Dock.RIGHT, () -> new DraftPage(writing, shell));
        shell.addCommand(
                        MenuPlace.FILE_NEW,
                        "new-lesson",
                        "New lesson",
                        () -> writing.document.begin(LessonDraft.starter(), null, () -> {}))
                .icon(Feather.EDIT_3)
                .help("Write a lesson's Markdown beside its live page.");
        shell.addCommand(
                        MenuPlace.LESSONS_WRITE,
                        "new-lesson-from-view",
                        "New lesson from this view",
                        writing::beginFromView)
                .enabledWhen(() -> room.bench.game().scenario() != null);
        shell.addCommand(MenuPlace.LESSONS_WRITE, "show-lesson-editor", "Show the lesson editor", writing::showEditor)
                .help("Leaves the map as it is, so that it can become a step.");
        shell.addCommand(
                        MenuPlace.LESSONS_WRITE,
                        "edit-open-lesson",
                        "Edit this lesson",
                        () -> writing.fileOfOpenLesson().ifPresent(writing.document::open))
                .enabledWhen(() -> writing.fileOfOpenLesson().isPresent());
        shell.addCommand(MenuPlace.LESSONS_WRITE, "edit-lesson", "Edit a lesson…", writing.document::choose);
    }
}
