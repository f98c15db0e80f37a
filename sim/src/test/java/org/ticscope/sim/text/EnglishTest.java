package org.ticscope.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EnglishTest {
    @Test
    void makesPlurals() {
        assertThat(List.of("tic", "entry", "key", "branch", "box"))
                .map(noun -> English.count(2, noun))
                .containsExactly("2 tics", "2 entries", "2 keys", "2 branches", "2 boxes");
        assertThat(English.count(1, "entry")).isEqualTo("1 entry");
        assertThat(English.countOrNo(0, "ghost")).isEqualTo("no ghosts");
    }

    @Test
    void listsAnyNumberOfItems() {
        assertThat(English.listed(List.of(), "and")).isEmpty();
        assertThat(English.listed(List.of(3), "and")).isEqualTo("3");
        assertThat(English.listed(List.of(3, 4, 9), "or")).isEqualTo("3, 4 or 9");
    }
}
