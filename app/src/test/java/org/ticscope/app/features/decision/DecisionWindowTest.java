package org.ticscope.app.features.decision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.widget.CodeView;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.scenario.Scenario;

class DecisionWindowTest extends WindowTest {
    private static final int DEMON = 2;

    /** A demon faces a player whom a ledge keeps it from. */
    private void openLedge() {
        open(Scenario.sketch("444@\n4444\nd444", "d = demon facing north-east on .", "@ = player on 4"));
    }

    private Node control(String name) {
        return shell.control(name).orElseThrow();
    }

    private String summary() {
        return fromFx(() -> control("decision-summary").getAccessibleText());
    }

    private String currentRow() {
        return fromFx(() -> {
            VisibleRows.Entry entry =
                    ((StepTree) control("decision-tree")).getSelectionModel().getSelectedItem();
            return entry == null ? "" : entry.row().text();
        });
    }

    private String currentLine() {
        return fromFx(() -> ((Label) control("decision-rule").lookup(".current")).getText());
    }

    private String reply() {
        return fromFx(() -> control("decision-answer").lookupAll(".label").stream()
                .map(label -> ((Label) label).getText())
                .collect(Collectors.joining("\n")));
    }

    private Cursor cursor() {
        return fromFx(() -> bench.frame().cursor());
    }

    private void click(String name) {
        clickOn("#" + name);
        settle();
    }

    private void key(KeyCode... keys) {
        push(keys);
        settle();
    }

    @Test
    void walksThroughADecisionAndBack() {
        openLedge();
        act(() -> bench.seek(Cursor.after(14)));
        clickMobj(DEMON);
        assertThat(summary()).as("its latest decision shows at once").contains("the player");

        click("next-decision");
        Cursor start = cursor();
        assertThat(start.isInside()).isTrue();
        assertThat(fromFx(() -> bench.sketchesProperty().get().get("step"))).isInstanceOf(StepSketch.class);
        click("step-into");
        assertThat(currentRow()).isEqualTo("Its target, the player, is alive.");
        assertThat(currentLine()).startsWith("if no living target");
        key(KeyCode.F8);
        key(KeyCode.F8);
        key(KeyCode.F8);
        assertThat(currentRow()).matches("Target is \\d+ away, reach is 60: no bite\\.");
        key(KeyCode.F7);
        assertThat(currentLine()).contains("reach");
        key(KeyCode.SHIFT, KeyCode.F7);
        assertThat(currentLine()).contains("melee");
        key(KeyCode.SHIFT, KeyCode.F9);
        assertThat(cursor()).isEqualTo(start);
    }

    @Test
    void anAnswerLeadsToItsTestWithTheWorldAsItStoodThen() {
        openLedge();
        act(() -> {
            bench.seek(Cursor.after(40));
            bench.select(Subject.mobj(DEMON));
        });
        click("ask-direction");
        assertThat(reply())
                .contains(
                        "Why this direction?",
                        "all eight directions were blocked",
                        "a step of 32 where 24 is the limit");
        click("answer-link-2");
        assertThat(currentRow()).contains("is a step of 32, where 24 is the limit: too high.");
        assertThat(currentLine()).contains("step up");
        assertThat(world().level.mobj(DEMON).moveDir)
                .as("the direction being tried")
                .isEqualTo(Direction.NORTH_EAST);

        click("ask-odds");
        assertThat(reply()).contains("Is boxed in  (happened)", "256  ·  100%");
        click("close-answer");
        assertThat(fromFx(() -> control("decision-rule").isVisible())).isTrue();

        click("decision-show-java");
        assertThat(fromFx(() -> ((CodeView) control("decision-java")).markedText()))
                .contains("step <= MAX_STEP");
    }

    @Test
    void followsTheSelectionInPlay() {
        open(Scenario.sketch("@.....z", "script wait 30, fire, wait 400", "player invulnerable"));
        assertThat(summary()).startsWith("Click a monster");
        act(() -> {
            bench.seek(Cursor.after(20));
            bench.select(Subject.mobj(2));
        });
        assertThat(summary()).startsWith("Sleeps on");
        onFx(bench::play);
        waitUntil(() -> !control("decision-summary").getAccessibleText().startsWith("Sleeps on"));
        act(bench::pause);
        assertThat(summary()).isNotBlank().doesNotStartWith("Click");
    }

    @Test
    void stepsThroughTheLoadingOfALevelAndFromThinkerToThinker() {
        openLedge();
        key(KeyCode.F7);
        assertThat(summary()).isEqualTo("The level is loaded, and 2 mobjs spawned.");
        key(KeyCode.F7);
        assertThat(currentRow()).startsWith("Draws 8 (index 1)");
        command("step-thinker");
        assertThat(summary()).isEqualTo("The player gives no order to move.");
        assertThat(fromFx(() -> bench.notices().shown())).isEmpty();
    }
}
