package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyRunsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void theOutcomeIsTheSameOnAnyNumberOfCores(int threads) {
        var runs = new ManyRuns(Progress.NONE, threads);
        assertThat(runs.all(500, n -> n))
                .isEqualTo(IntStream.range(0, 500).boxed().toList());
        assertThat(runs.all(0, n -> n)).isEmpty();
        assertThat(runs.first(Integer.MAX_VALUE, n -> Optional.of(n).filter(m -> m >= 300)))
                .contains(300);
        assertThat(runs.first(50, n -> Optional.empty())).isEmpty();
        assertThatThrownBy(() -> runs.all(500, ManyRunsTest::failFrom200)).hasMessage("run 200");
        assertThat(runs.first(500, n -> Optional.of(failFrom200(n)).filter(m -> m == 199)))
                .contains(199);
    }

    @Test
    void cancellingLeavesTheRestUnplayed() {
        var played = new AtomicInteger();
        assertThatThrownBy(() -> new ManyRuns(done -> done < 0.1, 1).all(100, n -> played.incrementAndGet()))
                .isInstanceOf(CancellationException.class);
        assertThat(played).hasValue(10);
    }

    private static int failFrom200(int number) {
        if (number >= 200) {
            throw new IllegalStateException("run " + number);
        }
        return number;
    }
}
