package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

class LivePageTest extends LessonWindow {
    private static final String LESSON = """
---
format: 2
vary: gap
---

# Live

```scene hall
scenario 1
param gap 300 from 200 to 500
map
  @.........*.
end
* = name beyond
thing zombieman at $gap 32 facing east name guard
```

## Slide

```do
slider turned from 0 to 180 step 90 as Its angle
set guard.angle = turned
run 35
watch count(woke) as Awake
watch turned * 2 as Doubled
```

Move the slider, and step on.

## Guess

```do
scene hall
```

```predict
ask How far is it?
run 1
number distance(guard, player)
reason Count the squares.
```

## Drag

```task
ask Drag the player to where it will see you.
allow move player
run 35
goal happens(woke where mobj = guard)
  if-wrong It is still asleep.
solution
  move player to beyond
end
```
""";

    private void openAt(int step) throws IOException {
        Path folder = Files.createDirectory(settingsFolder.resolve("course"));
        Files.writeString(folder.resolve("live.md"), LESSON);
        openWindow();
        act(() -> room.openCourse(folder));
        assertThat(room.mistakes()).isEmpty();
        openLesson("live", step);
    }

    private Node control(String name) {
        return fromFx(() -> shell.control(name).orElseThrow());
    }

    private void press(String name) {
        clickOn("#" + name);
        finishWatching();
    }

    @Test
    void theSceneAndCountsFollowAHeldSliderAndSteppingIsNotExploring() throws IOException {
        openAt(1);
        assertThat(textOf("lesson-gauge-1")).isEqualTo("0");
        Node slider = control("lesson-slider-turned");
        drag(slider.lookup(".thumb")).moveBy(fromFx(slider::getLayoutBounds).getWidth(), 0);
        waitUntil(() -> ((Label) shell.control("lesson-gauge-1").orElseThrow())
                .getText()
                .equals("1"));
        assertThat(textOf("lesson-gauge-2")).isEqualTo("360");
        assertThat(control("lesson-slider-turned")).isSameAs(slider);
        drop();

        command("step-tic");
        assertThat(control("lesson-whereabouts").getParent().isVisible()).isFalse();
        act(() -> bench.open("Opening", job -> Opened.of(GameLoader.open(WorldSpec.EMPTY)), () -> {}));
        assertThat(control("lesson-whereabouts").getParent().isVisible()).isTrue();
        assertThat(textOf("lesson-whereabouts")).isEqualTo("You are exploring.");
    }

    @Test
    void goalsAreWorkedOutDuringADrag() throws IOException {
        openAt(3);
        Point2D ahead = onMap(600, 32);
        drag(onMobj(world().viewedPlayer().mobj.id)).moveTo(ahead.add(-8, 0)).moveTo(ahead);
        settle();
        assertThat(textOf("lesson-goal-1")).isEqualTo("met");
        assertThat(fromFx(bench::settledFrame).run().inputs().edits()).isEmpty();
        drop();
    }

    @Test
    void aMissIsNotGreenAndComesBackInAFreshVariantThatIsNotMarked() throws IOException {
        openAt(2);
        String answer = predicting().prediction.answerText();
        act(() -> predicting().answer("1"));
        goToStep(4);
        assertThat(control("lesson-dot-2").getStyleClass()).contains("missed").doesNotContain("done");
        assertThat(textOf("lesson-tally")).startsWith("You got 0 of 2 questions.");
        String saved = Files.readString(settingsFolder.resolve("progress.json"));

        press("lesson-practise-2");
        assertThat(predicting().prediction.answerText()).isNotEqualTo(answer);
        act(() -> predicting().answer(predicting().prediction.answerText()));
        finishWatching();
        assertThat(textOf("lesson-result")).startsWith("Right");
        press("lesson-next");
        assertThat(textOf("lesson-practised-2")).isEqualTo("You got it in practice.");
        assertThat(settingsFolder.resolve("progress.json")).hasContent(saved);

        press("lesson-revisit-3");
        assertThat(textOf("lesson-step")).isEqualTo("Drag");
    }
}
