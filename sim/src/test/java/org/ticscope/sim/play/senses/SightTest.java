package org.ticscope.sim.play.senses;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;

class SightTest {
    @Test
    void aPointWhoseXEqualsAHorizontalLinesYCountsAsOnIt() {
        int onTheLine = Sight.side(5, 9, 5, 0, 0, Fixed.ONE);
        assertThat(Sight.side(Fixed.of(64), Fixed.of(500), 0, Fixed.of(64), Fixed.ONE, 0))
                .isEqualTo(onTheLine);
        assertThat(Sight.side(Fixed.of(65), Fixed.of(64), 0, Fixed.of(64), Fixed.ONE, 0))
                .isNotEqualTo(onTheLine);
    }

    @Test
    void aHighStepHidesAndALowOneDoesNot() {
        var low = new Arena("@.2.z");
        var high = new Arena("@.9.z");
        assertThat(low.world.sight.canSee(low.mobj("z"), low.player())).isTrue();
        assertThat(high.world.sight.canSee(high.mobj("z"), high.player())).isFalse();
    }
}
