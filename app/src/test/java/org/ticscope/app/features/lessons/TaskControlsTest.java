package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import org.fxmisc.richtext.GenericStyledArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tasks that are done by typing, by driving and by writing a list. */
class TaskControlsTest extends LessonWindow {
    static final String LESSON = """
            ---
            format: 1
            ---
            # Controls
            ```scene hall
            scenario 1
            map
              @....z..
            end
            z = zombieman facing north name guard ambush
            ```
            ## Shove
            ```task
            ask Shove it east.
            allow set guard.momx
            run 70
            goal guard.x > 400
              if-wrong Too gentle.
            solution
              set guard.momx = 9
            end
            ```
            ## Fire
            ```task
            ask Fire.
            allow drive
            goal happens(weapon-fired)
              if-wrong No shot.
            solution
              drive fire 30
            end
            ```
            ## Speak
            ```do
            lists
              list 0401
              beginloop 1
              endloop 1
              endlist
            end
            edit give-list guard, 0x401
            ```
            ```task
            ask Make it speak.
            allow lists
            run 5
            goal happens(list-message)
              if-wrong Silence.
            solution
              lists
                list 0401
                show_hudmsg player "Halt"
                endlist
              end
            end
            ```
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void openTheLesson() throws IOException {
        Files.writeString(folder.resolve("controls.md"), LESSON);
        openWindow();
        act(() -> new CourseActions(room, shell).openFolder(folder));
    }

    @Test
    void aTypedValueCountsAndOutlivesTheReplayAndAReset() {
        openLesson("controls", 1);
        doubleClickOn("#lesson-set-momx").write("9");
        assertThat(check()).isEqualTo("Done");
        assertThat(typed()).isEqualTo("9");
        clickOn("#lesson-reset");
        finishWatching();
        assertThat(typed()).isEqualTo("0");
        clickOn("#lesson-restore");
        finishWatching();
        assertThat(typed()).isEqualTo("9");
    }

    @Test
    void liveDrivingIsReplayed() {
        openLesson("controls", 2);
        clickOn("#lesson-drive");
        settle();
        moveTo(onMap(100, 40)).press(MouseButton.PRIMARY);
        waitUntil(() -> bench.world().players[0].ammo[0] < 50);
        release(MouseButton.PRIMARY);
        assertThat(check()).isEqualTo("Done");
    }

    @Test
    void aListCountsWithoutBeingAppliedAndIsNotLostUnasked() {
        openLesson("controls", 3);
        replaceList("list 0401\nnonsense\nendlist\n");
        check();
        assertThat(textOf("lesson-problem")).startsWith("Line 2");
        clickOn("#lesson-back");
        settle();
        clickOn("#keep-typing");
        replaceList("list 0401\nshow_hudmsg player \"Halt\"\nbeginloop 1\nendloop 1\nendlist\n");
        assertThat(check()).isEqualTo("Done");
    }

    private void replaceList(String text) {
        act(() -> ((GenericStyledArea<?, ?, ?>) shell.control("lists-source").orElseThrow()).replaceText(text));
    }

    private String typed() {
        return fromFx(() -> ((TextField) shell.control("lesson-set-momx").orElseThrow()).getText());
    }

    private String check() {
        clickOn("#lesson-check");
        finishWatching();
        return textOf("lesson-result");
    }
}
