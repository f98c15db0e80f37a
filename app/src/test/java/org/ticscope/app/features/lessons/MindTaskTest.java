package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fxmisc.richtext.GenericStyledArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tasks that are done in the mind editor. */
class MindTaskTest extends LessonWindow {
    private static final String LESSON = """
            ---
            format: 2
            ---
            # Minds
            ```scene hall
            scenario 1
            map
              @...i...R
            end
            i = imp name guard mind guard
            R = name refuge
            mind guard
              define stride = 0
              steer point(stride, 0)
            end
            ```
            ## Look
            ```do
            show minds beside map
            ```
            ## Write
            ```task
            ask Run.
            allow mind guard
            run 200
            goal distance(guard, refuge) < 32
              if-wrong It is not there.
            solution
              mind guard
                go-to "refuge"
              end
            end
            ```
            """;
    private static final String GOES = "go-to \"refuge\"\n";

    @TempDir
    Path folder;

    @BeforeEach
    void openTheLesson() throws IOException {
        Files.writeString(folder.resolve("minds.md"), LESSON);
        openWindow();
        act(() -> new CourseActions(room, shell).openFolder(folder));
    }

    @Test
    void typedTextCountsAndBelongsToItsOwnPage() {
        openLesson("minds", 2);
        type("wait 1\nnonsense\n");
        check();
        assertThat(textOf("lesson-problem")).startsWith("Line 2");
        type(GOES);
        assertThat(check()).isEqualTo("Done");
        goToStep(1);
        assertThat(fromFx(() -> editor().getText())).contains("stride");
        goToStep(2);
        assertThat(fromFx(() -> editor().getText())).isEqualTo(GOES);
    }

    @Test
    void rerunsMakeOneEditAndUnrunTextIsKept() {
        openLesson("minds", 2);
        for (String text : new String[] {"wait 2\n", GOES}) {
            type(text);
            clickOn("#mind-save");
            waitUntil(() -> room.typedText().isEmpty());
        }
        type("wait 3 # half done\n");
        act(room::leave);
        clickOn("#keep-typing");
        act(room::keepDraft);
        assertThat(fromFx(() -> room.entry().drafts().get("write"))).satisfies(draft -> {
            assertThat(draft.inputs().edits()).hasSize(1);
            assertThat(draft.lists()).contains("half done");
        });
        act(() -> trying().comeBack());
        clickOn("#lose-typing");
        finishWatching();
        assertThat(fromFx(() -> editor().getText())).contains("half done");
    }

    private GenericStyledArea<?, ?, ?> editor() {
        return (GenericStyledArea<?, ?, ?>) shell.control("mind-source").orElseThrow();
    }

    private void type(String text) {
        act(() -> editor().replaceText(text));
    }

    private String check() {
        clickOn("#lesson-check");
        finishWatching();
        return textOf("lesson-result");
    }
}
