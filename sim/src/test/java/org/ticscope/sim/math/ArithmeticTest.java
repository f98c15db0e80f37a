package org.ticscope.sim.math;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    @Test
    void divisionSaturatesByTheSignOfItsResult() {
        assertThat(Fixed.div(Fixed.of(3), Fixed.of(2))).isEqualTo(Fixed.nearest(1.5));
        assertThat(Fixed.div(Fixed.of(16384), Fixed.ONE)).isEqualTo(Integer.MAX_VALUE);
        assertThat(Fixed.div(Fixed.of(16384), -Fixed.ONE)).isEqualTo(Integer.MIN_VALUE);
        assertThat(Fixed.div(-1, 0)).isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void anglesAreUnsigned() {
        assertThat(Angle.above(Angle.DEG_270, Angle.DEG_90)).isTrue();
        assertThat(Angle.fine(Angle.DEG_270)).isEqualTo(6144);
        assertThat(Angle.toDegrees(-Angle.DEG_90)).isEqualTo(270);
    }

    @Test
    void aTinyOffsetReadsAsADiagonal() {
        assertThat(Angle.of(511, 1)).isEqualTo(Angle.DEG_45);
    }

    @Property(seed = "35", tries = 300)
    void bearingsAreWithinATenthOfADegree(
            @ForAll @IntRange(min = -8000, max = 8000) int east, @ForAll @IntRange(min = 1, max = 8000) int north) {
        for (int sign : new int[] {1, -1}) {
            int exact = Angle.ofDegrees(Math.toDegrees(Math.atan2(sign * north, east)));
            assertThat(Math.abs(Angle.of(Fixed.of(east), Fixed.of(sign * north)) - exact))
                    .isLessThan(Angle.ofDegrees(0.1));
        }
    }
}
