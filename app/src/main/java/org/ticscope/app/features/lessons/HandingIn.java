package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.HandIn;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.text.English;

/** The sheets on the way to a submission: the student's id, work that was done under another, and the export. */
final class HandingIn {
    /**
     * Work on a lesson under another id, or none.
     *
     * @param displaced how many of the student's present answers it would take the place of
     */
    record Stray(Lesson lesson, SavedProgress.Entry entry, int displaced) {
        boolean addsWork() {
            return entry.workedOn().size() > displaced;
        }
    }

    private final OpenCourse room;
    private final Workbench bench;
    private final Shell shell;

    HandingIn(OpenCourse room, Shell shell) {
        this.room = room;
        this.bench = room.bench;
        this.shell = shell;
    }

    void askForId(Runnable then) {
        room.whenReady(() -> {
            String before = room.notebook().student();
            TextField field = Widgets.named("student-id-field", Widgets.growing(new TextField(before)));
            field.setTextFormatter(new TextFormatter<String>(
                    change -> change.getControlNewText().length() <= Submission.MAX_ID_LENGTH ? change : null));
            Runnable accept = () -> {
                shell.closeSheet();
                room.setStudent(field.getText());
                if (!room.notebook().student().isEmpty()) {
                    offerWhatAddsWork(before, then);
                }
            };
            field.setOnAction(event -> accept.run());
            var text = Widgets.paragraph(
                    "Your id chooses your own variant of each scene, so your answers will differ from your neighbour's. Type it as your lecturer has it. If you have worked under another id, or none, you can bring that work along.");
            text.setStyle("-fx-pref-width: 32em;");
            var use = Widgets.button("student-id-accept", "Use this id", accept, "accent");
            shell.showSheet("Student id", new VBox(12, text, new HBox(8, field, use)));
        });
    }

    List<Stray> strays() {
        Course course = Objects.requireNonNull(room.course());
        List<Stray> strays = new ArrayList<>();
        for (Lesson lesson : course.lessons()) {
            for (SavedProgress.Entry other : room.notebook().underOtherIds(course, lesson)) {
                SavedProgress.Entry own = room.notebook().entry(course, lesson);
                boolean joins = StudentIds.keyOf(own.variant()).equals(StudentIds.keyOf(other.variant()));
                strays.add(new Stray(lesson, other, joins ? 0 : own.workedOn().size()));
            }
        }
        return strays;
    }

    private void offerWhatAddsWork(String likelyId, Runnable then) {
        if (strays().stream().anyMatch(Stray::addsWork)) {
            offerStrays(likelyId, then);
        } else {
            then.run();
        }
    }

    /** On a shared computer other ids are other people, so only work under no id or the likely one starts out ticked. */
    void offerStrays(String likelyId, Runnable then) {
        Map<CheckBox, Stray> rows = new LinkedHashMap<>();
        for (Stray stray : strays()) {
            var box = Widgets.named("stray-" + (rows.size() + 1), new CheckBox(describe(stray)));
            box.setMnemonicParsing(false);
            box.setWrapText(true);
            // A lesson is handed in as one variant.
            box.selectedProperty()
                    .addListener((property, old, ticked) -> rows.forEach((other, its) -> {
                        if (ticked && !other.equals(box) && its.lesson().equals(stray.lesson())) {
                            other.setSelected(false);
                        }
                    }));
            rows.put(box, stray);
            String variant = stray.entry().variant();
            box.setSelected(stray.addsWork() && (variant.isEmpty() || variant.equalsIgnoreCase(likelyId)));
        }
        var list = new VBox(8, rows.keySet().toArray(CheckBox[]::new));
        var scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        scroll.setStyle("-fx-max-height: 18em; -fx-padding: 2;");
        var text = Widgets.paragraph(
                "Tick the work that is yours, to hand it in as "
                        + room.notebook().student()
                        + ". It is marked on the scenes that you had when you did it, and your lecturer is told which id that was.");
        text.setStyle("-fx-pref-width: 36em;");
        var claim = Widgets.button("Add the ticked work", () -> {
            shell.closeSheet();
            rows.forEach((box, stray) -> {
                if (box.isSelected()) {
                    room.claim(stray.lesson(), stray.entry());
                }
            });
            then.run();
        });
        var pass = Widgets.button("Leave it all out", () -> {
            shell.closeSheet();
            then.run();
        });
        var buttons = new HBox(
                8, Widgets.named("claim-work", Widgets.styled(claim, "accent")), Widgets.named("leave-work", pass));
        buttons.setAlignment(Pos.CENTER_RIGHT);
        shell.showSheet("Is this your work?", new VBox(12, text, scroll, buttons));
    }

    private static String describe(Stray stray) {
        int count = stray.entry().workedOn().size();
        return FrontPage.numbered(stray.lesson()) + ": " + English.count(count, "answer") + " "
                + Work.underId(stray.entry().variant())
                + (stray.displaced() == 0 ? "" : ", in place of your " + stray.displaced());
    }

    void export() {
        room.whenReady(() -> {
            room.catchUp();
            if (room.notebook().student().isEmpty()) {
                askForId(this::chooseFile);
            } else {
                offerWhatAddsWork("", this::chooseFile);
            }
        });
    }

    private void chooseFile() {
        if (room.notebook().submission(Objects.requireNonNull(room.course())).lessons().stream()
                .noneMatch(work -> room.course().find(work.lesson()).isPresent())) {
            refuseEmpty(List.of());
            return;
        }
        new SaveChooser(bench, shell)
                .choose(
                        "Export a submission",
                        Submission.fileNameFor(room.notebook().student()))
                .ifPresent(this::exportTo);
    }

    void exportTo(Path file) {
        room.catchUp();
        SavedProgress notebook = room.notebook();
        Course course = Objects.requireNonNull(room.course());
        var programFiles = new ProgramFiles(bench.settings());
        bench.startJob(
                "Exporting",
                job -> {
                    HandIn kept = HandIn.of(notebook, course);
                    var handIn = new HandIn(
                            kept.submission(),
                            Stream.concat(
                                            kept.leftOut().stream(),
                                            programFiles.changedSinceChecked(notebook, course).stream())
                                    .toList());
                    job.progress(1);
                    if (handIn.size() > 0) {
                        handIn.submission().exportedAt(Instant.now()).save(file);
                    }
                    return handIn;
                },
                handIn -> exported(handIn, file));
    }

    private void exported(HandIn handIn, Path file) {
        if (handIn.size() == 0) {
            refuseEmpty(handIn.leftOut());
            return;
        }
        String saved = "Saved " + file.getFileName() + ". Answers and attempts in it: " + handIn.size() + ".";
        if (handIn.leftOut().isEmpty()) {
            bench.notices().info(saved);
        } else {
            tell("Not everything is in it", saved, handIn.leftOut());
        }
    }

    private void refuseEmpty(List<String> leftOut) {
        tell(
                "Nothing to hand in",
                "No file was written, since " + room.notebook().student() + " has no answers in “"
                        + FrontPage.titleOf(Objects.requireNonNull(room.course()))
                        + "”. If you worked on another course, open that one from the Lessons menu first.",
                leftOut);
    }

    private void tell(String title, String text, List<String> leftOut) {
        ChoiceSheet.ask(
                shell, title, (text + "\n\n" + String.join("\n", leftOut)).strip(), new Command("ok", "OK", () -> {}));
    }
}
