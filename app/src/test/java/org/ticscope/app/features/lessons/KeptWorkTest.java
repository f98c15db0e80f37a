package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.wad.TicCommand;

/** A student's work outlasts restarts, crashes, cancelled jobs and a late id. */
class KeptWorkTest extends LessonWindow {
    private static final String SPEAKS = "list 0401\nshow_hudmsg player \"Halt\"\nbeginloop 1\nendloop 1\nendlist\n";
    private static final SetField SHOVE = new SetField(Subject.mobj(2), "momx", Fixed.nearest(9));

    @TempDir
    Path course;

    @TempDir
    Path elsewhere;

    @BeforeEach
    void openTheCourse() throws IOException {
        Files.writeString(course.resolve("controls.md"), TaskControlsTest.LESSON);
        CourseFiles.writeStarter(course);
        openWindow();
        act(() -> new CourseActions(room, shell).openFolder(course));
    }

    /** Starts again from the files as they are now, without what closing the window would write. */
    private void crash() throws IOException {
        List<String> names = List.of("progress.json", "settings.properties");
        for (String name : names) {
            Files.copy(settingsFolder.resolve(name), elsewhere.resolve(name));
        }
        closeWindow();
        for (String name : names) {
            Files.write(settingsFolder.resolve(name), Files.readAllBytes(elsewhere.resolve(name)));
        }
        openWindow();
    }

    private boolean quitsUnasked() {
        var left = new AtomicBoolean();
        act(() -> bench.leave(() -> left.set(true)));
        return left.get();
    }

    private String sheet() {
        return fromFx(() -> shell.sheetProperty().get().title());
    }

    private Submission export() {
        Path file = elsewhere.resolve("s.submission");
        act(() -> new HandingIn(room, shell).exportTo(file));
        return Submission.read(file);
    }

    private String check() {
        clickOn("#lesson-check");
        finishWatching();
        return textOf("lesson-result");
    }

    @Test
    void theCourseIsOpenAgainAfterARestartOrIsSaidToBeGone() throws IOException {
        openWindow();
        assertThat(room.course().folder()).isEqualTo(course);
        closeWindow();
        Files.delete(course.resolve("controls.md"));
        Files.delete(course.resolve("01-my-lesson.md"));
        openWindow();
        command("show-lesson");
        assertThat(warnings()).contains(course.toString(), "Your work on it is kept");
    }

    @Test
    void afterACrashTheEditsAreBackInTheirTask() throws IOException {
        openLesson("controls", 1);
        act(() -> bench.edit(SHOVE));
        waitUntil(() -> SavedProgress.read(settingsFolder.resolve("progress.json")).entries().stream()
                .anyMatch(entry -> !entry.drafts().isEmpty()));
        crash();
        act(() -> bench.notices().shown().get(0).action().run());
        finishWatching();
        assertThat(check()).isEqualTo("Done");
        goToStep(2);
        goToStep(1);
        assertThat(textOf("lesson-result")).isEqualTo("Done");
    }

    @Test
    void uncheckedDrivingOutlastsAQuitThatAsksNothing() {
        openLesson("controls", 2);
        act(() -> bench.run(session -> {
            for (int tic = 0; tic < 30; tic++) {
                session.advance(new TicCommand(0, 0, 0, 1));
            }
        }));
        assertThat(quitsUnasked()).isTrue();
        openWindow();
        act(() -> room.open(room.course().require("controls")));
        finishWatching();
        assertThat(check()).isEqualTo("Done");
    }

    @Test
    void quittingFromTheFrontPageAsksOnlyAboutWhatWasDoneSince() {
        openLesson("controls", 1);
        act(() -> bench.edit(SHOVE));
        clickOn("#lesson-home");
        assertThat(quitsUnasked()).isTrue();
        act(() -> bench.edit(new SetField(Subject.mobj(2), "health", 5)));
        assertThat(quitsUnasked()).isFalse();
    }

    @Test
    void listTextThatWasNotAppliedIsKeptAndHandedIn() {
        act(() -> room.setStudent("s1"));
        openLesson("controls", 3);
        act(() -> room.editor().restore(SPEAKS));
        assertThat(new Grader(room.course()).mark("s", export()).total()).isEqualTo(1);

        act(() -> room.editor().restore("list 0401\nnonsense\n"));
        assertThat(quitsUnasked()).isTrue();
        openWindow();
        act(() -> room.open(room.course().require("controls")));
        finishWatching();
        assertThat(fromFx(room::typedText)).contains("list 0401\nnonsense\n");
        act(() -> new HandingIn(room, shell).exportTo(elsewhere.resolve("t.submission")));
        assertThat(lookup(".label").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().matches("(?s).*“Speak” is left out.*nonsense.*"));
    }

