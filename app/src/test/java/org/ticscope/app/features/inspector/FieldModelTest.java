package org.ticscope.app.features.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.workbench.TestBench;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.scenario.Scenario;

class FieldModelTest {
    private static final Subject ZOMBIE = Subject.mobj(2);

    @TempDir
    Path folder;

    private TestBench test;

    @BeforeEach
    void start() {
        test = new TestBench(Scenario.sketch("@....z", "z = zombieman facing west"), folder);
    }

    @AfterEach
    void stop() {
        test.close();
    }

    private FieldModel model(String key) {
        var model = new FieldModel(test.bench, Fields.named(test.bench.world(), ZOMBIE, key), ZOMBIE);
        update(model, ZOMBIE);
        return model;
    }

    private boolean update(FieldModel model, Subject subject) {
        test.settle();
        return model.update(test.bench.frame(), subject, false);
    }

    @Test
    void aChangeIsMarkedUntilTheWorldMovesAgain() {
        FieldModel health = model("health");
        health.submit("35");
        assertThat(update(health, ZOMBIE)).isTrue();
        assertThat(update(health, ZOMBIE)).isFalse();
        assertThat(health.isChanged()).isTrue();
        test.bench.stepTic();
        update(health, ZOMBIE);
        assertThat(health.isChanged()).isFalse();
    }

    @Test
    void anotherSubjectsValueIsNoChange() {
        assertThat(update(model("health"), Subject.mobj(1))).isFalse();
    }

    @Test
    void aRefusalStaysUntilAGoodValue() {
        FieldModel state = model("state");
        state.submit("S_DANCE");
        assertThat(state.refusalProperty().get()).contains("S_DANCE");
        state.submit("poss_pain");
        update(state, ZOMBIE);
        assertThat(state.refusalProperty().get()).isEmpty();
        assertThat(state.text()).isEqualTo("S_POSS_PAIN");
    }

    @Test
    void theRawValueIsOneSwitchOrHoverAway() {
        FieldModel angle = model("angle");
        assertThat(angle.text()).isEqualTo("180");
        assertThat(angle.explanation()).contains("0x80000000");
        angle.update(test.bench.frame(), ZOMBIE, true);
        assertThat(angle.text()).isEqualTo("0x80000000");
    }
}
