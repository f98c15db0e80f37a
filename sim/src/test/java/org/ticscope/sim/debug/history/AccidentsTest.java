package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.World;

/** Doom's accidents live in state that is easy to leave out of a keyframe, so seeking is tried across them. */
class AccidentsTest {

    @Test
    void seekingEqualsPlayingStraightThroughAGhost() {
        assertSeeksAcross(Mark.Kind.GHOST, GameLoader.open(WorldSpec.ofScenario("ghost-by-crusher")));
    }

    @Test
    void seekingEqualsPlayingStraightThroughAStalledWalk() {
        assertSeeksAcross(Mark.Kind.OVERFLOW, GameLoader.open(WorldSpec.ofScenario("stalled-walk")));
    }

    @Test
    void seekingEqualsPlayingStraightThroughAnOverflow() {
        assertSeeksAcross(
                Mark.Kind.OVERFLOW,
                Scenes.of(
                        "@" + ".".repeat(20) + "i",
                        "line from 100 8 to 100 56 count 160 step 6 0",
                        "player invulnerable",
                        "script wait 30, fire, run 200"));
    }

    @Test
    void seekingEqualsPlayingStraightThroughASoftLock() {
        assertSeeksAcross(Mark.Kind.NOTABLE, GameLoader.open(WorldSpec.ofScenario("soft-lock")));
    }

    private static void assertSeeksAcross(Mark.Kind accident, Game game) {
        var session = new Session(game);
        session.seek(Math.max(300, session.end()));
        int tic = session.branch().marks().ofKind(accident).get(0).tic();
        SeekingTest.assertSeeksAgree(session, 20);

        // Stepping back keeps a keyframe at each tic, so these are restored from just before and just after it.
        World straight = game.start();
        for (int target = Math.max(0, tic - 2); target < tic + 12; target++) {
            while (straight.tic < target) {
                straight.tick(game.commands(straight.tic));
            }
            session.seek(target + 1);
            session.seek(new Cursor(target + 1, 0));
            session.stepBack();
            assertThat(Fingerprint.of(session.world())).isEqualTo(Fingerprint.of(straight));
        }
        session.seek(session.end());
        assertThat(Fingerprint.of(session.world()))
                .isEqualTo(Fingerprint.of(new Run(game, Inputs.NONE).worldAt(session.end())));
    }

    @Test
    void aPersonsDemoSeeksExactly() {
        Game game = GameLoader.open(Freedoom.phase2().withDemo("DEMO1"));
        SeekingTest.assertSeeksAgree(SeekingTest.readThrough(new Session(game)), 8);
    }
}