    @Test
    void workBeforeAnIdIsOfferedAndKeepsItsVariant() {
        openLesson("1", 2);
        act(() -> predicting().answer("7"));
        command("set-student-id");
        clickOn("#student-id-field").write("s42").type(KeyCode.ENTER);
        settle();
        assertThat(fromFx(() -> ((CheckBox) shell.control("stray-1").orElseThrow()).isSelected()))
                .isTrue();
        clickOn("#claim-work");
        openLesson("1", 2);
        assertThat(room.lesson().student()).isEmpty();
        assertThat(predicting().response()).isEqualTo("7");
        assertThat(warnings()).contains("with no id");
        Submission handedIn = export();
        assertThat(handedIn.student()).isEqualTo("s42");
        assertThat(handedIn.lessons().get(0).doneAs()).isEmpty();

        act(room::startAgain);
        assertThat(room.lesson().student()).isEqualTo("s42");
    }

    @Test
    void anEmptySubmissionIsNotWritten() {
        act(() -> room.setStudent("s42"));
        openLesson("1", 1);
        act(() -> new HandingIn(room, shell).exportTo(elsewhere.resolve("s.submission")));
        assertThat(sheet()).isEqualTo("Nothing to hand in");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void aCancelledCheckCanBePressedAgain() {
        openLesson("controls", 1);
        act(() -> bench.edit(SHOVE));
        act(() -> {
            trying().check();
            // The session answers in order, so this comes just after the job has been started.
            bench.query(session -> true, done -> bench.jobs().running().forEach(Job::cancel));
        });
        assertThat(fromFx(() -> trying().isChecking())).isFalse();
        assertThat(check()).isEqualTo("Done");
    }

    @Test
    void aCancelledOpeningOfTheCourseCanBeTriedAgain() {
        var fresh = fromFx(() -> new OpenCourse(bench, room.editor(), room.minds, control -> {}));
        act(() -> {
            fresh.whenReady(() -> {});
            bench.jobs().running().forEach(Job::cancel);
        });
        assertThat(fresh.course()).isNull();
        act(() -> fresh.whenReady(() -> {}));
        assertThat(fresh.course()).isNotNull();
    }

    @Test
    void progressThatCannotBeSavedIsSpokenOfOnThePageAndAtQuitting() throws IOException {
        openLesson("1", 2);
        closeWindow();
        settingsFolder = Files.createFile(elsewhere.resolve("not-a-folder"));
        openWindow();
        openLesson("1", 2);
        assertThat(warnings()).contains("not being saved");
        assertThat(quitsUnasked()).isFalse();
        assertThat(sheet()).isEqualTo("Your lesson progress is not saved");
    }

    @Test
    void undoStopsAtTheLessonsOwnSetUp() {
        openLesson("controls", 3);
        int setUp = fromFx(() -> bench.frame().run().inputs().edits().size());
        clickOn("#lesson-reset");
        finishWatching();
        act(() -> bench.edit(SHOVE));
        act(() -> bench.run(session -> {
            session.undo();
            session.undo();
        }));
        assertThat(fromFx(() -> bench.frame().run().inputs().edits()))
                .isNotEmpty()
                .hasSize(setUp);
        assertThat(fromFx(() -> bench.frame().canUndo())).isFalse();
    }

    @Test
    void aPresentersKeysPassANumberField() {
        openLesson("1", 2);
        assertThat(fromFx(() -> shell.stage().getScene().getFocusOwner().getId()))
                .isEqualTo("lesson-number");
        type(KeyCode.PAGE_UP);
        finishWatching();
        assertThat(room.visit().index).isZero();
        goToStep(2);
        type(KeyCode.PAGE_DOWN);
        finishWatching();
        assertThat(room.visit()).as("the page after the last is the recap").isInstanceOf(RecapVisit.class);
        type(KeyCode.PAGE_DOWN);
        finishWatching();
        assertThat(room.visit()).as("and then comes the front page").isNull();
    }
}
