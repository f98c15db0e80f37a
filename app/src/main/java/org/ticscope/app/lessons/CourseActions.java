package org.ticscope.app.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.history.Question;
import org.ticscope.app.widget.Widgets;
import org.ticscope.app.workbench.Command;
import org.ticscope.app.workbench.Shell;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.lessons.format.Term;
import org.ticscope.lessons.language.Values;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.sim.extension.ailist.AiLists;

/** The sheets and file choosers of the course: the student's id, the submission, the glossary and a lecturer's folder. */
final class CourseActions {
    private final Classroom room;
    private final Workbench bench;
    private final Shell shell;

    CourseActions(Classroom room, Shell shell) {
        this.room = room;
        this.bench = room.bench;
        this.shell = shell;
    }

    void showCourse() {
        bench.showPanel(Staging.PANEL);
        bench.changeView(view -> view.withSetting(Staging.TALL_DOCK, "tall"));
    }

    void askForId() {
        room.whenReady(() -> {
            TextField field = Widgets.named(
                    "student-id-field",
                    Widgets.growing(new TextField(room.notebook().student())));
            field.setTextFormatter(new TextFormatter<String>(
                    change -> change.getControlNewText().length() <= Submission.MAX_ID_LENGTH ? change : null));
            Runnable accept = () -> {
                shell.closeSheet();
                room.setStudent(field.getText());
            };
            field.setOnAction(event -> accept.run());
            var text = Widgets.paragraph(
                    "Your id chooses your own variant of each scene, so your answers will differ from your neighbour's. Type it as your lecturer has it, before you start: work that is done under another id, or none, stays with that id.");
            text.setStyle("-fx-pref-width: 32em;");
            shell.showSheet(
                    "Student id",
                    new VBox(
                            12,
                            text,
                            new HBox(
                                    8,
                                    field,
                                    Widgets.named(
                                            "student-id-accept",
                                            Widgets.styled(Widgets.button("Use this id", accept), "accent")))));
        });
    }

    void exportSubmission() {
        room.whenReady(() -> {
            if (room.notebook().student().isEmpty()) {
                askForId();
                return;
            }
            var chooser = new FileChooser();
            chooser.setTitle("Export a submission");
            chooser.setInitialFileName(
                    room.notebook().student().replaceAll("[^\\p{L}\\p{N}]+", "-") + Submission.FILE_EXTENSION);
            File file = chooser.showSaveDialog(shell.stage());
            if (file != null) {
                exportTo(file.toPath());
            }
        });
    }

    void exportTo(Path file) {
        room.keepDraft();
        Submission submission = room.notebook().submission(Objects.requireNonNull(room.course()));
        bench.jobs()
                .start(
                        "Exporting",
                        job -> {
                            submission.save(file);
                            return submission.lessons().stream()
                                    .mapToInt(work -> work.answers().size()
                                            + work.attempts().size())
                                    .sum();
                        },
                        count -> bench.notices()
                                .info("Saved " + file.getFileName() + ". Answers and attempts in it: " + count + "."));
    }

    void chooseFolder() {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Open a folder of lessons");
        File folder = chooser.showDialog(shell.stage());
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
        if (room.projector.isBusy()
                || AiLists.in(bench.world()).script().source().isEmpty()
                || TaskCard.unappliedLists(room.visit(), bench, shell).isEmpty()) {
            proceed.run();
            return;
        }
        Question.ask(
                shell,
                "Lose what you have typed?",
                "The list editor holds text that has not been applied. Press Apply or Check to keep it.",
                new Command("keep-typing", "Go back", () -> {}),
                new Command("lose-typing", "Lose it", proceed));
    }

    void startAgain() {
        Question.ask(
                shell,
                "Start this lesson again?",
                "Your answers and attempts in this lesson will be forgotten.",
                new Command("forget-lesson", "Start again", room::startAgain),
                Question.CANCEL);
    }

    void showGlossary() {
        room.whenReady(() -> {
            List<Term> terms = Objects.requireNonNull(room.course()).glossary().terms();
            TextField filter = Widgets.named("glossary-filter", new TextField());
            filter.setPromptText("Find a term");
            var list = new VBox(10);
            Runnable fill = () -> list.getChildren()
                    .setAll(terms.stream()
                            .filter(term -> term.names().stream()
                                    .anyMatch(name -> Values.key(name).contains(Values.key(filter.getText()))))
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
