package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.wad.TicCommand;

class SessionTest {
    private static final Subject ZOMBIE = Subject.mobj(2);
    private static final TicCommand FORWARD = new TicCommand(50, 0, 0, 0);

    private final Session session = new Session(Scenes.duel());

    @Test
    void editingThePastBeginsABranchAndKeepsTheOld() {
        SeekingTest.readThrough(session);
        assertThat(session.branch().marks().ofKind(Mark.Kind.DIED)).hasSize(1);
        session.seek(10);
        Edit edit = session.edit(new SetField(ZOMBIE, "health", 5000));
        assertThat(edit.text()).isEqualTo("Zombieman 2: Health 20 → 5000");
        assertThat(session.badge().label()).isEqualTo("edited");
        session.edit(new SetField(ZOMBIE, "MF_AMBUSH", 1));

        SeekingTest.readThrough(session);
        assertThat(session.branches())
                .extracting(branch -> branch.marks().ofKind(Mark.Kind.DIED).size())
                .containsExactly(1, 0);
        session.seek(9);
        assertThat(session.badge().label()).isEqualTo("exact");
    }

    @Test
    void undoingABranchsOnlyEditReturnsToItsParentAndRedoBringsItBack() {
        session.seek(10);
        session.edit(new SetField(ZOMBIE, "health", 99));
        session.seek(20);
        session.undo();
        assertThat(session.branches()).hasSize(1);
        assertThat(zombie().health).isEqualTo(20);
        session.redo();
        assertThat(session.branches()).hasSize(2);
        assertThat(session.cursor()).isEqualTo(Cursor.after(20));
        assertThat(zombie().health).isEqualTo(99);
    }

    @Test
    void aBranchDropsLaterEdits() {
        session.seek(20);
        session.edit(new RemoveMobj(2));
        session.seek(10);
        session.edit(new SetField(ZOMBIE, "health", 1));
        assertThat(session.branches())
                .extracting(branch -> branch.edits().stream().map(Edit::tic).toList())
                .containsExactly(List.of(), List.of(20), List.of(10));
    }

    @Test
    void anEditInsideADecisionRerunsThatTurn() {
        int tic = SeekingTest.readThrough(session)
                .branch()
                .marks()
                .ofKind(Mark.Kind.WOKE)
                .get(0)
                .tic();
        TicRecording before = session.record(tic);
        session.seek(new Cursor(tic, before.find(0, step -> before.topic(step) == Fact.WOKE)));
        assertThat(zombie().target).isNotNull();

        Edit edit = session.edit(new SetField(Subject.sector(0), "soundtarget", 0));

        assertThat(List.of(edit.tic(), edit.before())).containsExactly(tic, 2);
        assertThat(session.record(tic).turnAt(session.cursor().step())).isEqualTo(2);
        session.advance();
        assertThat(session.cursor()).isEqualTo(Cursor.after(tic));
        assertThat(zombie().target).isNull();
    }

    @Test
    void takingOverKeepsTheRecordingAsTheOldBranch() {
        session.advance(TicCommand.IDLE);
        assertThat(session.branches()).hasSize(1);
        int start = session.world().players[0].body().x;
        IntStream.range(0, 300).forEach(i -> session.advance(FORWARD));
        assertThat(session.branches()).hasSize(2);
        assertThat(session.world().players[0].body().x).isGreaterThan(start);
        assertThat(session.badge().kind()).isEqualTo(Badge.Kind.EXACT);
        session.switchTo(1, Cursor.after(20));
        assertThat(session.world().players[0].body().x).isEqualTo(start);
    }

    @Test
    void aHaltStopsBeforeItsTicAndLosesNothing() {
        int stand = zombie().state.number();
        int next = zombie().state.next();
        session.edit(new SetStateField(stand, SetStateField.Part.TICS, 0));
        session.edit(new SetStateField(next, SetStateField.Part.TICS, 0));
        session.seek(100);

        Halt halt = session.halt();
        assertThat(halt.message()).contains("S_POSS_STND");
        assertThat(session.cursor()).isEqualTo(Cursor.after(halt.tic() - 1));
        assertThat(session.advance()).isFalse();
        assertThat(session.record(halt.tic()).cutShort()).contains(halt.message());
        session.undo();
        assertThat(session.advance()).isTrue();
    }

    @Test
    void aRecordingIsATreeOfTurnsAndTheFirstTicHoldsTheLoad() {
        TicRecording first = session.record(1);
        assertThat(first.find(0, step -> first.topic(step) == Fact.SPAWNED)).isBetween(0, first.turnOf(1));
        int turn = first.turnOf(2);
        assertThat(first.children(TicRecording.NONE)).contains(turn);
        assertThat(first.kind(first.end(turn))).isEqualTo(EventKind.LEAVE);
        assertThat(first.thinker(first.end(turn))).isEqualTo(2);
        for (int step = 0; step < first.size(); step++) {
            session.seek(new Cursor(1, step));
            assertThat(session.frame().cursor().step()).isEqualTo(step);
        }
    }

    @Test
    void twoBranchesFirstDifferAtADecisionAndNotAtTheEdit() {
        session.seek(5);
        session.edit(new SetField(ZOMBIE, "MF_AMBUSH", 1));
        Run original = session.branches().get(0).run();
        assertThat(Difference.firstDifferentInput(session.run(), original)).hasValue(5);

        Difference difference =
                Difference.first(session.run(), original, 5, 200, Progress.NONE).orElseThrow();

        assertThat(difference.thinker()).isEqualTo(2);
        assertThat(difference.here().tic())
                .isEqualTo(SeekingTest.readThrough(session)
                        .branch()
                        .marks()
                        .ofKind(Mark.Kind.WOKE)
                        .get(0)
                        .tic());
        assertThat(Difference.first(original, original, 1, 200, Progress.NONE)).isEmpty();
    }

    @Test
    void aLevelThatReloadsAfterADeathIsListedAgain() {
        var exiting = new Session(Scenes.of(
                "@.b",
                "b = baron facing west",
                "player health 1",
                "script",
                "repeat 40",
                "wait 10, use",
                "end",
                "end"));
        List<LevelStart> levels = SeekingTest.readThrough(exiting).branch().levels();
        assertThat(levels).hasSizeGreaterThan(1);
        exiting.seek(levels.get(1).tic());
        assertThat(exiting.world().level.serial).isEqualTo(2);
        SeekingTest.assertSeeksAgree(exiting, 20);
    }

    @Test
    void aFollowerHearsWhatARecordingHolds() {
        List<Topic> heard = new ArrayList<>();
        session.seek(40);
        session.follow(event -> heard.add(event.topic()));
        session.advance();
        session.seek(60);
        TicRecording recording = session.record(41);
        assertThat(heard)
                .isNotEmpty()
                .isEqualTo(IntStream.range(0, recording.size())
                        .mapToObj(recording::topic)
                        .toList());
    }

    @Test
    void anEditAtTheStartMayPrecedeTheLoadingOfTheLevel() {
        record EarlyRandom() implements Change {
            @Override
            public void apply(World world) {
                world.randomIndex = 100;
            }

            @Override
            public String describe(World world) {
                return "early";
            }

            @Override
            public boolean precedesLoading() {
                return true;
            }
        }
        session.edit(new EarlyRandom());
        assertThat(Fingerprint.of(session.world()))
                .isEqualTo(Fingerprint.of(session.game().start(world -> world.randomIndex = 100)));
    }

    private Mobj zombie() {
        return ZOMBIE.mobjIn(session.world());
    }
}
