package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.format.Term;
import org.ticscope.lessons.marking.Grader;
import org.ticscope.lessons.marking.ProgramMarking;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.probe.Rule;

class LessonPanelTest extends LessonWindow {
    @TempDir
    Path folder;

    @Test
    void aWrongAnswerLeadsToTheDecidingStepAndStandsAfterARestart() {
        openWindow();
        openLesson("1", 2);
        clickOn("#lesson-answer-1");
        finishWatching();
        assertThat(textOf("lesson-result")).isEqualTo("Not quite");
        clickOn("#lesson-deciding");
        finishWatching();
        Frame frame = fromFx(bench::frame);
        assertThat(frame.recording().topic(frame.cursor().step())).isEqualTo(Rule.IN_FRONT);

        openWindow();
        clickOn("#start-lesson");
        finishWatching();
        assertThat(List.of(textOf("lesson-step"), textOf("lesson-result")))
                .containsExactly("Behind its back", "Not quite");
    }

    @Test
    void aNumberCanBeTypedAtOnceAndTheTimelineGivesNothingAway() throws IOException {
        Path file = CourseFiles.writeStarter(folder);
        Files.writeString(
                file,
                Files.readString(file).replace("set guard.angle = west", "drive wait 200\nset guard.angle = west"));
        openWindow();
        act(() -> shell.openerOf(file).orElseThrow().accept(file));
        openLesson("1", 2);
        assertThat(fromFx(() -> shell.stage().getScene().getFocusOwner().getId()))
                .isEqualTo("lesson-number");
        var readsAhead = new CompletableFuture<Boolean>();
        act(() -> bench.query(session -> session.readAhead() || session.branch().reached() > 0, readsAhead::complete));
        assertThat(readsAhead.join()).isFalse();
        assertThat(lookup("#timeline-status").queryLabeled().getText()).doesNotContain("Reading");
    }

    @Test
    void wordsLightWhatTheyNameAndAWandererCanReturn() {
        openWindow();
        openLesson("1", 1);
        moveTo(words("#content-lesson", "a guard"));
        settle();
        assertThat(fromFx(() -> bench.hoverProperty().get())).isEqualTo(Subject.mobj(4));

        act(() -> bench.open("Opening", job -> Opened.of(GameLoader.open(WorldSpec.EMPTY)), () -> {}));
        assertThat(fromFx(bench::view).settings().keySet()).noneMatch(name -> name.startsWith(LessonViews.MARK));
        clickOn("#lesson-return");
        finishWatching();
        assertThat(fromFx(bench::game).title()).isEqualTo("The guardroom");
    }

    @Test
    void aStudentIdIsAskedForAndItsWorkIsExported() {
        openWindow();
        clickOn("#student-id");
        settle();
        clickOn("#student-id-field").write("s42").type(KeyCode.ENTER);
        openLesson("1", 4);
        solve((Task) room.visit().page.question());
        act(() -> new HandingIn(room, shell).exportTo(folder.resolve("s42.submission")));
        assertThat(new Grader(room.course(), room.course().choose(List.of("1")), ProgramMarking.REFUSED)
                        .mark(SubmissionFolder.list(folder)))
                .singleElement()
                .extracting(Score::student, Score::total)
                .containsExactly("s42", 1.0);
    }

    @Test
    void aLecturersFolderReloadsOnSaveAndNamesMistakes() throws IOException {
        Path file = CourseFiles.writeStarter(folder);
        String starter = Files.readString(file);
        openWindow();
        act(() -> shell.openerOf(file).orElseThrow().accept(file));
        openLesson("1", 2);
        Files.writeString(file, starter.replace("set guard.angle", "set gaurd.angle"));
        waitUntil(() -> !room.mistakes().isEmpty());
        assertThat(room.mistakes().get(0)).containsPattern("01-my-lesson.md:\\d+: nothing is called 'gaurd'");
        assertThat(fromFx(() -> shell.control("lesson-mistakes").orElseThrow().isVisible()))
                .isTrue();
        Files.writeString(file, starter.replace("Its first shot", "Renamed"));
        waitUntil(() -> room.visit().page.step().title().equals("Renamed")
                && room.mistakes().isEmpty());
    }

    @Test
    void aProgressFileFromANewerVersionIsLeftAlone() throws IOException {
        String newer = "{\"format\": \"ticscope-progress\", \"version\": 4}";
        Path file = Files.writeString(settingsFolder.resolve("progress.json"), newer);
        openWindow();
        openLesson("1", 2);
        assertThat(file).hasContent(newer);
        assertThat(warnings()).contains("newer Ticscope");
        openWindow();
        clickOn("#start-lesson");
        finishWatching();
        assertThat(textOf("lesson-step")).isEqualTo("Behind its back");
    }

    @Test
    void theGlossaryHoversInOtherPanels() {
        openWindow();
        var label = fromFx(() -> Widgets.label("blockmap"));
        act(() -> {
            shell.addPanel("other", "Other", Dock.BOTTOM, () -> new Panel() {
                @Override
                public Node node() {
                    return label;
                }

                @Override
                public void refresh(Frame frame, View view) {}
            });
            bench.showPanel("other");
        });
        moveTo(words("#content-other", "blockmap"));
        waitUntil(() -> Window.getWindows().stream()
                .anyMatch(window ->
                        window instanceof Tooltip tooltip && tooltip.getText().contains("128-unit cells")));
        assertThat(GlossaryHover.termAt(
                        "The thinker list, in order", 6, room.course().glossary()))
                .map(Term::title)
                .contains("thinker list");
    }

    private Node words(String within, String text) {
        return fromFx(() -> from(lookup(within).<Node>query())
                .lookup((Node node) ->
                        node instanceof Text words && words.getText().equals(text))
                .query());
    }
}
