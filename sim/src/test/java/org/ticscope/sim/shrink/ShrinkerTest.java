package org.ticscope.sim.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.debug.edit.StartCarrying;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.GhostRuns;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.CrushRisk;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.read.MapCopy;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.DsdaDoom;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.ByteSource;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.Textures;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;

class ShrinkerTest {
    @TempDir
    Path folder;

    private static Finding firstGhost(Run run) {
        return GhostRuns.scan(run).found().get(0);
    }

    /** Writes it, and opens the files with the IWAD alone. */
    private Run written(Shrunk shrunk) {
        assertThat(shrunk).as(shrunk.verdict()).isInstanceOf(Reproduction.class);
        shrunk.write(folder);
        Path patch = folder.resolve("repro.deh");
        return new Run(
                GameLoader.open(Freedoom.phase2()
                        .withFiles(List.of(folder.resolve("repro.wad")))
                        .withPatches(Files.exists(patch) ? List.of(patch) : List.of())
                        .withDemo(folder.resolve("repro.lmp").toString())),
                Inputs.NONE);
    }

    private void assertDsdaDoomTakesOurPath(Run small) throws IOException, InterruptedException {
        assertThat(DsdaDoom.path(folder, folder.resolve("repro.lmp"), "-file", "repro.wad"))
                .isEqualTo(DsdaDoom.path(small.game()));
    }

    private static LevelMap mapOf(Run run) {
        return run.worldAt(0).level.map;
    }

    @ParameterizedTest
    @CsvSource({"ghost-vile-1", "ghost-vile-2"})
    void aCrushedGhostComesAgainInTheSameSectorWithAFewThingsAndNoPatch(String demo) throws Exception {
        Run original = GhostRuns.demo(demo, "tough.deh");
        Finding ghost = firstGhost(original);
        Run small = written(Shrinker.shrink(original, ghost, Progress.NONE));

        assertThat(firstGhost(small).kind()).isEqualTo(Finding.Kind.GHOST_MONSTER);
        assertThat(firstGhost(small).number("sector")).isNotNegative().isEqualTo(ghost.number("sector"));
        assertThat(mapOf(small).things).hasSizeLessThanOrEqualTo(6);
        assertThat(mapOf(small).sectors).isEqualTo(mapOf(original).sectors);
        assertThat(mapOf(small).lines).usingRecursiveComparison().isEqualTo(mapOf(original).lines);
        assertThat(small.lastCommandTic()).isLessThanOrEqualTo(60 * 35);
        assertThat(folder.resolve("repro.deh")).doesNotExist();
        assertDsdaDoomTakesOurPath(small);
    }

    @ParameterizedTest
    @CsvSource({"ghost-intercepts-08", "ghost-intercepts-11", "ghost-stalled-shot"})
    void anOverflowComesAgainFromTheSamePlace(String demo) throws Exception {
        Run original = GhostRuns.demo(demo);
        Finding overflow = firstGhost(original);
        Shrunk shrunk = Shrinker.shrink(original, overflow, Progress.NONE);
        Run small = written(shrunk);

        Finding again =
                GhostRuns.scan(small).at(((Reproduction) shrunk).finding().at()).orElseThrow();
        assertThat(again.kind()).isEqualTo(Finding.Kind.INTERCEPTS_OVERFLOW);
        assertThat(again.is("allGhosts")).isEqualTo(overflow.is("allGhosts"));
        assertThat(again.is("stalled")).isEqualTo(overflow.is("stalled"));
        assertThat(mapOf(small).things).hasSizeLessThanOrEqualTo(again.is("stalled") ? 6 : 149);
        assertDsdaDoomTakesOurPath(small);
    }

    /** Or else the port's agreement would show nothing of the bug. */
    @ParameterizedTest
    @CsvSource({"ghost-by-crusher,GHOST_MONSTERS", "ghost-by-door,GHOST_MONSTERS", "long-shot,INTERCEPTS_OVERFLOW"})
    void thePlayersPathDependsOnTheBug(String scenario, Fix fix) throws Exception {
        Run original = GhostRuns.builtIn(scenario);
        Run small = written(Shrinker.shrink(original, firstGhost(original), Progress.NONE));
        int last = small.lastCommandTic() - 1;

        assertDsdaDoomTakesOurPath(small);
        assertThat(DsdaDoom.Position.of(GhostRuns.fixed(small, fix).worldAt(last)))
                .isNotEqualTo(DsdaDoom.Position.of(small.worldAt(last)));
    }

    @Test
    void anAuditsRiskComesTrueWithNoEdits() {
        Audit audit = Audit.of(GameLoader.open(Scenario.sketch("...X...\n.@.X.iv\n...X...")), Progress.NONE);
        CrushRisk risk = (CrushRisk) audit.risks().get(0);
        Run small = written(Shrinker.shrink(audit, risk, Progress.NONE));

        assertThat(firstGhost(small).number("sector")).isEqualTo(risk.sector());
    }

