package org.ticscope.app.features.minds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.extension.mind.MindExamples;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;

class NewMindTest {
    @Test
    void everyFormBeginsWithoutMistakesEvenUnderItsSecondName() {
        for (NewMind starter : NewMind.ALL) {
            MindSource second = starter.unlike(Set.of(starter.fileName())::contains);

            assertThat(second.name()).contains("2.");
            assertThat(MindForm.of(second.name()).check(second))
                    .as(second.name())
                    .isEmpty();
        }
    }

    @Test
    void theExamplesOfEveryFormAreOffered() {
        assertThat(MindExamples.names())
                .contains("guard-tree.mind", "Guard.java", "guard.py")
                .doesNotContain("guard-list.ailist");
    }
}
