package org.ticscope.sim.debug.ghost.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.debug.ghost.GhostRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class AuditTest {
    @TempDir
    Path folder;

    private static Audit audit(String map) {
        return Audit.of(GameLoader.open(GhostRuns.ghostsWad().withWarp(map)), Progress.NONE);
    }

    private static void assertEveryRiskHappens(Audit audit) {
        assertThat(audit.risks())
                .isNotEmpty()
                .allSatisfy(risk -> assertThat(GhostRuns.scan(new Run(audit.game(), risk.demonstration(audit.game())))
                                .found())
                        .as(risk.summary())
                        .anyMatch(risk::isShownBy));
    }

    @Test
    void aCrusherOnAMapWithAnArchVileIsARisk() {
        Audit audit = audit("MAP01");
        assertThat(audit.risks())
                .singleElement()
                .extracting(Risk::facts)
                .satisfies(facts -> assertThat(facts)
                        .containsEntry("sector", 2)
                        .containsEntry("things", List.of(0, 1, 2))
                        .containsEntry("archViles", List.of(3)));
        assertEveryRiskHappens(audit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAP05", "MAP08", "MAP12"})
    void aReplayConfirmsEachFiringLine(String map) {
        Audit audit = audit(map);
        assertEveryRiskHappens(audit);
        assertThat(audit.risks())
                .anyMatch(risk -> risk instanceof FiringLine line && line.allGhosts() == !map.equals("MAP05"));
    }

    @Test
    void doorsThatShutAreRisksAndOneThatStaysOpenIsNot() {
        Scenario scene = Scenario.sketch(
                "S@.D.O.G.|.i.v",
                "O = door stays-open",
                "G = door tag gate",
                "S = switch 103 gate",
                "| = trigger 3 gate");
        Audit audit = Audit.of(GameLoader.open(scene), Progress.NONE);
        assertThat(audit.risks()).extracting(risk -> risk.facts().get("sector")).containsExactlyInAnyOrder(1, 5);
        assertEveryRiskHappens(audit);
    }

    @Test
    void withNoArchVileItSaysWhatItDidNotTry() {
        Audit audit = Audit.of(GameLoader.open(Scenario.sketch("@.D.X.i")), Progress.NONE);
        assertThat(audit.risks()).isEmpty();
        assertThat(audit.notCovered()).anyMatch(sentence -> sentence.contains("no arch-vile"));
    }

    @Test
    void aRiskSavesAndReopensAtItsAccident() {
        Audit audit = Audit.of(GameLoader.open(Scenario.sketch("...X...\n.@.X.iv\n...X...")), Progress.NONE);
        Path file = folder.resolve("risk.ticscope");
        InvestigationFile.save(audit.investigate(audit.risks().get(0), View.DEFAULT), file);
        Investigation opened = InvestigationFile.open(file);
        assertThat(opened.view().selection().mobjIn(opened.resume().world()))
                .matches(mobj -> mobj.radius == 0 && mobj.health > 0);
    }

    private Game withRaisingNazis(String drawing) {
        var patch = new StringBuilder("patch\nPatch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n");
        for (int frame = 728; frame <= 735; frame++) {
            patch.append("\nPointer 0 (Frame " + frame + ")\nCodep Frame = 243\n");
        }
        return GameLoader.open(Scenario.sketch(drawing, "w = MT_WOLFSS", patch + "end"));
    }

    @Test
    void whateverAPatchLetsRaiseTheDeadCounts() {
        Audit audit = Audit.of(withRaisingNazis("...X...\n.@.X.iw\n...X..."), Progress.NONE);
        assertThat(audit.risks().get(0).summary()).contains("The patched");
        assertEveryRiskHappens(audit);
    }

    @Test
    void butItCannotRaiseItself() {
        assertThat(Audit.of(withRaisingNazis("@.X.w"), Progress.NONE).risks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3, skill 3", "1, skills 1 and 2", "20, skills 4 and 5 in co-op"})
    void anArchVileThatAnotherSkillOrCoOpPlacesCounts(short options, String setting) throws IOException {
        byte[] wad = Files.readAllBytes(GhostRuns.file("arch-vile-on-lower-skills.wad"));
        ByteBuffer bytes = ByteBuffer.wrap(wad).order(ByteOrder.LITTLE_ENDIAN);
        int things = bytes.getInt(bytes.getInt(8) + 16);
        // The options of the second thing, which is the arch-vile.
        bytes.putShort(things + 18, options);
        Path file = Files.write(folder.resolve("map.wad"), wad);
        Audit audit = Audit.of(
                Audit.gameAt(GameLoader.open(Freedoom.phase2().withFiles(List.of(file))), "MAP01"), Progress.NONE);
        assertThat(audit.risks()).anyMatch(risk -> risk.summary().contains("The raiser is there on " + setting + ","));
        assertThat(audit.notCovered()).noneMatch(sentence -> sentence.contains("no arch-vile"));
        assertEveryRiskHappens(audit);
    }
}
