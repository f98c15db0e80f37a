package org.ticscope.sim.debug.recent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.senses.Cell;
import org.ticscope.sim.debug.senses.CellSearch;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Routine;

class RecentLogTest {
    private final RecentLog chronicle = new RecentLog();

    private Recent recent(Session session) {
        return chronicle.upTo(session, session.frame(), 0);
    }

    private static Excerpt noise(Recent recent) {
        return recent.last(call -> call.is(Routine.NOISE_ALERT));
    }

    @Test
    void theLatestFloodStaysUntilTheCursorGoesBackBeforeIt() {
        var session = new Session(Scenes.duel());
        session.seek(60);
        int tic = noise(recent(session)).tic();
        assertThat(tic).isBetween(30, 35);
        session.seek(tic - 1);
        assertThat(noise(recent(session))).isNull();
    }

    @Test
    void aFloodGrowsAsTheCursorStepsThroughIt() {
        var session = new Session(Scenes.of("@.12,3.z", "script wait 30, fire"));
        session.seek(40);
        Flood whole = Flood.of(noise(recent(session)));
        assertThat(whole.arrivals()).hasSize(6);
        for (Flood.Arrival arrival : whole.arrivals()) {
            session.seek(new Cursor(whole.call().tic(), arrival.step()));
            Excerpt call = noise(recent(session));
            assertThat(call.finished()).isFalse();
            assertThat(Flood.of(call).arrivals()).isEqualTo(whole.arrivals().subList(0, arrival.order()));
        }
    }

    @Test
    void aMoveSearchesTheCellsRoundTheMobjInFocus() {
        var session = new Session(Scenes.of("@........d", "d = demon awake"));
        session.seek(30);
        recent(session);
        Frame frame = session.frame();
        Excerpt call = chronicle.upTo(session, frame, 2).last(each -> each.mobj() == 2);
        Mobj demon = frame.world().level.mobj(2);
        BlockGrid grid = frame.world().level.grid;
        assertThat(CellSearch.of(call).forLines()).contains(new Cell(grid.column(demon.x), grid.row(demon.y), true));
    }

    @Test
    void whatItKnowsNeverDependsOnHowTheCursorGotThere() {
        for (int seed = 0; seed < 4; seed++) {
            var random = new Random(seed);
            var session = new Session(Scenes.brawl());
            for (int turn = 0; turn < 30; turn++) {
                Scenes.fiddle(session, random);
                Frame frame = session.frame();
                List<Object> fresh = summary(new RecentLog().upTo(session, frame, 0), frame.world());
                assertThat(summary(chronicle.upTo(session, frame, 0), frame.world()))
                        .as("seed %d, turn %d", seed, turn)
                        .isEqualTo(fresh);
            }
        }
    }

    private static List<Object> summary(Recent recent, World world) {
        var all = new BitSet();
        all.set(0, 1000);
        return List.of(
                recent.latest(call -> true),
                recent.trails(all, 100),
                recent.joined(8),
                recent.unlinked(),
                world.level.thinkers.mobjs().stream()
                        .limit(6)
                        .map(mobj -> recent.tally(mobj, true))
                        .toList());
    }
}
