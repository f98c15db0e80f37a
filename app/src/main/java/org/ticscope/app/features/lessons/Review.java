package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.HandedFile;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.edit.BrainTexts;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.English;

/** A lecturer's look through submissions. Each is marked when it is chosen, and none touches this computer's own progress. */
final class Review {
    static final String PANEL = "marks";

    /** One file, marked. The submission is null if it cannot be read. */
    record Marked(HandedFile file, Score score, @Nullable Submission submission, Grader grader) {
        List<MindSource> programsFor(QuestionMark question) {
            return submission == null ? List.of() : grader.programsFor(submission, question);
        }
    }

    /** Null while a file is being marked. */
    final ObjectProperty<@Nullable Marked> marked = new SimpleObjectProperty<>();

    final ObjectProperty<@Nullable ReviewPile> pile = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable HandedFile> chosen = new SimpleObjectProperty<>();
    /** What the map shows, in words. */
    final StringProperty onShow = new SimpleStringProperty("");

    private final OpenCourse room;
    private final Workbench bench;
    private final Shell shell;
    private @Nullable Grader grader;
    private @Nullable Game shownGame;
    private int serial;

    Review(OpenCourse room, Shell shell) {
        this.room = room;
        this.bench = room.bench;
        this.shell = shell;
        chosen.addListener((property, old, file) -> markChosen());
    }

    void install() {
        shell.offer(Review.class, this);
        shell.addPanel(PANEL, "Marks", Dock.RIGHT, () -> new ReviewPanel(this, shell));
        shell.addOpener(Submission.FILE_EXTENSION, this::open);
        shell.addCommand(MenuPlace.LESSONS_TEACH, "review-submissions", "Review submissions…", this::chooseFile)
                .help("A student's file, or the zip from Moodle or Canvas, marked against the course that is open.");
    }

    void chooseFile() {
        var chooser = new FileChooser();
        chooser.setTitle("Review a submission, or a zip of them");
        File file = shell.showDialog(chooser::showOpenDialog);
        if (file != null) {
            open(file.toPath());
        }
    }

    void open(Path place) {
        room.whenReady(() -> {
            Course course = Objects.requireNonNull(room.course());
            start(() -> new ReviewPile(
                    place, SubmissionFolder.list(place).files(), course, List.of(), ProgramMarking.REFUSED));
        });
    }

    void begin(ReviewPile given) {
        start(() -> given);
    }

    void runPrograms() {
        start(Objects.requireNonNull(pile.get())::runningPrograms);
    }

    private void start(Supplier<ReviewPile> reader) {
        bench.pause();
        bench.startJob(
                "Opening the submissions",
                job -> {
                    ReviewPile read = reader.get();
                    return Map.entry(read, new Grader(read.course(), read.chosen(), read.programs()));
                },
                read -> {
                    HandedFile before = chosen.get();
                    List<HandedFile> files = read.getKey().files();
                    chosen.set(null);
                    grader = read.getValue();
                    pile.set(read.getKey());
                    chosen.set(before != null && files.contains(before) ? before : files.get(0));
                    bench.showPanel(PANEL);
                    bench.changeSetting(LessonViews.TALL_DOCK, "tall");
                });
    }

    private void markChosen() {
        HandedFile file = chosen.get();
        Grader using = grader;
        int mine = ++serial;
        marked.set(null);
        onShow.set("");
        if (file == null || using == null) {
            return;
        }
        bench.startJob(
                "Marking",
                job -> {
                    Submission submission = readOrNull(file);
                    // One copy serves both marking and showing, so that a program's calls are recorded once.
                    return new Marked(
                            file,
                            using.mark(
                                    submission == null
                                            ? file
                                            : new HandedFile(file.name(), file.modified(), () -> submission)),
                            submission,
                            using);
                },
                done -> {
                    if (mine == serial) {
                        marked.set(done);
                        done.score().questions().stream()
                                .filter(question ->
                                        question.isMissed() || question.result() == QuestionMark.Result.NOT_MARKED)
                                .min(Comparator.comparing(question -> question.worth() == 0))
                                .ifPresent(question -> show(question, firstFailedIn(question)));
                    }
                });
    }

    private static @Nullable Submission readOrNull(HandedFile file) {
        try {
            return file.reader().get();
        } catch (BadInputException toldByItsScore) {
            return null;
        }
    }

    /** The last check if all passed, and -1 if there are none. */
    static int firstFailedIn(QuestionMark question) {
        return IntStream.range(0, question.checks().size())
                .filter(i -> !question.checks().get(i).passed())
                .findFirst()
                .orElse(question.checks().size() - 1);
    }

    /** Goes to the step that decided a check, with the student's code beside the map. */
    void show(QuestionMark question, int check) {
        Marked work = Objects.requireNonNull(marked.get());
        Submission submission = Objects.requireNonNull(work.submission());
        int mine = ++serial;
        bench.startJob(
                "Playing their work",
                job -> {
                    Presentation stage = work.grader().decidingMoment(submission, question, check);
                    Session session = stage.sessionAt(Objects.requireNonNullElse(
                            stage.playFrom(), stage.moment().cursor()));
                    session.keepAsSetUp(session.run().inputs().edits().size());
                    return Map.entry(stage, session);
                },
                played -> {
                    Runnable install = () -> {
                        shownGame = played.getValue().game();
                        bench.install(new Opened(played.getValue(), viewOf(played.getKey())), () -> {
                            room.minds.followLesson();
                            onShow.set(English.joined(
                                    ": ",
                                    question.title(),
                                    check < 0
                                            ? ""
                                            : question.checks().get(check).title()));
                        });
                    };
                    if (mine == serial) {
                        replaceTheScene(install);
                    }
                });
    }

    private void replaceTheScene(Runnable install) {
        if (bench.game().equals(shownGame)) {
            install.run();
        } else {
            bench.leave(install);
        }
    }

    private View viewOf(Presentation stage) {
        View view = LessonViews.inWindow(stage, bench.panels(), bench.view());
        List<Change> changes =
                stage.moment().run().inputs().edits().stream().map(Edit::change).toList();
        if (changes.stream()
                .anyMatch(change -> BrainTexts.installed().nameWrittenBy(change).isPresent())) {
            view = Staging.ledBy(
                    bench.panels().showing(view, MindEditor.PANEL), MindEditor.PANEL, Staging.MapPlace.BESIDE);
        } else if (changes.stream().anyMatch(ChangeKinds.named("set-lists").type()::isInstance)) {
            view = bench.panels().showing(view, "ai-lists").withSetting("lists.shown", "own");
        }
        return bench.panels().showing(view, PANEL);
    }
}
