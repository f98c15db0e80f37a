package org.ticscope.sim.debug.ghost.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.GhostRuns;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class RankingTest {
    private static Audit audit(String drawing, String... statements) {
        return Audit.of(GameLoader.open(Scenario.sketch(drawing, statements)), Progress.NONE);
    }

    private static Risk only(String drawing, String... statements) {
        List<Risk> risks = audit(drawing, statements).risks();
        assertThat(risks).hasSize(1);
        return risks.get(0);
    }

    @Test
    void aDoorThatMonstersWalkThroughIsSeenAndOneThatTheyCannotReachComesLast() {
        Audit audit = audit("..D..!.@..D..i......v");
        assertThat(audit.risks())
                .extracting(risk -> risk.evidence().rank())
                .containsExactly(Evidence.Rank.SEEN, Evidence.Rank.UNLIKELY);
        assertThat(audit.risks().get(0).summary()).contains("crushed the imp (thing 1)", "arch-vile (thing 2) raised");
        assertThat(audit.risks().get(1).summary()).contains("No raisable monster can get into it");
        Inputs run = audit.risks().get(0).demonstration(audit.game());
        assertThat(GhostRuns.scan(new Run(audit.game(), run)).ofKind(Finding.Kind.GHOST_MONSTER))
                .isNotEmpty();
        assertThat(run.edits())
                .extracting(Edit::change)
                .filteredOn(MoveMobj.class::isInstance)
                .as("only the player is moved")
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {".;true", "L;true", "3;true", "4;false", "!;false", "#;false"})
    void aRaiserComesByWhatItCanWalkOver(String between, boolean comes) {
        Risk risk = only("@..D..i.." + between + "..v");
        assertThat(risk.evidence().rank() != Evidence.Rank.UNLIKELY)
                .as(risk.summary())
                .isEqualTo(comes);
    }

    @Test
    void aRaiserComesByTeleporter() {
        Risk risk = only("@..D..i.t.=..T.v", "T = teleport 5", "t = landing 5");
        assertThat(risk.evidence().rank()).as(risk.summary()).isNotEqualTo(Evidence.Rank.UNLIKELY);
    }

    @Test
    void aMonsterMayUseUpALineThatWorksThePlace() {
        Risk risk = only("@..G" + ".".repeat(30) + "|.|.i..v", "G = door tag gate", "| = trigger 4 gate");
        assertThat(risk.evidence().rank()).as(risk.summary()).isNotEqualTo(Evidence.Rank.UNLIKELY);
    }

    @Test
    void aCancelledAuditGivesNothing() {
        assertThatThrownBy(() -> Audit.of(GameLoader.open(Scenario.sketch("@.D.iv")), share -> share < 0.5))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void settingsReadAsSkills() {
        assertThat(GameSetting.words(EnumSet.allOf(GameSetting.class))).isEqualTo("on every skill, alone and in co-op");
        assertThat(GameSetting.words(Set.of(GameSetting.MEDIUM, GameSetting.HARD_COOP)))
                .isEqualTo("on skill 3 alone, and on skills 4 and 5 in co-op");
    }
}
