package org.ticscope.app.features.lessons;

import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.WindowEvent;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** The Lesson tab: the course's front page, or the page that the student is on. */
final class LessonPanel extends StackPane implements Panel {
    private static final long DRAFT_NANOS = 2_000_000_000;

    private final OpenCourse room;
    private final FrontPage front;
    private final PageView page;
    private long lastDraft;

    LessonPanel(OpenCourse room, Shell shell, CourseActions actions) {
        getStyleClass().add("lesson-panel");
        this.room = room;
        front = new FrontPage(room, actions);
        page = new PageView(room, shell);
        Widgets.addStylesheet(this, getClass(), "lessons.css");
        setMinSize(0, 0);
        var watch = new FolderWatch(room);
        var timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                room.projector.pulse(now);
                watch.pulse(now);
                keepDraftNowAndThen(now);
            }
        };
        timer.start();
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> timer.stop());
        room.onChange(this::rebuild);
        room.whenReady(this::rebuild);
    }

    @Override
    public void refresh(Frame frame, View view) {
        if (room.visit() != null) {
            page.refresh();
        }
    }

    /** Against a crash. Not in mid-drive, where waiting for the disk would be felt. */
    private void keepDraftNowAndThen(long now) {
        boolean driving = room.bench.isDriving() && room.bench.isPlaying();
        if (Math.abs(now - lastDraft) > DRAFT_NANOS && !driving) {
            lastDraft = now;
            room.keepDraft();
        }
    }

    private void rebuild() {
        Playthrough lesson = room.lesson();
        PageVisit visit = room.visit();
        Course course = room.course();
        Node wanted = lesson != null && visit != null ? page : front;
        if (!getChildren().contains(wanted)) {
            getChildren().setAll(wanted);
        }
        if (lesson != null && visit != null) {
            page.show(lesson, visit);
        } else if (course != null) {
            front.show(course);
        } else {
            front.showUnopened();
        }
    }
}
