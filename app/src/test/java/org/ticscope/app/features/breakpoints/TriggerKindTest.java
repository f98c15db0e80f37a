package org.ticscope.app.features.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TriggerKindTest {
    private final World world = Scenario.sketch("@.z").start();

    @Test
    void typedNamesAndValuesBecomeTriggers() {
        assertThat(describe("enters the state", null, "poss_atk1")).isEqualTo("Anything enters S_POSS_ATK1");
        assertThat(describe("runs the action", Subject.mobj(2), "chase")).isEqualTo("Zombieman 2 runs A_Chase");
        assertThat(describe("has a field", Subject.mobj(2), "10")).isEqualTo("Zombieman 2: Health falls below 10");
        assertThat(describe("makes a trace longer than", null, "")).contains("more than 128");
    }

    @Test
    void whatCouldNeverBeHitIsRefused() {
        assertThatThrownBy(() -> describe("runs the action", null, "A_FirePistol"))
                .hasMessageContaining("held weapon");
        assertThatThrownBy(() -> describe("wakes", Subject.line(0), "")).hasMessageContaining("Select a mobj");
        assertThatThrownBy(() -> describe("has a field", null, "1")).hasMessageContaining("whose field");
    }

    private String describe(String words, Subject subject, String text) {
        TriggerKind recipe = TriggerKind.ALL.stream()
                .filter(each -> each.words().equals(words))
                .findFirst()
                .orElseThrow();
        return recipe.maker()
                .make(new TriggerKind.Entry(world, subject, Fields.MOBJ.get(0), OnField.Condition.BELOW, text))
                .describe(world);
    }
}
