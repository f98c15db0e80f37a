package org.ticscope.sim.info.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.DsdaDoom;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.WadStack;

/** A real port reads our patches as we mean them. */
class ExportedPatchTest {
    /** The player is pushed about by shots, so the path depends on every random draw and every state's timing. */
    private static final Scenario SCENE = Scenario.sketch(
            """
            ..........
            .@.....z..
            ......i...
            ..........""",
            "z = zombieman facing west",
            "i = imp facing west",
            "script wait 20, fire 60, strafe left 8, run 25, fire 60, wait 150");

    @Test
    void anExportedPatchGivesTheSamePathInDsdaDoom(@TempDir Path folder) throws Exception {
        Tables stock = Tables.STOCK;
        State shot = stock.stateNamed("POSS_ATK2").orElseThrow();
        Tables changed = stock.with(stock.info(MobjType.PLAYER).with(MobjField.MASS, 40))
                .with(stock.info(MobjType.POSSESSED)
                        .with(MobjField.SPAWN_HEALTH, 500)
                        .with(MobjField.SPEED, 13))
                .with(stock.info(MobjType.TROOPSHOT).with(MobjField.DAMAGE, 9))
                .with(shot.withAction(Action.SPOS_ATTACK).withTics(3))
                .with(Weapon.PISTOL, stock.weapon(Weapon.CHAINGUN))
                .with(Misc.INITIAL_HEALTH, 5000);
        Path patch = Files.writeString(folder.resolve("changed.deh"), PatchWriter.write(stock, changed));
        Path wad = Files.write(folder.resolve("scene.wad"), WadWriter.write(SCENE.map(), ""));
        Game scripted = GameLoader.open(SCENE);
        Path demo = Files.write(folder.resolve("scene.lmp"), DemoFormat.write(scripted.demo()));
        var edited = new Game(
                scripted.spec(),
                "edited",
                new Content(
                        Content.Edition.DOOM_2,
                        GameVersion.DOOM_1_9,
                        changed,
                        SCENE.content().maps()),
                scripted.demo(),
                List.of(),
                List.of(),
                new WadStack(List.of()));

        assertThat(DsdaDoom.path(folder, demo, "-file", wad.toString(), "-deh", patch.toString()))
                .isEqualTo(DsdaDoom.path(edited))
                .isNotEqualTo(DsdaDoom.path(scripted));
    }
}
