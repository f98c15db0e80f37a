package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.DsdaDoom;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.DemoFormat;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** dsda-doom lets a patch's par time set how long the tally counts, and Doom does not. */
class PortParTimesTest {
    private static final TicCommand WALK = new TicCommand(25, 0, 0, 0);

    @TempDir
    Path folder;

    private Game game(int ticsBeforeThePress, boolean withFooter) {
        Scenario corridor = Scenario.sketch("@.|..", "| = trigger 52 0");
        Path wad = Samples.write(folder.resolve("par.wad"), WadWriter.write(corridor.map(), "[PARS]\npar 1 900\n"));
        List<TicCommand[]> tics = new ArrayList<>();
        for (int tic = 0; tic < ticsBeforeThePress + 60; tic++) {
            tics.add(new TicCommand[] {tic == ticsBeforeThePress ? new TicCommand(0, 0, 0, TicCommand.USE) : WALK});
        }
        byte[] demo = DemoFormat.write(Demo.of(GameOptions.singlePlayer(2, 1, 1), tics));
        Path file =
                Samples.write(folder.resolve("par.lmp"), withFooter ? Samples.withFooter(demo, "-complevel 2") : demo);
        return GameLoader.open(Freedoom.phase2().withFiles(List.of(wad)).withDemo(file.toString()));
    }

    private static World played(Game game) {
        World world = game.start();
        while (world.tic < game.ticCount()) {
            world.tick(game.commands(world.tic));
        }
        return world;
    }

    @Test
    void aPortsDemoKeepsInStepWithItsPortAndSaysThatItIsNotDoom() throws Exception {
        assertThat(played(game(350, false)).level.mapNumber).isEqualTo(2);
        World world = played(game(350, true));
        assertThat(world.phase()).isEqualTo(Phase.TALLY);
        assertThat(world.inexactReasons()).singleElement().asString().contains("par time", "MAP01");
        assertThat(DsdaDoom.path(
                        folder,
                        folder.resolve("par.lmp"),
                        "-file",
                        folder.resolve("par.wad").toString()))
                .as("tics that dsda-doom spends in a level")
                .hasSizeLessThan(100);
    }

    @Test
    void aPressThatBothTakeAlikeLeavesTheRunExact() {
        assertThat(played(game(100, true)).inexactReasons()).isEmpty();
    }
}
