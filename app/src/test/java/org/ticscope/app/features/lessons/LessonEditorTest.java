package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

class LessonEditorTest extends LessonWindow {
    @TempDir
    Path folder;

    private LessonWriting writing;

    @BeforeEach
    void beginALesson() {
        openWindow();
        writing = fromFx(() -> (LessonWriting) shell.stage().getProperties().get(LessonWriting.class));
        command("new-lesson");
        edit(text -> text);
    }

    private CodeArea area() {
        return (CodeArea) shell.control("draft-source").orElseThrow();
    }

    /** Types, and waits for the check. */
    private void edit(UnaryOperator<String> change) {
        act(() -> writing.document.change(change.apply(area().getText())));
        waitUntil(() -> writing.checked() != null
                && writing.checked()
                        .lesson()
                        .lines()
                        .equals(area().getText().lines().toList()));
        finishWatching();
    }

    private void caretOn(String words) {
        act(() -> area().moveTo(area().getText().indexOf(words)));
        finishWatching();
    }

    @Test
    void thePageAndTheMapFollowTheCaret() {
        assertThat(textOf("draft-step")).isEqualTo("Its back is turned");
        caretOn("In which tic");
        assertThat(textOf("draft-step")).isEqualTo("Its first shot");
        assertThat(world().level.mobj(2).angle).isEqualTo(Angle.DEG_180);
    }

    @Test
    void allMistakesAreListedAndAClickGoesToOne() {
        edit(text -> text.replace("select guard", "selct guard")
                .replace("overlays sight", "panels decison")
                .replace("[[random draw]]", "[[randum draw]]"));
        List<Node> rows = fromFx(
                () -> List.copyOf(((Parent) shell.control("draft-mistakes").orElseThrow()).getChildrenUnmodifiable()));
        assertThat(rows)
                .extracting(row -> ((Labeled) row).getText().replaceFirst(".*did you mean ", ""))
                .containsExactly("select?", "decision?", "random draw?");
        clickOn(rows.get(0));
        assertThat(fromFx(() -> area().getText(area().getCurrentParagraph()))).isEqualTo("selct guard");
    }

    @Test
    void aFailingSolutionCanBeWatched() {
        edit(text -> text.replace("to beyond", "to point(60, 32)"));
        caretOn("solution");
        assertThat(textOf("lesson-result")).isEqualTo("The model solution fails");
        clickOn("#draft-watch");
        finishWatching();
        assertThat(world().tic).isEqualTo(35);
        assertThat(world().players[0].mobj.x).isEqualTo(Fixed.of(60));
    }

    @Test
    void aMistakeThatOnlySomeStudentsMeetIsFound() {
        edit(text -> text.replace("select guard", "expect gap = 300"));
        assertThat(textOf("draft-status")).isEqualTo("No mistakes");
        clickOn("#draft-check-class");
        waitUntil(() -> !writing.checked().student().isEmpty());
        assertThat(textOf("draft-status")).contains("for the id student-1");
    }

    @Test
    void thePresentViewBecomesAStep() {
        act(() -> bench.edit(new MoveMobj(1, Fixed.of(500), Fixed.of(32))));
        act(() -> bench.seek(Cursor.after(20)));
        clickOn("#draft-add-step");
        edit(text -> text);
        assertThat(fromFx(() -> area().getText()))
                .contains("## Step 3\n\n```do\nscene hall\nmove player to point(500, 32)\nrun to 20\nselect guard\n");
        assertThat(textOf("draft-status")).isEqualTo("No mistakes");
        assertThat(textOf("draft-step")).isEqualTo("Step 3");
    }

    @Test
    void aZippedLessonShowsItsPictureAndFormulaAndTheSearchFindsItAndItsTerm() throws IOException {
        ImageIO.write(
                new BufferedImage(900, 90, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("plan.png").toFile());
        edit(text -> text.replace("[The guard]", "![Plan](plan.png) $`d^2`$ [The guard]")
                + "```glossary\nquux: A test's own term.\n```\n");
        act(() -> writing.document.saveTo(folder.resolve("01-mine.md")));
        Path zip = folder.resolve("class.zip");
        CourseFiles.export(Course.open(folder), zip, false);
        act(() -> window.files().open(List.of(zip)));

        search("waking");
        finishWatching();
        assertThat(fromFx(() -> shell.control("lesson-scroll").orElseThrow().lookupAll(".lesson-picture").stream()
                        .map(picture -> ((ImageView) ((Parent) picture)
                                        .getChildrenUnmodifiable()
                                        .get(0))
                                .getImage()
                                .getWidth())
                        .toList()))
                .hasSize(2)
                .allSatisfy(width -> assertThat(width).isBetween(5.0, 400.0));
        assertThat(fromFx(() -> shell.command("edit-open-lesson").orElseThrow().isEnabled()))
                .as("a student can open the answers")
                .isFalse();
        search("quux");
        assertThat(lookup("A test's own term.").tryQuery()).isPresent();
    }

    private void search(String words) {
        push(KeyCode.CONTROL, KeyCode.K);
        settle();
        clickOn("#search-box").write(words).type(KeyCode.ENTER);
        settle();
    }
}
