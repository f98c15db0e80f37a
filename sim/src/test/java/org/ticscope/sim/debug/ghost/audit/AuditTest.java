package org.ticscope.sim.debug.ghost.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.ghost.GhostRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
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
        assertThat(audit.risks()).extracting(risk -> risk.facts().get("sector")).containsExactly(1, 5);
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
}