    @Test
    void theInvestigationOpensOnTheGhostWithItsChain() {
        Run original = GhostRuns.builtIn("ghost-by-door");
        Run small = written(Shrinker.shrink(original, firstGhost(original), Progress.NONE));
        Investigation opened = InvestigationFile.open(folder.resolve("repro.ticscope"));

        assertThat(opened.cursor()).isEqualTo(firstGhost(small).at());
        assertThat(opened.view().selectedMobj(opened.run().worldAt(opened.cursor())))
                .matches(Mobj::isGhost);
        assertThat(opened.view().overlays()).contains(Finding.CHAIN);
    }

    @Test
    void aPatchIsKeptWhenOnlyItLetsAnythingRaiseTheDead() throws IOException {
        Path patch = Files.writeString(
                Files.createDirectory(folder.resolve("own")).resolve("raiser.deh"),
                "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\nThing 13\nFirst moving frame = "
                        + Tables.STOCK.info(MobjType.VILE).seeState() + "\n");
        Scenario scene = Scenario.sketch("...X...\n.@.X.id\n...X...");
        Game game = GameLoader.open(WorldSpec.ofScenario(scene.name()).withPatches(List.of(patch)), scene);
        Audit audit = Audit.of(game, Progress.NONE);
        Shrunk shrunk = Shrinker.shrink(audit, audit.risks().get(0), Progress.NONE);

        assertThat(firstGhost(written(shrunk)).summary()).contains("Demon");
        assertThat(folder.resolve("repro.deh")).exists();
        assertThat(shrunk.kept()).anyMatch(line -> line.startsWith("The patch"));
    }

    @Test
    void picturesThatTheIwadLacksAreReplacedAndNothingElseIs() {
        Game game = GameLoader.open(GhostRuns.ghostsWad());
        Map<String, byte[]> lumps = new LinkedHashMap<>(new MapCopy(game.wads(), "MAP01").lumps());
        byte[] sides = lumps.get("SIDEDEFS").clone();
        System.arraycopy("MYOWNWAL".getBytes(StandardCharsets.US_ASCII), 0, sides, 12, 8);
        lumps.put("SIDEDEFS", sides);
        Wad own = Wad.read(ByteSource.of("own.wad", WadWriter.write(lumps, List.of(), "")));
        var copy = new MapCopy(new WadStack(List.of(game.wads().wads().get(0), own)), "MAP01");

        assertThat(copy.replaced()).containsExactly("MYOWNWAL");
        assertThat(game.wads().wads().get(0).isIwad()).isTrue();
        assertThat(new Textures(game.wads()).wall(Lump.nameAt(copy.lumps().get("SIDEDEFS"), 12)))
                .isPresent();
        assertThat(copy.lumps().get("LINEDEFS")).isEqualTo(lumps.get("LINEDEFS"));
    }

    @Test
    void aLaterLevelPlaysAloneWithWhatThePlayerCarriedIn() {
        Run movie = new Run(
                GameLoader.open(Freedoom.phase2()
                        .withFiles(List.of(GhostRuns.file("specials.wad")))
                        .withPatches(List.of(GhostRuns.file("tough.deh")))
                        .withDemo(GhostRuns.file("movie-exits.lmp").toString())),
                Inputs.NONE);
        World end = movie.worldAt(0);
        while (end.level.serial < 3 || end.level.time < 30) {
            movie.tick(end);
        }
        Run alone = new OneLevel(movie, end.level.serial, end.tic, Progress.NONE).alone();
        new Unshrunk(Investigation.of(alone.game(), alone.inputs()), false).write(folder);
        Run opened = InvestigationFile.open(folder.resolve("repro.ticscope")).run();
        World same = opened.worldAt(opened.lastCommandTic());

        assertThat(same.level.serial).isOne();
        assertThat(same.tic % 4).isEqualTo(end.tic % 4);
        assertThat(same.level.time).isEqualTo(end.level.time);
        assertThat(same.randomIndex).isEqualTo(end.randomIndex);
        assertThat(DsdaDoom.Position.of(same)).isEqualTo(DsdaDoom.Position.of(end));
        assertThat(StartCarrying.of(same.viewedPlayer())).isEqualTo(StartCarrying.of(end.viewedPlayer()));
    }

    @Test
    void cancellingEndsTheWork() {
        Run original = GhostRuns.builtIn("ghost-by-door");
        assertThatThrownBy(() -> Shrinker.shrink(original, firstGhost(original), share -> false))
                .isInstanceOf(CancellationException.class);
    }
}
