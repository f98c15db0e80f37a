package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.Freedoom;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;

class MainWindowTest extends WindowTest {
    private static final int ZOMBIE = 2;
    private static final int IMP = 3;

    private void openRoom() {
        open(Scenario.sketch("@.....z\n.......\n......i", "z = zombieman facing west", "i = imp facing east"));
    }

    private void enter(String key, String text) {
        clickOn("#field-" + key).push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
        settle();
    }

    private Mobj mobj(int id) {
        return world().level.mobj(id);
    }

    @Test
    void opensAMapStepsSelectsAMonsterAndEditsIt() {
        open(GameLoader.open(WorldSpec.EMPTY));
        Path iwad = Freedoom.iwad("freedoom2.wad");
        act(() -> window.files().open(List.of(iwad)));
        waitUntil(() -> bench.game().title().contains("freedoom2") && bench.world().tic > 0);
        clickOn("#play").clickOn("#restart").clickOn("#step-tic");
        settle();
        assertThat(lookup("#position").queryText().getText()).startsWith("MAP01 · tic 1 ·");

        Mobj monster = world().level.thinkers.mobjs().stream()
                .filter(each -> each.has(Flags.COUNTKILL))
                .findFirst()
                .orElseThrow();
        clickMobj(monster.id);
        assertThat(bench.selection()).isEqualTo(Subject.mobj(monster.id));
        enter("health", "7");
        assertThat(mobj(monster.id).health).isEqualTo(7);
        assertThat(lookup("#badge").queryButton().getText()).isEqualTo("edited");
    }

    @Test
    void aTargetPickedOnTheMapAndAStateByNameSetAMonsterOnAnother() {
        openRoom();
        clickMobj(IMP);
        clickOn("#pick-target");
        clickMobj(ZOMBIE);
        assertThat(bench.selection()).isEqualTo(Subject.mobj(IMP));
        enter("state", "troo_atk1");
        act(() -> bench.seek(Cursor.after(60)));
        assertThat(mobj(ZOMBIE).health).isLessThan(20);
    }

    @Test
    void aBadValueIsRefusedInPlaceAndChangesNothing() {
        openRoom();
        clickMobj(ZOMBIE);
        enter("health", "plenty");
        assertThat(lookup("#refusal-health").queryLabeled().getText()).contains("plenty", "not a whole number");
        assertThat(bench.frame().canUndo()).isFalse();
        assertThat(bench.playingProperty().get())
                .as("typed letters are not shortcuts")
                .isFalse();
        assertThat(bench.view().setting("legend", "unset")).isEqualTo("unset");
        push(KeyCode.ESCAPE);
        assertThat(lookup("#field-health").queryTextInputControl().getText()).isEqualTo("20");
    }

    @Test
    void aDragIsOneEditAndDeleteRemoves() {
        openRoom();
        Mobj before = mobj(IMP);
        drag(onMobj(IMP)).dropTo(onMap(Fixed.toDouble(before.x) - 150, Fixed.toDouble(before.y)));
        settle();
        assertThat(Fixed.whole(before.x - mobj(IMP).x)).isBetween(147, 153);
        assertThat(bench.frame().run().inputs().edits()).hasSize(1);
        push(KeyCode.DELETE);
        settle();
        assertThat(mobj(IMP).removed).isTrue();
    }

    @Test
    void theKeyboardAloneSpawnsAndFinds() {
        openRoom();
        push(KeyCode.SHORTCUT, KeyCode.K).write("spawn cacodemon").push(KeyCode.ENTER);
        settle();
        push(KeyCode.ENTER);
        settle();
        assertThat(bench.selectedMobj().type).isEqualTo(MobjType.HEAD);
        push(KeyCode.SHORTCUT, KeyCode.K).write("imp 3").push(KeyCode.ENTER);
        assertThat(bench.selection()).isEqualTo(Subject.mobj(IMP));
        push(KeyCode.PERIOD).push(KeyCode.PERIOD).push(KeyCode.COMMA);
        settle();
        assertThat(world().tic).isEqualTo(1);
    }

    @Test
    void drivingMovesThePlayerAndStaysExact() {
        openRoom();
        int startX = mobj(1).x;
        push(KeyCode.G).press(KeyCode.W);
        waitUntil(() -> bench.world().level.mobj(1).x > startX + Fixed.of(16));
        release(KeyCode.W).push(KeyCode.ESCAPE).push(KeyCode.SPACE);
        settle();
        assertThat(bench.drivingProperty().get()).isFalse();
        assertThat(bench.frame().badge().label()).isEqualTo("exact");
    }

    @Test
    void aChangedFileReloadsInTheSameViewAndABrokenOneChangesNothing(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("room.scenario");
        String text = Scenario.sketch("@.....z", "z = zombieman facing east").text();
        Files.writeString(file, text);
        open(GameLoader.open(WorldSpec.ofScenario(file.toString())));
        clickMobj(ZOMBIE);
        command("zoom-in");
        command("step-tic");
        View view = bench.view();

        Files.writeString(file, text.replace("zombieman", "demon"));
        waitUntil(() -> bench.world().level.mobj(ZOMBIE).type == MobjType.SERGEANT);
        assertThat(bench.view()).isEqualTo(view);
        assertThat(world().tic).isEqualTo(1);

        Files.writeString(file, text.replace("zombieman", "unicorn"));
        waitUntil(() -> bench.notices().shown().stream()
                .anyMatch(message -> message.text().contains("unicorn")));
        assertThat(mobj(ZOMBIE).type).isEqualTo(MobjType.SERGEANT);
    }

    @Test
    void noTwoCommandsShareAKeyAndTheToolbarFitsInLargeType() {
        openRoom();
        assertThat(fromFx(() -> Shortcuts.all(bench, shell)))
                .extracting(Command::keys)
                .doesNotHaveDuplicates();
        command("large-type");
        Node search = lookup("#search").query();
        assertThat(search.localToScene(search.getLayoutBounds()).getMaxX()).isLessThanOrEqualTo(1366);
        assertThat(new Settings(settingsFolder).get("type", "")).isEqualTo("large");
    }
}
