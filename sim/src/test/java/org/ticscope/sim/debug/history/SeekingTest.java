package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** However a moment is reached, the world there is the one that playing straight to it gives. */
class SeekingTest {
    private static final Game BRAWL = Scenes.brawl();

    @RepeatedTest(20)
    void seekingEqualsPlayingStraightThroughEditsAndBranches(RepetitionInfo repetition) {
        var random = new Random(repetition.getCurrentRepetition());
        var session = new Session(BRAWL);
        for (int i = 0; i < 30; i++) {
            Scenes.fiddle(session, random);
            World straight = new Run(BRAWL, session.run().inputs()).worldAt(session.cursor());
            assertThat(Fingerprint.of(session.world())).isEqualTo(Fingerprint.of(straight));
        }
        Session fresh = readThrough(new Session(BRAWL, session.run().inputs()));
        int last = Math.min(fresh.end(), readThrough(session).end());
        assertThat(session.branch().marks().between(0, last))
                .isEqualTo(fresh.branch().marks().between(0, last));
    }

    @RepeatedTest(20)
    void noAcceptedEditCrashesPlay(RepetitionInfo repetition) {
        var random = new Random(repetition.getCurrentRepetition());
        var session = new Session(BRAWL);
        for (int i = 0; i < 40; i++) {
            String before = Fingerprint.of(session.world());
            if (!Scenes.tryEdit(session, random)) {
                assertThat(Fingerprint.of(session.world()))
                        .as("after a refusal")
                        .isEqualTo(before);
            }
            session.seek(session.cursor().tic() + 8);
        }
        assertThat(session.cursor().tic() == 320 || session.halt() != null).isTrue();
    }

    @Test
    void keyframesAreThinnedToTheBudgetAndSeekingStillAgrees() {
        Game crowd = Scenes.of(
                "@" + ".".repeat(30),
                "thing imp at 300 32 facing west count 36 step 44 0",
                "player invulnerable",
                "script fire 20, wait 6000");
        long budget = 40_000;
        Session roomy = readThrough(new Session(crowd));
        Session tight = readThrough(new Session(crowd, budget));
        assertThat(roomy.keyframeBytes()).isGreaterThan(2 * budget);
        assertThat(tight.keyframeBytes()).isLessThanOrEqualTo(budget);
        assertSeeksAgree(tight, 5);
    }

    @Test
    void steppingBackRetracesEveryTic() {
        var session = new Session(BRAWL);
        List<String> forwards = new ArrayList<>();
        while (session.cursor().tic() < 120) {
            forwards.add(Fingerprint.of(session.world()));
            session.advance();
        }
        for (int tic = 119; tic >= 0; tic--) {
            session.stepBack();
            assertThat(Fingerprint.of(session.world())).isEqualTo(forwards.get(tic));
        }
    }

    static Session readThrough(Session session) {
        session.seek(Cursor.after(session.end()), Progress.NONE);
        return session;
    }

    /** Compares seeks in a random order with one world that is never copied. */
    static void assertSeeksAgree(Session session, int count) {
        var random = new Random(3);
        List<Integer> tics = new ArrayList<>(
                random.ints(count, 0, session.end() + 1).boxed().sorted().toList());
        tics.add(session.end());
        Map<Integer, String> straight = new HashMap<>();
        World world = session.game().start();
        for (int tic : tics) {
            while (world.tic < tic) {
                world.tick(session.game().commands(world.tic));
            }
            straight.put(tic, Fingerprint.of(world));
        }
        Collections.shuffle(tics, random);
        for (int tic : tics) {
            session.seek(tic);
            assertThat(Fingerprint.of(session.world())).as("tic %d", tic).isEqualTo(straight.get(tic));
        }
    }
}
