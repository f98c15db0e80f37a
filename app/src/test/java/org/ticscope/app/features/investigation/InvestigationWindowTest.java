package org.ticscope.app.features.investigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.save.Recovery;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;

class InvestigationWindowTest extends WindowTest {
    private static final Scenario SCENE = Scenario.sketch("@.....z");

    @Test
    void aFileOpensAtItsStepAndUnsavedWorkIsAskedAboutThenSaved() {
        Path file = settingsFolder.resolve("a.ticscope");
        InvestigationFile.save(edited(GameLoader.open(SCENE)), file);
        open(Scenario.sketch("@.i"));
        openFile(file);
        assertThat(fromFx(() -> bench.frame().cursor())).isEqualTo(new Cursor(6, 2));
        assertThat(fromFx(bench::selection)).isEqualTo(Subject.mobj(2));

        act(() -> bench.seek(Cursor.after(9)));
        act(() -> bench.edit(new RemoveMobj(2)));
        var left = new AtomicBoolean();
        act(() -> bench.leave(() -> left.set(true)));
        clickOn("#cancel");
        assertThat(left).isFalse();

        act(() -> bench.leave(() -> left.set(true)));
        clickOn("#save-first");
        waitUntil(left::get);
        assertThat(InvestigationFile.open(file).run().inputs().edits()).hasSize(2);
    }

    @Test
    void workLeftByACrashIsOfferedAndStaysUnsaved() {
        try (var crashed = new Recovery(settingsFolder.resolve("recovery"))) {
            crashed.keep(edited(GameLoader.open(SCENE)));
        }
        open(Scenario.sketch("@.i"));
        waitUntil(() -> lookup("#restore-work").tryQuery().isPresent());
        assertThat(lookup(".label").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().startsWith("Your work on " + SCENE.name()));
        clickOn("#restore-work");
        settle();
        assertThat(world().level.mobj(2).health).isEqualTo(77);

        command("quit");
        clickOn("#discard-work");
        waitUntil(() -> !shell.stage().isShowing());
        assertThat(settingsFolder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void aDifferentWadIsNamedAndMayBeUsedAnyway() throws IOException {
        Path wad = Files.write(settingsFolder.resolve("room.wad"), WadWriter.write(SCENE.map(), ""));
        Path file = settingsFolder.resolve("a.ticscope");
        InvestigationFile.save(edited(GameLoader.open(WorldSpec.EMPTY.withFiles(List.of(wad)))), file);
        Files.write(wad, WadWriter.write(Scenario.sketch("@...z").map(), ""));
        open(SCENE);
        openFile(file);
        assertThat(fromFx(() -> shell.sheetProperty().get().title())).isEqualTo("room.wad is different");
        clickOn("#accept-source");
        settle();
        assertThat(fromFx(() -> bench.frame().badge().label())).isEqualTo("not exact");
    }

    private void openFile(Path file) {
        act(() -> shell.openerOf(file).orElseThrow().accept(file));
        settle();
    }

    private static Investigation edited(Game game) {
        var session = new Session(game);
        session.seek(3);
        session.edit(new SetField(Subject.mobj(2), "health", 77));
        session.seek(new Cursor(6, 2));
        return Investigation.of(session.frame(), View.DEFAULT.withSelection(Subject.mobj(2)));
    }
}
