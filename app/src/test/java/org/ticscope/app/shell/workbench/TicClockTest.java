package org.ticscope.app.shell.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicClockTest {
    private static final long SECOND = 1_000_000_000;

    private static int ticsDue(TicClock clock, long now) {
        int tics = 0;
        for (; clock.waitAt(now) == 0; tics++) {
            clock.ticked(now);
        }
        return tics;
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 20, 60, 144})
    void normalSpeedIs35TicsASecondWhateverTheFrameRate(int framesASecond) {
        var clock = new TicClock();
        clock.start(Speed.NORMAL, 0);
        int tics = 0;
        for (int frame = 1; frame <= 10 * framesASecond; frame++) {
            tics += ticsDue(clock, frame * SECOND / framesASecond);
        }
        assertThat(tics).isBetween(350, 351);
    }

    @Test
    void aLongStallIsNotMadeUpFor() {
        var clock = new TicClock();
        clock.start(Speed.NORMAL, 0);
        assertThat(ticsDue(clock, 60 * SECOND)).isLessThan(12);
    }
}
