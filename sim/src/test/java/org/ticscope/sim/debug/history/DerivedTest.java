package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.wad.TicCommand;

class DerivedTest {
    private final Session session = new Session(Scenes.brawl());
    private final Derived<String> derived = new Derived<>();

    private void editAt(int tic) {
        session.seek(tic);
        var random = new Random(tic);
        while (!Scenes.tryEdit(session, random)) {
            assertThat(session.cursor().tic()).isEqualTo(tic);
        }
    }

    @Test
    void outlivesALaterEditButNotOneWithinItsTics() {
        derived.keep(session.run(), 20, "who", "imp");
        editAt(21);
        assertThat(derived.in(session.run(), "who")).contains("imp");
        editAt(20);
        assertThat(derived.in(session.run(), "who")).isEmpty();
        session.undo();
        assertThat(derived.in(session.run(), "who")).contains("imp");
    }

    @Test
    void goesStaleWhenThePlayerIsDrivenOtherwise() {
        session.seek(9);
        Run before = session.run();
        session.advance(new TicCommand(7, 3, 0, 0));
        assertThat(before.partsFrom(session.run())).isEqualTo(10);
        assertThat(derived.get(before, 10, "who", () -> "imp")).isEqualTo("imp");
        assertThat(derived.get(session.run(), 10, "who", () -> "demon")).isEqualTo("demon");
    }

    @Test
    void answersOnlyItsOwnQuestionOfItsOwnGame() {
        derived.keep(session.run(), 20, "who", "imp");
        assertThat(derived.in(session.run(), "where")).isEmpty();
        assertThat(derived.in(new Session(Scenes.duel()).run(), "who")).isEmpty();
    }
}
