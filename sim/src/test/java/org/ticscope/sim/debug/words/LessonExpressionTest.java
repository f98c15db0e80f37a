package org.ticscope.sim.debug.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.scenario.Scenario;

class LessonExpressionTest {
    private static final Setting SCENE = new Setting(
            "scene",
            Scenario.sketch(
                    "@....z.*",
                    "z = zombieman facing west name guard",
                    "* = name post",
                    "player invulnerable",
                    "param gap 7 from 1 to 9"));

    private static Object at(int tic, String expression) {
        var budget = new Budget(1_000_000);
        return Formula.parse(expression)
                .in(new Scope(SCENE.start().at(Cursor.after(tic), budget), Map.of(), Cursor.START, budget));
    }

    @Test
    void arithmeticFollowsTheUsualOrder() {
        assertThat(at(0, "2 + 3 * -4 - (1 - 2) / 2")).isEqualTo(-9.5);
        assertThat(at(0, "-1 % 8")).isEqualTo(7.0);
        assertThat(at(0, "not 1 > 2 and (no or gap = 7)")).isEqualTo(true);
        assertThat(at(0, "hex(bam(180 + 270))")).isEqualTo("0x40000000");
        assertThat(at(0, "turn(350, north)")).isEqualTo(100.0);
    }

    @Test
    void fieldsReadInPeoplesUnits() {
        assertThat(at(0, "distance(player, guard)")).isEqualTo(320.0);
        assertThat(at(0, "guard.angle")).isEqualTo(180.0);
        assertThat(at(0, "guard.type.see-state.action")).isEqualTo("A_Chase");
        assertThat(at(0, "player.bullets + post.ceiling")).isEqualTo(178.0);
        assertThat(at(0, "guard.target.health + 1")).isEqualTo(Nothing.NONE);
        assertThat(at(30, "guard.target = player and guard.group = \"see\"")).isEqualTo(true);
    }

    @Test
    void anEventIsFoundAtTheStepThatTheDebuggerShows() {
        for (String search : List.of(
                "first(mobj-turn)", "first(woke)", "last(roll)", "last(check-sight where outcome)", "next(attacked)")) {
            TimedEvent found = (TimedEvent) at(40, search);
            Event recorded =
                    SCENE.start().run().record(found.tic()).event(found.event().step());
            assertThat(List.of(recorded.topic(), recorded.kind()))
                    .as(search)
                    .isEqualTo(List.of(found.event().topic(), found.event().kind()));
        }
    }

    @Test
    void searchesOfThePastAndTheFutureAgree() {
        assertThat(at(60, "count(roll since 20)")).isEqualTo(at(20, "count(roll within 40)"));
        assertThat(at(60, "count(roll)")).isEqualTo((Double) at(60, "random-index") - (Double) at(0, "random-index"));
        assertThat(at(60, "count(step where inside(\"action\").action = \"A_Chase\" and who = guard)"))
                .isEqualTo(at(60, "count(step)"))
                .isNotEqualTo(0.0);
    }

    @Test
    void mistakesAreNamedEvenWhereTheyAreNeverReached() {
        assertThatThrownBy(() -> at(0, "yes or gaurd.alive"))
                .hasMessageContaining("nothing is called 'gaurd' here: did you mean guard?");
        assertThatThrownBy(() -> at(0, "count(killed where victim = guard)"))
                .hasMessageContaining("this event has mobj, source");
        assertThatThrownBy(() -> at(0, "gap-1")).hasMessageContaining("spaces round the minus");
        assertThatThrownBy(() -> at(0, "guard.getClass")).hasMessageContaining("has no field");
        assertThatThrownBy(() -> at(0, "guard.helth")).hasMessageEndingWith("did you mean health?");
        assertThatThrownBy(() -> at(0, "count(damagd)")).hasMessageEndingWith("did you mean damaged?");
        assertThatThrownBy(() -> at(0, "1 / 0")).hasMessageContaining("divides by zero");
        assertThatThrownBy(() -> at(0, "(".repeat(500) + "1")).hasMessageContaining("nested too deeply");
    }
}
