package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnAction;
import org.ticscope.sim.debug.breakpoint.OnEvent;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.OnLongTrace;
import org.ticscope.sim.debug.breakpoint.OnState;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Topic;

class BreakpointTest {
    private static final Subject ZOMBIE = Subject.mobj(2);

    private final Session session = new Session(Scenes.duel());

    @Test
    void playStopsAtTheVeryEventAndThenGoesOn() {
        set(new OnEvent(2, OnEvent.What.WAKES));
        Hit hit = nextHit();
        assertThat(topicAtCursor()).isEqualTo(Fact.WOKE);
        assertThat(hit.breakpoint().text()).isEqualTo("Zombieman 2 wakes");
        assertThat(nextHit()).isNull();
    }

    @Test
    void aConditionStopsOnlyAsItTurnsTrue() {
        set(new OnField(ZOMBIE, "health", OnField.Condition.BELOW, 20));
        assertThat(nextHit().mobj()).isEqualTo(2);
        assertThat(topicAtCursor()).isEqualTo(Fact.DAMAGED);
        assertThat(nextHit()).isNull();
    }

    @Test
    void searchingEitherWayFindsTheSameHitsAsPlaying() {
        set(new OnAction(2, Action.CHASE));
        set(new OnState(Trigger.ANY, StateId.PLAY_ATK1));
        set(new OnLongTrace(0));
        set(OnField.changes(ZOMBIE, "angle"));
        set(new OnEvent(Trigger.ANY, OnEvent.What.RETARGETS));
        int last = session.end();
        List<Cursor> played = new ArrayList<>();
        Set<Breakpoint> fired = new HashSet<>();
        for (Hit hit = nextHit(); hit != null; hit = nextHit()) {
            played.add(hit.cursor());
            fired.add(hit.breakpoint());
        }
        assertThat(fired).hasSize(5);

        var search = new Search(session.run(), session.notes().breakpoints());
        assertThat(follow(Cursor.START, from -> search.next(from, last, Progress.NONE)))
                .isEqualTo(played);
        Collections.reverse(played);
        assertThat(follow(Cursor.after(last), from -> search.previous(from, Progress.NONE)))
                .isEqualTo(played);
        assertThat(search.previous(Cursor.after(last), fraction -> false)).isEmpty();
    }

    @Test
    void aDisabledBreakpointIsPassedBy() {
        Breakpoint breakpoint = set(new OnEvent(2, OnEvent.What.DIES));
        session.setNotes(session.notes().enabling(breakpoint, false));
        assertThat(nextHit()).isNull();
    }

    @Test
    void aFieldLeadsToTheEventEditOrSpawnThatLastSetIt() {
        session.seek(3);
        session.edit(new SetField(ZOMBIE, "lastlook", 0));
        session.edit(new SetField(ZOMBIE, "radius", Fixed.of(21)));
        assertThat(lastSet("health")).isEqualTo(Fact.DAMAGED);
        assertThat(lastSet("radius")).isEqualTo(EditTopic.EDIT);
        assertThat(lastSet("type")).isEqualTo(Fact.SPAWNED);
    }

    private Topic lastSet(String field) {
        session.seekTo(Search.lastSet(session.run(), Cursor.after(session.end()), ZOMBIE, field, Progress.NONE)
                .orElseThrow());
        return topicAtCursor();
    }

    private static List<Cursor> follow(Cursor start, Function<Cursor, Optional<Hit>> step) {
        List<Cursor> cursors = new ArrayList<>();
        for (Optional<Hit> hit = step.apply(start);
                hit.isPresent();
                hit = step.apply(hit.get().cursor())) {
            cursors.add(hit.get().cursor());
        }
        return cursors;
    }

    private Breakpoint set(Trigger trigger) {
        Breakpoint breakpoint = Breakpoint.on(trigger, session.world());
        session.setNotes(session.notes().plus(breakpoint));
        return breakpoint;
    }

    private Hit nextHit() {
        while (session.cursor().ticsDone() < session.game().ticCount()) {
            if (!session.advance()) {
                return session.hit();
            }
        }
        return null;
    }

    private Topic topicAtCursor() {
        return session.frame().recording().topic(session.cursor().step());
    }

    @Test
    void aWeaponsActionStopsOnceAsItStarts() {
        set(new OnAction(Trigger.ANY, Action.FIRE_PISTOL));
        Hit hit = nextHit();
        assertThat(hit.mobj()).isEqualTo(1);
        assertThat(topicAtCursor()).isEqualTo(Routine.ACTION);
        assertThat(nextHit().cursor().tic()).isGreaterThan(hit.cursor().tic());
    }
}
