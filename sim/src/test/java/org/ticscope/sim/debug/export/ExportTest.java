package org.ticscope.sim.debug.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.GhostRuns;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.DsdaDoom;

class ExportTest {
    @TempDir
    Path folder;

    private static List<DsdaDoom.Position> path(Run run) {
        World world = run.worldAt(0);
        List<DsdaDoom.Position> path = new ArrayList<>();
        while (world.tic < run.lastCommandTic() - 1) {
            run.tick(world);
            path.add(DsdaDoom.Position.of(world));
        }
        return path;
    }

    @ParameterizedTest
    @CsvSource({
        "ghost-by-crusher,GHOST_MONSTERS",
        "ghost-by-door,GHOST_MONSTERS",
        "long-shot,INTERCEPTS_OVERFLOW",
        "stalled-walk,INTERCEPTS_OVERFLOW",
        "nightmare-control,",
        "courtyard,"
    })
    void dsdaDoomWalksTheSamePathAndThatPathDependsOnTheBug(String name, Fix fix)
            throws IOException, InterruptedException {
        Run run = GhostRuns.builtIn(name);
        Path demo = folder.resolve("run.lmp");
        Export.demo(run, run.lastCommandTic(), demo);
        List<String> arguments = new ArrayList<>();
        for (Path file : Export.wad(run.game(), folder.resolve("map.wad"))) {
            arguments.addAll(List.of(arguments.isEmpty() ? "-file" : "-deh", file.toString()));
        }
        List<DsdaDoom.Position> theirs = DsdaDoom.path(folder, demo, arguments.toArray(String[]::new));
        assertThat(theirs).isEqualTo(path(run));
        if (fix != null) {
            assertThat(theirs).isNotEqualTo(path(GhostRuns.fixed(run, fix)));
        }
    }

    @Test
    void aFindingIsCutFromItsDemoAndBookmarked() throws IOException {
        Run run = GhostRuns.demo("ghost-vile-1", "tough.deh");
        Finding ghost = GhostRuns.scan(run).ofKind(Finding.Kind.GHOST_MONSTER).get(0);
        Investigation opened =
                InvestigationFile.open(Export.finding(run, ghost, folder.resolve("cut.lmp"), View.DEFAULT)
                        .get(1));
        assertThat(opened.game().ticCount()).isEqualTo(ghost.tic() + 70);
        assertThat(opened.cursor()).isEqualTo(ghost.at());
        assertThat(opened.notes().bookmarks())
                .extracting(mark -> mark.cursor().tic())
                .contains(370, 606);
        assertThat(GhostRuns.scan(opened.run()).ofKind(Finding.Kind.GHOST_MONSTER))
                .extracting(Finding::at)
                .containsExactly(ghost.at());

        Path mine = Files.writeString(folder.resolve("cut.ticscope"), "my own work");
        assertThat(Export.finding(run, ghost, folder.resolve("cut.lmp"), View.DEFAULT)
                        .get(1))
                .hasFileName("cut-2.ticscope");
        assertThat(mine).hasContent("my own work");
    }

    @Test
    void editsSetUpAndOverwritingTheSourceAreRefused() throws IOException {
        Path demo = folder.resolve("run.lmp");
        Run plain = GhostRuns.builtIn("long-shot");
        assertThatThrownBy(() -> Export.demo(GhostRuns.fixed(plain, Fix.GHOST_MONSTERS), 9, demo))
                .hasMessageContaining("edited at tic 0");
        assertThatThrownBy(() -> Export.demo(GhostRuns.of(Scenario.sketch("@", "player invulnerable")), 9, demo))
                .hasMessageContaining("player invulnerable");
        assertThat(demo).doesNotExist();
        Export.demo(plain, 99, demo);
        Run replay = new Run(GameLoader.open(WorldSpec.ofScenario("long-shot").withDemo(demo.toString())), Inputs.NONE);
        assertThatThrownBy(() -> Export.demo(replay, 9, demo)).hasMessageContaining("read from that file");
    }
}
