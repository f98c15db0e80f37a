package org.ticscope.sim.debug.explain.ask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.HurtMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

class QuestionTest {
    private Session session;

    private void scene(String drawing, String... statements) {
        session = new Session(Scenes.of(drawing, statements));
    }

    private Answer ask(Question question, int tic, int mobj) {
        session.seek(tic);
        return question.ask(session.run(), session.cursor(), mobj);
    }

    private Topic linked(Answer answer) {
        return session.record(answer.link().tic()).topic(answer.link().step());
    }

    /** The first answer with this cause, asking at every tic. */
    private Answer firstWith(Cause cause, Question question, int mobj) {
        for (int tic = 1; tic <= 400; tic++) {
            session.seek(tic);
            if (question.ask(session.run(), session.cursor(), mobj).causes().get(0) == cause) {
                return ask(question, tic, mobj);
            }
        }
        throw new AssertionError("never " + cause);
    }

    @Test
    void aSleeperFacesAwayAndHasHeardNothing() {
        scene("@...z");
        Answer answer = ask(Question.WAKE, 30, 2);
        assertThat(answer.causes()).containsExactly(Cause.FACING_AWAY, Cause.NO_SHOT);
        assertThat(linked(answer)).isEqualTo(Rule.CLOSE_BEHIND);
        assertThat(answer.link().tic()).isBetween(21, 30);
        assertThat(ask(Question.WAKE, 0, 2).cause()).isEqualTo(Cause.NOT_LOOKED_YET);
        assertThat(ask(Question.ATTACK, 30, 2).causes()).startsWith(Cause.ASLEEP, Cause.FACING_AWAY);
        assertThat(ask(Question.DIRECTION, 30, 2).cause()).isEqualTo(Cause.ASLEEP);
        assertThat(ask(Question.TARGET, 30, 2).cause()).isEqualTo(Cause.NO_TARGET);
        assertThat(ask(Question.WAKE, 30, 1).cause()).isEqualTo(Cause.NOT_A_MONSTER);
    }

    @Test
    void whatStoppedTheNoiseIsNamed() {
        scene("@.:.:.z", "script wait 20, turn left 180, fire");
        assertThat(ask(Question.WAKE, 60, 2).causes()).containsExactly(Cause.FACING_AWAY, Cause.SOUND_BLOCKED);
        scene("@.D.z", "z = zombieman facing west", "script wait 20, fire");
        assertThat(ask(Question.WAKE, 60, 2).causes()).containsExactly(Cause.SIGHT_BLOCKED, Cause.SOUND_SHUT_OUT);
        scene("@.#.z", "script wait 20, fire");
        assertThat(ask(Question.WAKE, 60, 2).causes()).containsExactly(Cause.SIGHT_BLOCKED, Cause.SOUND_NOT_CONNECTED);
    }

    @Test
    void anAmbusherHasHeardAndWaitsToSee() {
        scene("@.#.z\n.....", "z = zombieman ambush", "script wait 20, fire");
        assertThat(ask(Question.WAKE, 60, 2).causes()).containsExactly(Cause.AMBUSH, Cause.SIGHT_BLOCKED);
        assertThat(ask(Question.TARGET, 60, 2).cause()).isEqualTo(Cause.HEARD_TARGET);
    }

    @Test
    void rejectCanVetoAPlainView() {
        scene("@..,z,", "z = zombieman facing west on ,", "reject @ z");
        assertThat(linked(ask(Question.WAKE, 30, 2))).isEqualTo(Rule.REJECT_FORBIDS);
    }

    @Test
    void oneThatWakesIsToldFromBothSides() {
        session = new Session(Scenes.of("@.....z", "script wait 30, turn left 180, fire, wait 40, attack z, wait 60"));
        assertThat(ask(Question.WAKE, 25, 2).causes()).endsWith(Cause.WAKES_LATER);
        assertThat(ask(Question.WAKE, 60, 2).causes()).startsWith(Cause.WOKE_BY_NOISE, Cause.FACING_AWAY);
        for (Question question : EnumSet.range(Question.WAKE, Question.TARGET)) {
            assertThat(linked(ask(question, session.end(), 2))).isEqualTo(Fact.KILLED);
        }
    }

