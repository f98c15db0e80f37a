package org.ticscope.app.features.ghosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.shrink.Shrunk;

class GhostsModelTest extends WindowTest {
    private void finishWork() {
        for (int round = 0; round < 2; round++) {
            settle();
            waitUntil(() -> bench.jobs().running().isEmpty());
        }
        settle();
    }

    private void click(String name) {
        clickOn("#" + name);
        finishWork();
    }

    private String box() {
        Mobj imp = world().level.mobj(3);
        return Fixed.whole(imp.radius) + " by " + Fixed.whole(imp.height);
    }

    @Test
    void aGhostsChainLeadsThroughItsDeathItsCrushingAndItsRaising() {
        open(Scenarios.builtIn("ghost-by-crusher"));
        act(() -> bench.seek(Cursor.after(290)));
        act(() -> bench.select(Subject.mobj(3)));
        click("why-ghost-button");
        assertThat(fromFx(() -> {
                    Node row = lookup("#ghost-link-3").query();
                    return lookup(".list-view").queryAll().stream()
                            .filter(StoryList.class::isInstance)
                            .anyMatch(view -> view.localToScene(view.getLayoutBounds())
                                    .contains(row.localToScene(row.getLayoutBounds())));
                }))
                .as("the raising is in view")
                .isTrue();

        click("ghost-previous");
        click("ghost-link-1");
        assertThat(box()).isEqualTo("20 by 14");
        click("ghost-next");
        assertThat(box()).isEqualTo("0 by 0");
        assertThat(world().level.mobj(3).health).isNotPositive();
        click("ghost-next");
        assertThat(box()).isEqualTo("0 by 0");
        assertThat(world().level.mobj(3).health).isEqualTo(60);
        click("ghost-next");
        assertThat(Fixed.whole(world().level.mobj(3).y)).as("inside the wall").isBetween(320, 383);
        assertThat(lookup("#ghost-trials").queryAs(GridPane.class).getChildren())
                .extracting(cell -> ((Label) cell).getText())
                .containsSequence("Bullet", "misses", "10 damage");

        click("ghost-compare");
        click("compare-keep");
        assertThat(fromFx(() -> bench.frame().branches())).hasSize(2);
        assertThat(Fix.GHOST_MONSTERS.isOn(world())).isTrue();
    }

    @Test
    void theOverrunViewStepsAcrossEntry148AndTheCountCanBeLowered() {
        open(Scenarios.builtIn("long-shot"));
        command("find-ghosts");
        finishWork();
        act(() -> lookup("#memory-entry").queryAs(Slider.class).setValue(147));
        finishWork();
        assertThat(world().level.grid.width).isEqualTo(15);
        click("memory-next");
        assertThat(world().level.grid.width).isZero();
        assertThat(lookup("#memory-caption").queryAs(Label.class).getText()).contains("Entry 148", "all-ghosts");

        act(() -> lookup("#param-entries").queryAs(Slider.class).setValue(140));
        click("param-run");
        waitUntil(() -> lookup("#ghost-summary").queryAs(Label.class).getText().contains("140 intercepts"));
        assertThat(fromFx(() -> bench.game().spec().parameters())).containsEntry("entries", "140");
    }

    @Test
    void aGhostShrinksAndItsReproductionOpensOnTheGhostWithItsChain(@TempDir Path folder) {
        open(Scenarios.builtIn("ghost-by-door"));
        command("find-ghosts");
        finishWork();
        clickOn("#ghost-shrink");
        waitUntil(() -> lookup("#shrink-verdict").tryQuery().isPresent());
        Label verdict = lookup("#shrink-verdict").query();
        assertThat(verdict.getText()).contains("becomes a ghost", "Confirmed by replay");

        // The system's folder chooser cannot be driven from a test.
        act(() -> new ShrinkSheet(bench, shell)
                .saveAndOpen((Shrunk) verdict.getParent().getUserData(), folder));
        waitUntil(() -> bench.game().name().equals("repro.lmp"));
        finishWork();
        assertThat(fromFx(bench::selectedMobj)).matches(Mobj::isGhost);
        assertThat(lookup("#ghost-summary").queryAs(Label.class).getText()).contains("raised it at size 0");
        assertThat(lookup("#ghost-link-3").tryQuery()).isPresent();
        assertThat(fromFx(() -> bench.notices().shown().toString())).contains("-playdemo");
    }

    @Test
    void anAuditsRiskOpensAsARunThatShowsIt() {
        open(Scenario.sketch("...X...\n.@.X.iv\n...X..."));
        command("audit-map");
        finishWork();
        assertThat(lookup("#audit-tally").queryAs(Label.class).getText()).contains("1 crushing place");
        click("audit-show");
        assertThat(fromFx(bench::selectedMobj)).matches(Mobj::isGhost);
    }

    @Test
    void theCountComesFirstEvenOfNoneAndTheListCanBeFiltered() {
        open(Scenario.sketch("@...", "script wait 10"));
        command("find-ghosts");
        finishWork();
        assertThat(lookup("#ghost-tally").queryAs(Label.class).getText()).startsWith("No ghost monsters, no overflows");
        open(Scenarios.builtIn("ghost-by-crusher"));
        command("find-ghosts");
        finishWork();
        assertThat(lookup("#ghost-tally").queryAs(Label.class).getText()).startsWith("1 ghost monster");
        assertThat(lookup("#ghost-findings").queryListView().getItems()).isNotEmpty();
        act(() -> lookup("#ghost-filter").queryAs(TextField.class).setText("baron"));
        assertThat(lookup("#ghost-findings").queryListView().getItems()).isEmpty();
    }
}
