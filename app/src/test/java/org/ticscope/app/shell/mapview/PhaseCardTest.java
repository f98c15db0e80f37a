package org.ticscope.app.shell.mapview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;

class PhaseCardTest {
    @Test
    void saysNothingWhileTheLevelPlays() {
        assertThat(PhaseCard.wordsFor(new Session(GameLoader.open(WorldSpec.EMPTY)).frame()))
                .isNull();
    }

    @Test
    void givesTheTallyOnceTheExitIsUsed() {
        var session = new Session(GameLoader.open(Scenario.sketch("@E", "script wait 2, use, wait 10")));
        session.seek(12);
        PhaseCard.Words words = PhaseCard.wordsFor(session.frame());
        assertThat(words.title()).isEqualTo("Tally screen");
        assertThat(words.text()).contains("MAP01 finished in 0:00", "Kills 0 of 0");
    }

    @Test
    void namesTheStatesOfACycleThatWouldHangDoom() {
        var session = new Session(GameLoader.open(Scenario.sketch(
                "@...z",
                "z = zombieman facing east",
                "patch",
                "Frame 174",
                "Duration = 0",
                "",
                "Frame 175",
                "Duration = 0",
                "end")));
        session.edit(new SetField(Subject.mobj(2), "tics", 3));
        session.seek(20);
        PhaseCard.Words words = PhaseCard.wordsFor(session.frame());
        assertThat(words.title()).isEqualTo("Doom cannot finish tic 3");
        assertThat(words.text()).contains("S_POSS_STND");
    }
}
