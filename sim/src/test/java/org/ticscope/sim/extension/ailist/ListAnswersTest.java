package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class ListAnswersTest {
    private static final String APART = "@.#..z";
    private static final String TOGETHER = "@....z";

    /** The first of the commands is on line 2. */
    private static Answer ask(Question question, String map, int tic, String... commands) {
        var session =
                new Session(GameLoader.open(Scenario.sketch(map, "z = zombieman facing west", "player health 1000")));
        session.edit(new SetLists("list 0401\n" + String.join("\n", commands) + "\nendlist"));
        session.edit(new GiveList(2, 0x401));
        return question.ask(session.run(), Cursor.after(tic), 2);
    }

    private static final String[] SENTRY = {
        "beginloop watch",
        "if_chr_health_lt self 30% hide",
        "if_los_to_target seen",
        "endloop watch",
        "label seen",
        "if_distance_to_target_lt 100u near",
        "goto_first watch",
        "label near",
        "try_attack_stand target|one_shot 0 hide",
        "beginloop hide",
        "endloop hide"
    };

    @Test
    void itBlamesTheFailedTestThatLeadsToAnAttackAndNotTheOneThatLeadsAway() {
        assertThat(ask(Question.ATTACK, APART, 5, SENTRY).text())
                .contains("tic 5", "try_attack_stand at line 10", "Line 4, if_los_to_target")
                .doesNotContain("if_chr_health_lt");
    }

    @Test
    void aLaterTestIsBlamedWithItsOperands() {
        assertThat(ask(Question.ATTACK, TOGETHER, 5, SENTRY).text())
                .contains("Line 7, if_distance_to_target_lt", "320", "not less than 100");
    }

    @Test
    void anAttackUnderWayIsToldWithTheTestsThatLedToIt() {
        Answer answer = ask(Question.ATTACK, "@z", 4, SENTRY);

        assertThat(answer.cause()).isEqualTo(Cause.ATTACKED);
        assertThat(answer.link().tic()).isEqualTo(2);
        assertThat(answer.text()).contains("Line 10", "Line 4", "Line 7");
    }

    @Test
    void aListThatHasNoWayLeftToAnAttackSaysSo() {
        assertThat(ask(Question.ATTACK, "@z", 200, SENTRY).text())
                .contains("line 12", "no command that attacks can be reached");
    }

    @Test
    void aRefusedAttackSaysWhy() {
        assertThat(ask(
                                Question.ATTACK,
                                "@z",
                                3,
                                "beginloop again",
                                "try_punch_or_kick done",
                                "endloop again",
                                "label done")
                        .text())
                .contains("could not", "no melee attack");
    }

    @Test
    void theWayMayLeadThroughAnotherList() {
        assertThat(ask(Question.ATTACK, APART, 5, "set_ailist self guard").text())
                .contains("In global list 0006", "of global list 000C");
    }

    @Test
    void theOtherQuestionsQuoteTheListToo() {
        String[] walker = {
            "set_target_chr player",
            "try_jog_to_target going",
            "beginloop going",
            "if_hears_target going",
            "endloop going"
        };

        assertThat(ask(Question.DIRECTION, TOGETHER, 9, walker).text())
                .contains("on its way", "tic 1", "Line 3, try_jog_to_target");
        assertThat(ask(Question.TARGET, TOGETHER, 9, walker).text()).contains("Line 2, set_target_chr");
        assertThat(ask(Question.WAKE, TOGETHER, 9, walker).text()).contains("Line 5, if_hears_target", "no noise");
        assertThat(ask(Question.WAKE, TOGETHER, 0, walker).text()).contains("has not run yet");
    }
}
