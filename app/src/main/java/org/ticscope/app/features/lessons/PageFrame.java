package org.ticscope.app.features.lessons;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.marking.Recap;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.text.English;

/** What stands round a page: the lesson's progress above, and the buttons that turn it below. */
final class PageFrame {
    private PageFrame() {}

    static Node header(OpenCourse room, Playthrough lesson, PageVisit visit) {
        boolean practising = room.practice() != null;
        String place = practising
                ? "Practice"
                : visit instanceof RecapVisit
                        ? "Recap"
                        : (visit.index + 1) + " of " + lesson.pages().size();
        HBox title = Widgets.row(
                4,
                Widgets.iconButton("lesson-home", Feather.LIST, "All lessons", room::leave),
                Widgets.growing(Widgets.paragraph(FrontPage.numbered(lesson.lesson()), "muted")),
                Widgets.rigid(Widgets.label(place, "muted", "fine")));
        return Widgets.styled(
                practising ? new VBox(title) : new VBox(title, dots(room, lesson, visit)), "lesson-header");
    }

    private static Node dots(OpenCourse room, Playthrough lesson, PageVisit visit) {
        HBox dots = Widgets.styled(new HBox(), "lesson-dots");
        var recap = new Recap(lesson, room.entry());
        for (int i = 0; i < lesson.pages().size(); i++) {
            int index = i;
            Page page = lesson.pages().get(i);
            String standing = English.words(recap.of(page));
            Button dot = Widgets.growing(Widgets.button(
                    "lesson-dot-" + (i + 1), "", () -> room.goTo(index), "dot", i == visit.index ? "here" : standing));
            dot.setMinWidth(0);
            dot.setFocusTraversable(false);
            dot.setTooltip(Widgets.tooltip(page.step().title() + " (" + standing + ")"));
            dots.getChildren().add(dot);
        }
        return dots;
    }

    static Node footer(OpenCourse room, Playthrough lesson, PageVisit visit) {
        Button back = Widgets.button("lesson-back", "Back", () -> room.turn(-1));
        back.setGraphic(new FontIcon(Feather.CHEVRON_LEFT));
        back.setDisable(visit.index == 0);
        Widgets.show(back, room.practice() == null);
        Button reset = Widgets.button(
                "lesson-reset",
                visit instanceof PredictionVisit && visit.hasResult() ? "Replay" : "Reset",
                visit::reset);
        reset.setGraphic(new FontIcon(Feather.ROTATE_CCW));
        reset.setTooltip(Widgets.tooltip("Puts the scene back as this page set it."));
        Widgets.show(reset, !(visit instanceof RecapVisit));
        Button next = nextButton(room, lesson, visit);
        next.setContentDisplay(ContentDisplay.RIGHT);
        return Widgets.styled(new HBox(back, reset, Widgets.spacer(), next), "lesson-footer");
    }

    private static Button nextButton(OpenCourse room, Playthrough lesson, PageVisit visit) {
        Presentation stage = room.projector.stage();
        if (room.projector.isBusy() && stage != null && stage.playFrom() != null && visit.page.question() != null) {
            Button skip = Widgets.button("lesson-skip", "To the end", room.projector::skip);
            skip.setGraphic(new FontIcon(Feather.FAST_FORWARD));
            return skip;
        }
        boolean done = visit instanceof RecapVisit || visit.isDone();
        boolean toRecap = room.practice() != null
                || (done && visit.index == lesson.pages().size() - 1);
        String text = visit instanceof RecapVisit ? "Finish" : toRecap ? "Recap" : done ? "Next" : "Skip";
        Button next = Widgets.button("lesson-next", text, () -> room.turn(1), done ? "accent" : "flat");
        next.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
        return next;
    }
}
