package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.Part;

/** The course at a glance: where to go on, the model that it is arranged on, and each lesson's progress. */
final class FrontPage extends ScrollPane {
    private final OpenCourse room;
    private final CourseActions actions;
    private final VBox body = Widgets.styled(new VBox(), "lesson-body", "front");
    private final VBox list = new VBox(2);
    private @Nullable Part part;

    FrontPage(OpenCourse room, CourseActions actions) {
        this.room = room;
        this.actions = actions;
        setContent(body);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    void show(Course course) {
        Path folder = course.folder();
        body.getChildren()
                .setAll(
                        Widgets.paragraph(titleOf(course), "lesson-title"),
                        Widgets.paragraph(
                                folder == null
                                        ? "Short lessons in game AI. You predict what a monster will do, and then watch it decide. No knowledge of Doom is needed."
                                        : "These lessons reload when you save them.",
                                "muted"),
                        warnings(room.warnings()),
                        mistakes(room.mistakes()));
        nextLesson(course).ifPresent(lesson -> body.getChildren().add(startButton(course, lesson)));
        String student = room.notebook().student();
        body.getChildren()
                .addAll(
                        student.isEmpty()
                                ? Cards.link("student-id", "In a class? Enter your student id first", actions::askForId)
                                : new FlowPane(
                                        12,
                                        0,
                                        Cards.link("student-id", "Student " + student, actions::askForId),
                                        Cards.link(
                                                "export-submission", "Export a submission", actions::exportSubmission)),
                        strayWork(student),
                        new VBox(
                                6,
                                Widgets.label("THE PARTS OF A GAME'S AI", "caption"),
                                new ModelDiagram(part, chosen -> {
                                    part = chosen;
                                    fillList(course);
                                    bringModelToTop();
                                }),
                                Widgets.paragraph("After Millington and Funge. Click a part.", "muted", "fine")),
                        list,
                        Cards.link("open-glossary", "Glossary", actions::showGlossary));
        fillList(course);
    }

    /** In place of the course, when opening it has been cancelled or has failed. */
    void showUnopened() {
        body.getChildren().clear();
        if (!room.isOpening()) {
            body.getChildren()
                    .addAll(
                            Widgets.paragraph("The course has not been opened.", "muted"),
                            Cards.link("open-course", "Open it", () -> room.whenReady(() -> {})));
        }
    }

    private Node strayWork(String student) {
        Node link = Cards.link(
                "stray-work",
                "There is work here under another id, or none",
                () -> actions.handingIn.offerStrays("", () -> {}));
        Widgets.show(link, !student.isEmpty() && !actions.handingIn.strays().isEmpty());
        return link;
    }

    static String titleOf(Course course) {
        Path folder = course.folder();
        return folder == null
                ? "How Doom's monsters think"
                : String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }

    /** They stay for as long as they are true, which a notice does not. */
    static Node warnings(List<String> warnings) {
        VBox box = Widgets.named("lesson-warnings", Widgets.styled(new VBox(), "lesson-strip"));
        warnings.forEach(warning -> box.getChildren().add(Widgets.paragraph(warning, "fine")));
        Widgets.show(box, !warnings.isEmpty());
        return box;
    }

    static String numbered(Lesson lesson) {
        return (lesson.id().matches("\\d{1,4}-.*")
                        ? Integer.parseInt(lesson.id().replaceFirst("-.*", "")) + ". "
                        : "")
                + lesson.title();
    }

    static Node mistakes(List<String> mistakes) {
        VBox box = Widgets.named("lesson-mistakes", Widgets.styled(new VBox(), "lesson-card", "wrong"));
        mistakes.stream()
                .limit(8)
                .forEach(mistake -> box.getChildren()
                        .add(Widgets.paragraph(mistake.replaceFirst("^.*?([^/\\\\]+\\.md:)", "$1"), "fine")));
        Widgets.show(box, !mistakes.isEmpty());
        return box;
    }

    /** The unfinished lesson that was open last, or the first such after it. */
    private Optional<Lesson> nextLesson(Course course) {
        int from = room.notebook().latest(course).map(course.lessons()::indexOf).orElse(0);
        return Stream.concat(course.lessons().stream().skip(from), course.lessons().stream())
                .filter(lesson -> doneIn(course, lesson) < lesson.steps().size())
                .findFirst();
    }

    /** What a click on the model brings is below it. */
    private void bringModelToTop() {
        applyCss();
        layout();
        double hidden = body.getHeight() - getViewportBounds().getHeight();
        if (part != null && hidden > 0) {
            setVvalue(Math.min(1, (body.lookup(".model").getParent().getLayoutY() - 8) / hidden));
        }
    }

    private long doneIn(Course course, Lesson lesson) {
        return room.notebook().entry(course, lesson).doneIn(lesson);
    }

    private Node startButton(Course course, Lesson lesson) {
        Button button = Widgets.button(
                "start-lesson",
                (doneIn(course, lesson) == 0 ? "Start " : "Continue ")
                        + numbered(lesson).replaceFirst("^(\\d+)\\.", "lesson $1:"),
                () -> room.open(lesson),
                "accent",
                "start");
        button.setGraphic(new FontIcon(Feather.PLAY));
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    private void fillList(Course course) {
        list.getChildren().clear();
        if (part != null) {
            list.getChildren().add(ModelDiagram.account(part));
        }
        long finished = course.lessons().stream()
                .filter(lesson -> doneIn(course, lesson) == lesson.steps().size())
                .count();
        list.getChildren()
                .add(Widgets.label(
                        part == null
                                ? "LESSONS · " + finished + " OF "
                                        + course.lessons().size() + " DONE"
                                : "LESSONS IN " + part.title().toUpperCase(Locale.ROOT),
                        "caption",
                        "list-caption"));
        course.lessons().stream()
                .filter(lesson -> part == null || lesson.part() == part)
                .forEach(lesson -> list.getChildren().add(row(course, lesson)));
    }

    private Node row(Course course, Lesson lesson) {
        long done = doneIn(course, lesson);
        boolean finished = done == lesson.steps().size();
        var state = Widgets.rigid(Widgets.label(
                finished
                        ? "Done"
                        : done == 0
                                ? lesson.minutes() + " min"
                                : done + " of " + lesson.steps().size(),
                finished ? "ink-pass" : "muted",
                "fine"));
        HBox content = Widgets.row(
                8,
                Widgets.styled(
                        new FontIcon(
                                finished ? Feather.CHECK_CIRCLE : done == 0 ? Feather.CIRCLE : Feather.PLAY_CIRCLE),
                        finished ? "ink-pass" : "ink-muted"),
                Widgets.growing(Widgets.label(numbered(lesson))),
                state);
        Button button = Widgets.button("lesson-" + lesson.id(), "", () -> room.open(lesson), "lesson-row");
        button.setGraphic(content);
        button.setAccessibleText(lesson.title());
        button.setTooltip(Widgets.tooltip(lesson.title() + "\n" + lesson.about()));
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        content.prefWidthProperty().bind(list.widthProperty().subtract(16));
        return button;
    }
}