    @Test
    void oneThatWokeCitesTheShotThatReachedItAndNotOneThatMissed() {
        scene("@.D.z", "script wait 20, turn left 180, fire, wait 60, fire, wait 60");
        session.seek(50);
        session.edit(new SetField(Subject.sector(1), "ceiling", Fixed.of(128)));
        List<Integer> shots = IntStream.rangeClosed(1, 130)
                .filter(tic ->
                        session.record(tic).find(0, step -> session.record(tic).topic(step) == Fact.NOISE_REACHED) >= 0)
                .boxed()
                .toList();
        Answer answer = ask(Question.WAKE, 130, 2);
        assertThat(answer.cause()).isEqualTo(Cause.WOKE_BY_NOISE);
        assertThat(answer.text())
                .contains("was fired in tic " + shots.get(1) + ".")
                .doesNotContain("did not reach");
        assertThat(ask(Question.WAKE, 45, 2).text()).contains("in tic " + shots.get(0) + ", did not reach");
    }

    @Test
    void eachRungOfTheLadderIsFound() {
        scene("@.........z", "z = zombieman facing west", "player invulnerable");
        assertThat(linked(firstWith(Cause.REACTION_TIME, Question.ATTACK, 2))).isEqualTo(Rule.HAS_REACTED);
        assertThat(linked(firstWith(Cause.MOVE_COUNT, Question.ATTACK, 2))).isEqualTo(Rule.FREE_TO_FIRE);
        assertThat(linked(firstWith(Cause.UNLUCKY_DRAW, Question.ATTACK, 2))).isEqualTo(Rule.DRAW_ALLOWS_FIRE);
        assertThat(firstWith(Cause.ATTACKED, Question.ATTACK, 2).text()).startsWith("It did attack");
        assertThat(linked(firstWith(Cause.JUST_ATTACKED, Question.ATTACK, 2))).isEqualTo(Rule.JUST_ATTACKED);
        assertThat(ask(Question.TARGET, 30, 2).cause()).isEqualTo(Cause.SAW_TARGET);
        assertThat(ask(Question.WAKE, 30, 2).cause()).isEqualTo(Cause.WOKE_BY_SIGHT);
    }

    @Test
    void aDemonIsOutOfReachAndHasNothingToThrow() {
        scene("@.........d", "d = demon facing west");
        assertThat(ask(Question.ATTACK, 30, 2).causes()).containsExactly(Cause.OUT_OF_REACH, Cause.NO_SUCH_ATTACK);
    }

    @Test
    void revenantsAndArchVilesHaveTheirOwnRanges() {
        scene("@.=r", "r = revenant facing west", "player invulnerable");
        assertThat(linked(firstWith(Cause.TOO_CLOSE, Question.ATTACK, 2))).isEqualTo(Rule.PREFERS_TO_PUNCH);
        scene("@................!.v", "v = arch-vile facing west");
        assertThat(linked(firstWith(Cause.TOO_FAR, Question.ATTACK, 2))).isEqualTo(Rule.WITHIN_VILE_RANGE);
    }

    @Test
    void aDirectionIsToldWithWhatLostToIt() {
        scene("@....\n.....\n....d", "d = demon facing west");
        assertThat(firstWith(Cause.DIAGONAL, Question.DIRECTION, 2).text()).startsWith("It chose north-west");
        scene("@#...\n##.d.\n##...", "d = demon awake");
        assertThat(firstWith(Cause.AXIS, Question.DIRECTION, 2).text())
                .contains("because its way north-west was blocked by line");
        assertThat(firstWith(Cause.SWEEP, Question.DIRECTION, 2).causes()).contains(Cause.WAY_BLOCKED);
        scene("@#d", "d = demon awake");
        assertThat(firstWith(Cause.BOXED_IN, Question.DIRECTION, 2).reasons()).hasSize(9);
    }

    @Test
    void infightingLocksOutTheNextAttacker() {
        scene(
                "@....b=.z",
                "b = baron-of-hell",
                "z = zombieman facing west",
                "player invulnerable",
                "script wait 300, attack b 100");
        Answer fight = firstWith(Cause.INFIGHTING, Question.TARGET, 2);
        assertThat(fight.text()).contains("zombieman 3");
        assertThat(linked(fight)).isEqualTo(Fact.TARGET_SET);
        scene("@...b#z", "b = baron-of-hell", "player invulnerable", "script wait 20, attack b 60");
        session.seek(1);
        session.edit(new SetField(Subject.mobj(2), "target", 3));
        session.edit(new SetField(Subject.mobj(2), "threshold", 100));
        session.edit(new SetField(Subject.mobj(2), "tics", 300));
        assertThat(ask(Question.TARGET, 2, 2).cause()).isEqualTo(Cause.EDITED);
        assertThat(linked(firstWith(Cause.LOCKED, Question.TARGET, 2))).isEqualTo(Rule.FREE_TO_RETARGET);
    }

