package org.ticscope.sim.debug.ghost.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class TrapSearchTest {
    /** Sound comes round two corners and through a slit, where no monster or player fits. */
    private static final String CLOSET = "@t#%s\n.##-\n.---";

    private static Audit audit(String drawing, String... statements) {
        return Audit.of(GameLoader.open(Scenario.sketch(drawing, statements)), Progress.NONE);
    }

    private static List<Trapped> closet(String inside, String... statements) {
        String[] all = Stream.concat(Stream.of("- = floor 0 ceiling 8", "t = landing 9"), Stream.of(statements))
                .toArray(String[]::new);
        return audit(CLOSET.formatted(inside), all).trapped();
    }

    private static void assertCause(List<Trapped> found, Trapped.Obstacle cause) {
        assertThat(found).extracting(Trapped::cause).containsExactly(cause);
    }

    @Test
    void aClosetThatWorksIsNotListed() {
        assertThat(closet(".i.|.", "| = trigger 97 9")).isEmpty();
        assertThat(audit("@.D.i").trapped()).isEmpty();
        assertThat(audit("S@.G.i", "G = door tag gate", "S = switch 103 gate").trapped())
                .isEmpty();
    }

    @Test
    void norIsACageOrASniper() {
        assertThat(audit("@..=.i").trapped()).isEmpty();
        assertThat(audit("@..!.i\n####.#\n####.z", "z = zombieman ambush").trapped())
                .isEmpty();
    }

    @Test
    void aTeleporterMayLeadNowhere() {
        assertCause(closet(".i.|.", "| = trigger 97 5"), Trapped.Obstacle.NO_SUCH_TAG);
        List<Trapped> found = closet(".ii.|.#,", "| = trigger 97 5", ", = floor 0 tag 5");
        assertCause(found, Trapped.Obstacle.NO_DESTINATION);
        assertThat(found.get(0).summary())
                .contains("with tag 5", "things 2 and 3", "on every skill, alone and in co-op");
    }

    @Test
    void orBeOutOfReach() {
        assertCause(closet(".i.!.|.", "| = trigger 97 5"), Trapped.Obstacle.MONSTER_BLOCK);
        assertCause(closet(".i.T", "T = teleport 5 floor 32"), Trapped.Obstacle.LEDGE);
        assertCause(closet(".b.T", "T = teleport 5 ceiling 60"), Trapped.Obstacle.NO_ROOM);
        assertCause(closet("..i."), Trapped.Obstacle.NO_WAY_OUT);
        assertThat(closet(".i.|.", "| = trigger 88 5").get(0).reason()).contains("on purpose");
    }

    @Test
    void aMonsterMayNeverWake() {
        assertCause(closet("..i.", "i = imp ambush"), Trapped.Obstacle.AMBUSH);
        assertCause(closet(".:.:.i"), Trapped.Obstacle.SOUND_BLOCKED);
        assertCause(closet(".:...i"), Trapped.Obstacle.NO_WAY_OUT);
        List<Trapped> found = audit("@.G.i", "G = door tag 7").trapped();
        assertCause(found, Trapped.Obstacle.NO_SOUND);
        assertThat(found.get(0).reason()).contains("Sector 1 beside it is shut, and no line with its tag, 7, moves it");
    }

    @Test
    void theyAreNumberedAfterTheRisksAndAreNotRisks() {
        Audit audit = audit("@.D.iv#z");
        assertThat(audit.entries()).extracting(AuditEntry::key).containsExactly("crush-risk", "never-wakes");
        assertThat(audit.risk(1)).isSameAs(audit.risks().get(0));
        assertThatThrownBy(() -> audit.risk(2)).hasMessageContaining("is no ghost risk");
    }
}
