package org.ticscope.app.features.lessons;

import java.util.Objects;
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
final class LessonPanel implements Panel {
    private static final long DRAFT_NANOS = 2_000_000_000;

    private final OpenCourse room;
    private final StackPane root = Widgets.styled(new StackPane(), "lesson-panel");
    private final FrontPage front;
    private final PageView page;
    private long lastDraft;

    LessonPanel(OpenCourse room, Shell shell, CourseActions actions) {
        this.room = room;
        front = new FrontPage(room, actions);
        page = new PageView(room, shell);
        root.getStylesheets()
                .add(Objects.requireNonNull(LessonPanel.class.getResource("lessons.css"))
                        .toExternalForm());
        root.setMinSize(0, 0);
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
    public Node node() {
        return root;
    }

    @Override
    public void refresh(Frame frame, View view) {
        if (room.visit() != null) {
            page.refresh();
        }
    }

    /** Against a crash. Not in mid-drive, where waiting for the disk would be felt. */
    private void keepDraftNowAndThen(long now) {
        boolean driving = room.bench.drivingProperty().get()
                && room.bench.playingProperty().get();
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
        if (!root.getChildren().contains(wanted)) {
            root.getChildren().setAll(wanted);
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