    @Test
    void nobodyTurnsOnAnArchVileAndItIgnoresTheLock() {
        scene("@#v....!.!b", "v = arch-vile target b", "b = baron-of-hell");
        assertThat(firstWith(Cause.VILE_NOT_BLAMED, Question.TARGET, 3).text()).contains("Arch-vile 2 hurt it");
        scene("@...v#z", "v = arch-vile target z", "player invulnerable", "script wait 20, attack v 60");
        session.seek(1);
        session.edit(new SetField(Subject.mobj(2), "threshold", 100));
        assertThat(firstWith(Cause.RETALIATION, Question.TARGET, 2).causes()).contains(Cause.VILE_IGNORES_LOCK);
    }

    @Test
    void theOddsOfFiringAreThoseOfTheTable() {
        scene("@.........z", "z = zombieman facing west", "player invulnerable");
        Cursor link = firstWith(Cause.UNLUCKY_DRAW, Question.ATTACK, 2).link();
        int needed = session.record(link.tic()).event(link.step()).get("needed");
        Odds odds = Odds.of(session.run(), link, 2).orElseThrow();
        assertThat(chancesOf("fires", odds))
                .isEqualTo(IntStream.range(0, 256)
                        .filter(index -> RandomTable.at(index) >= needed)
                        .count());
        assertThat(odds.outcomes().stream().mapToInt(Odds.Outcome::count).sum()).isEqualTo(256);
        assertThat(odds.actual().text()).startsWith("Holds fire");
    }

    @Test
    void aCertaintyLeadsBackToADecisionThatChanceCouldHaveChanged() {
        scene("@.........z", "z = zombieman facing west", "player invulnerable");
        Cursor unlucky = firstWith(Cause.UNLUCKY_DRAW, Question.ATTACK, 2).link();
        Odds certain =
                Odds.of(session.run(), Cursor.after(unlucky.tic() + 4), 2).orElseThrow();
        assertThat(certain.actual().text()).isEqualTo("Keeps walking");
        assertThat(certain.earlierChance(session.run(), Progress.NONE)
                        .orElseThrow()
                        .decision()
                        .cursor()
                        .tic())
                .isEqualTo(unlucky.tic());
    }

    @Test
    void aSleepersLookHasNoChanceInIt() {
        scene("@...z");
        Odds odds = Odds.of(session.run(), Cursor.after(30), 2).orElseThrow();
        assertThat(odds.outcomes()).hasSize(1);
        assertThat(odds.drew()).isFalse();
    }

    @Test
    void aNoiseWhoseMakerHasDiedWakesNobody() {
        scene("@.#.z\n.....", "z = zombieman ambush", "script wait 20, fire");
        session.seek(50);
        session.edit(new HurtMobj(1, 1000));
        assertThat(ask(Question.WAKE, 80, 2).causes()).contains(Cause.NOISE_MAKER_DEAD);
    }

    @Test
    void aPainlessBlowInTheSecondStandingStateLeavesItAsleep() {
        scene("@...b", "b = baron-of-hell", "script wait 20, attack b 10");
        session.seek(1);
        session.edit(new SetTypeField(MobjType.BRUISER, MobjField.PAIN_CHANCE, 0));
        session.edit(new SetField(
                Subject.mobj(2),
                "state",
                session.world()
                        .tables
                        .state(session.world().tables.info(MobjType.BRUISER).spawnState())
                        .next()));
        session.edit(new SetField(Subject.mobj(2), "tics", 300));
        Answer answer = ask(Question.WAKE, 60, 2);
        assertThat(answer.causes()).contains(Cause.HURT_BUT_STANDING);
        assertThat(answer.reasons().toString()).contains("only in its first standing state");
    }

    @Test
    void aMonsterFromABossCubeNeverHadToWake() {
        scene(
                "@.......e\n.........\n.........\n....t....",
                "t = boss-spawn-spot",
                "e = boss-shooter facing west",
                "player invulnerable",
                "script wait 400");
        int tic = 0;
        Optional<Mobj> born = Optional.empty();
        while (born.isEmpty() && tic < 400) {
            session.seek(++tic);
            born = session.world().level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.has(Flags.COUNTKILL))
                    .findFirst();
        }
        Answer answer = ask(Question.WAKE, tic, born.orElseThrow().id);
        assertThat(answer.cause()).isEqualTo(Cause.BORN_AWAKE);
        assertThat(linked(answer)).isEqualTo(Fact.SPAWNED);
    }

    private static int chancesOf(String deed, Odds odds) {
        return odds.outcomes().stream()
                .filter(outcome -> List.of(
                                outcome.text().toLowerCase(Locale.ROOT).split(", ", -1))
                        .contains(deed))
                .mapToInt(Odds.Outcome::count)
                .sum();
    }
}
