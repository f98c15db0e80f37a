package org.ticscope.sim.debug.explain.ask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Fact;

class WhatBefellItTest {
    private static Session scene(String drawing, String... statements) {
        return new Session(Scenes.of(drawing, statements));
    }

    private static Answer ask(Question question, Session session, int tic, int mobj) {
        session.seek(tic);
        return question.ask(session.run(), session.cursor(), mobj);
    }

    private static Answer walkOver(String drawing, String... statements) {
        return ask(
                Question.TELEPORT,
                scene(
                        drawing,
                        Stream.concat(Stream.of(statements), Stream.of("script walk 50"))
                                .toArray(String[]::new)),
                50,
                1);
    }

    @Test
    void aTeleporterWithNowhereToGoSaysSo() {
        Session session = scene("@.|....#,", "| = trigger 97 46", ", = floor 0 tag 46", "script walk 50");
        Answer answer = ask(Question.TELEPORT, session, 50, 1);
        assertThat(answer.cause()).isEqualTo(Cause.NO_DESTINATION);
        assertThat(TicStory.of(session.run(), answer.link().tic())
                        .step(answer.link().step())
                        .parent()
                        .orElseThrow()
                        .text())
                .contains("is not teleported: no teleport destination stands in a sector with tag 46");
        assertThat(walkOver("@.|....", "| = trigger 97 46").cause()).isEqualTo(Cause.NO_SUCH_TAG);
    }

    @Test
    void eachOtherWayForACrossingToEndIsNamed() {
        String drawing = "@.|....#...t.......";
        assertThat(walkOver(drawing, "| = trigger 97 46", "t = landing 46").cause())
                .isEqualTo(Cause.TELEPORTED);
        assertThat(walkOver(drawing, "| = trigger 126 46", "t = landing 46").cause())
                .isEqualTo(Cause.NOT_FOR_IT);
        assertThat(walkOver(drawing, "| = trigger 97 46 front east", "t = landing 46")
                        .cause())
                .isEqualTo(Cause.CROSSED_FROM_BEHIND);
        assertThat(walkOver(drawing, "| = trigger 97 46 impassable", "t = landing 46")
                        .cause())
                .isEqualTo(Cause.WAY_BLOCKED);
        assertThat(walkOver("@...").cause()).isEqualTo(Cause.NO_TELEPORTER);
    }

    @Test
    void aMonsterSleepsOrFindsItsDestinationTakenAndItsLineSpent() {
        String[] legend = {"| = trigger 39 46 front east", "t = landing 46", "thing barrel at 32 32"};
        assertThat(ask(Question.TELEPORT, scene("t.@#..|.d", legend), 30, 3).causes())
                .startsWith(Cause.ASLEEP)
                .contains(Cause.NOT_CROSSED);
        Session session = scene("t.@#..|.d", legend[0], legend[1], legend[2], "d = demon awake facing west");
        assertThat(ask(Question.TELEPORT, session, 50, 3).causes())
                .startsWith(Cause.DESTINATION_BLOCKED, Cause.LINE_USED_UP);
        assertThat(ask(Question.TELEPORT, session, 900, 3).text())
                .contains("the line works once, and demon 3 used it up");
    }

    private static Answer fire(String drawing, String... statements) {
        return ask(Question.MISS, scene(drawing, statements), 40, 1);
    }

    @Test
    void aBulletHitsOrGoesWideOrUnder() {
        String shoot = "script wait 20, fire";
        assertThat(fire("....o\n@....", shoot).text()).contains("went 54 units to the right of barrel 2");
        assertThat(fire("@..................z9", "z = zombieman on 9", shoot).causes())
                .containsExactly(Cause.HIT_A_WALL, Cause.AUTOAIM);
        assertThat(fire("@..................z", "@ = player on 9", shoot).causes())
                .containsExactly(Cause.WENT_OVER, Cause.AUTOAIM);
        assertThat(fire("@...", shoot).cause()).isEqualTo(Cause.NO_TARGET);
        assertThat(fire("@...").cause()).isEqualTo(Cause.NO_SHOT);
    }

    @Test
    void theMonsterThatWasMissedCanBeAsked() {
        Answer answer = ask(Question.MISS, scene("@.o..z", "script wait 20, fire"), 26, 3);
        assertThat(answer.cause()).isEqualTo(Cause.HIT_ANOTHER);
        assertThat(answer.text()).contains("struck barrel 2");
    }

    @Test
    void aShotGoesThroughAGhost() {
        Session session = scene("@...i", "script wait 20, fire");
        session.edit(new SetField(Subject.mobj(2), "radius", 0));
        session.edit(new SetField(Subject.mobj(2), "height", 0));
        session.edit(new MoveMobj(2, Fixed.of(288), Fixed.of(36)));
        assertThat(ask(Question.MISS, session, 26, 2).cause()).isEqualTo(Cause.TARGET_IS_A_GHOST);
    }

    @Test
    void aFireballHitsAPlayerWhoStandsAndMissesOneWhoSteps() {
        Session session = scene(".........\n.........\n@.......i\n.........", "i = imp facing west");
        session.seek(400);
        int attack = session.branch().marks().ofKind(Mark.Kind.ATTACKED).get(0).tic();
        assertThat(ask(Question.MISS, session, attack + 25, 2).causes())
                .containsExactly(Cause.SHOT_HIT, Cause.IN_FLIGHT);
        session.edit(new MoveMobj(1, Fixed.of(32), Fixed.of(200)));
        assertThat(ask(Question.MISS, session, attack + 26, 2).cause()).isEqualTo(Cause.DODGED);
    }

    @Test
    void theLogOfDamageAddsUpToWhatWasLost() {
        Session session =
                scene("@....s\n.....i", "s = shotgun-guy facing west", "i = imp facing west", "player health 200");
        assertThat(ask(Question.HURT, session, 5, 1).cause()).isEqualTo(Cause.UNHURT);
        Answer answer = ask(Question.HURT, session, 400, 1);
        assertThat(answer.causes()).startsWith(Cause.HURT_BY_MOBJ, Cause.DAMAGE_TOTALS, Cause.DAMAGE_ENTRY);
        assertThat(answer.text()).contains((200 - session.world().level.mobj(1).health) + " in all", "by gunfire");
        assertThat(session.record(answer.link().tic()).topic(answer.link().step()))
                .isEqualTo(Fact.DAMAGED);
    }

    @Test
    void theMapCanBeToBlame() {
        assertThat(ask(Question.HURT, scene(".@.,,", ", = effect 7", "script walk 25"), 100, 1)
                        .text())
                .contains("5 from the floor of sector 1");
        assertThat(ask(Question.HURT, scene(".@.X", "script walk 25"), 200, 1).text())
                .contains("from crushing in sector 1");
    }
}
