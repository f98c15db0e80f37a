package org.ticscope.sim.scenario.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchWriter;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class WadWriterTest {
    @TempDir
    Path folder;

    @Test
    void aScenarioEqualsItsWadReadBack() throws IOException {
        for (String name : Scenarios.builtInNames()) {
            Scenario scene = Scenarios.builtIn(name);
            Path wad = Files.write(folder.resolve(name + ".wad"), WadWriter.write(scene.map(), scene.patch()));
            Game game = GameLoader.open(Freedoom.phase2().withFiles(List.of(wad)));
            assertThat(game.content().maps().map("MAP01"))
                    .as(name)
                    .usingRecursiveComparison()
                    .ignoringFields("finder")
                    .isEqualTo(scene.map());
            assertThat(PatchWriter.write(Tables.STOCK, game.content().tables()))
                    .contains(PatchWriter.write(Tables.STOCK, scene.content().tables())
                            .split("\r?\n"));
        }
    }

    @Test
    void aPatchErrorNamesTheScenariosLine() {
        Scenario scene = Scenario.sketch("@", "patch", "Thing 12", "Hit points = 7", "Colour = 3", "end");
        assertThat(scene.content().tables().info(MobjType.TROOP).spawnHealth()).isEqualTo(7);
        assertThat(scene.notices())
                .singleElement()
                .asString()
                .contains("sketch")
                .contains("8");
    }
}
