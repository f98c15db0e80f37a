package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Term;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;

/** The sheets and file choosers of the course: the glossary, a lecturer's folder, and the questions before work is dropped. */
final class CourseActions {
    final HandingIn handingIn;
    private final OpenCourse room;
    private final Workbench bench;
    private final Shell shell;

    CourseActions(OpenCourse room, Shell shell) {
        this.room = room;
        this.bench = room.bench;
        this.shell = shell;
        this.handingIn = new HandingIn(room, shell);
    }

    void showCourse() {
        bench.showPanel(LessonViews.PANEL);
        bench.changeSetting(LessonViews.TALL_DOCK, "tall");
    }

    void askForId() {
        handingIn.askForId(() -> {});
    }

    void exportSubmission() {
        handingIn.export();
    }

    /** A window that closes forgets its lesson, so one that is remembered was cut short, or is open in another. */
    void offerLessonLeftOpen() {
        room.books
                .lessonLeftOpen()
                .ifPresent(id -> room.whenReady(() -> Objects.requireNonNull(room.course())
                        .find(id)
                        .ifPresent(lesson -> bench.notices()
                                .post(
                                        Notices.Level.INFO,
                                        "“" + lesson.title() + "” was left open, and your work in it is kept.",
                                        new Command("resume-lesson", "Go back to it", () -> {
                                            showCourse();
                                            Objects.requireNonNull(room.course())
                                                    .find(id)
                                                    .ifPresent(room::open);
                                        })))));
    }

    /** Asked before the window closes or takes another scene. */
    void guardProgress(Runnable proceed) {
        room.catchUp();
        if (room.books.isSaved() || room.isReplacingTheScene()) {
            proceed.run();
            return;
        }
        ChoiceSheet.ask(
                shell,
                "Your lesson progress is not saved",
                String.join(" ", room.books.problems()),
                new Command("export-first", "Export a submission…", this::exportSubmission),
                new Command("go-on-unsaved", "Go on anyway", proceed),
                ChoiceSheet.CANCEL);
    }

    void chooseFolder() {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Open a folder of lessons");
        File folder = shell.showDialog(chooser::showDialog);
        if (folder != null) {
            openFolder(folder.toPath());
        }
    }

    void openFolder(@Nullable Path folder) {
        showCourse();
        room.openCourse(folder);
    }

    /** A new scene brings its own lists to the editor. */
    void guardTypedLists(Runnable proceed) {
        if (room.projector.isBusy() || room.typedText().isEmpty()) {
            proceed.run();
            return;
        }
        ChoiceSheet.ask(
                shell,
                "Lose what you have typed?",
                "The editor holds text that has not been run. Press Check to keep it.",
                new Command("keep-typing", "Go back", () -> {}),
                new Command("lose-typing", "Lose it", () -> {
                    room.editor().revert();
                    proceed.run();
                }));
    }

    void startAgain() {
        ChoiceSheet.ask(
                shell,
                "Start this lesson again?",
                "Your answers and attempts in this lesson will be cleared. Your first answer to each prediction is still the one that is marked.",
                new Command("forget-lesson", "Start again", room::startAgain),
                ChoiceSheet.CANCEL);
    }

    void offerToSearch(BiConsumer<String, List<Command>> search) {
        room.whenReady(() -> {
            Course course = Objects.requireNonNull(room.course());
            search.accept(
                    "Lesson",
                    course.lessons().stream()
                            .map(lesson -> Command.of(FrontPage.numbered(lesson), () -> {
                                        showCourse();
                                        room.open(lesson);
                                    })
                                    .help(lesson.about() + " "
                                            + lesson.steps().stream()
                                                    .map(LessonStep::title)
                                                    .collect(Collectors.joining(" "))))
                            .toList());
            search.accept(
                    "Glossary",
                    course.glossary().terms().stream()
                            .map(term -> Command.of(English.capital(term.title()), () -> showGlossary(term.title()))
                                    .help(String.join(" ", term.names())))
                            .toList());
        });
    }

    void showGlossary() {
        showGlossary("");
    }

    private void showGlossary(String wanted) {
        room.whenReady(() -> {
            List<Term> terms = Objects.requireNonNull(room.course()).glossary().terms();
            TextField filter = Widgets.named("glossary-filter", new TextField(wanted));
            filter.setPromptText("Find a term");
            var list = new VBox(10);
            Runnable fill = () -> list.getChildren()
                    .setAll(terms.stream()
                            .filter(term -> term.names().stream()
                                    .anyMatch(name -> Spelling.key(name).contains(Spelling.key(filter.getText()))))
                            .map(term -> new VBox(
                                    1,
                                    Widgets.label(String.join(", ", term.names()), "strong"),
                                    Widgets.paragraph(term.meaning())))
                            .toList());
            filter.textProperty().addListener((property, old, now) -> fill.run());
            fill.run();
            var scroll = new ScrollPane(list);
            scroll.setFitToWidth(true);
            scroll.setStyle("-fx-pref-width: 38em; -fx-pref-height: 30em;");
            list.setStyle("-fx-padding: 0 1em 0 0;");
            shell.showSheet("Glossary", new VBox(10, filter, scroll));
        });
    }
}
