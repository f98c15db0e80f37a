package org.ticscope.sim.play.senses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.map.FixedBox;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.movement.Ray;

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
    void aRayPassesBesideABoxOnlyIfAllOfItIsOnOneSide() {
        var random = new Random(35);
        var ray = new Ray();
        int passed = 0;
        for (int trial = 0; trial < 50_000; trial++) {
            // Few distinct values, so that ties, level rays and the slip all come up; the widest scale wraps round.
            int scale = 1 << random.nextInt(12, 29);
            IntSupplier coordinate = () -> random.nextInt(-7, 8) * scale;
            ray.set(coordinate.getAsInt(), coordinate.getAsInt(), coordinate.getAsInt(), coordinate.getAsInt());
            List<Vertex> points = Stream.generate(() -> new Vertex(coordinate.getAsInt(), coordinate.getAsInt()))
                    .limit(4)
                    .toList();
            FixedBox box = points.stream().map(FixedBox::at).reduce(FixedBox.EMPTY, FixedBox::union);
            if (Sight.passesBeside(ray, box)) {
                passed++;
                assertThat(points.stream()
                                .map(point -> Sight.sideOf(ray, point.x(), point.y()))
                                .distinct())
                        .as("the sides of %s in trial %d", points, trial)
                        .hasSize(1);
            }
        }
        assertThat(passed).isGreaterThan(5_000);
    }

    @Test
    void aWallStillHidesAfterManyOtherChecks() {
        var arena = new Arena("@.z#i");
        for (int between = 250; between < 260; between++) {
            assertThat(arena.world.sight.canSee(arena.mobj("i"), arena.player()))
                    .isFalse();
            for (int check = 0; check < between; check++) {
                arena.world.sight.canSee(arena.mobj("z"), arena.player());
            }
        }
    }

    @Test
    void aHighStepHidesAndALowOneDoesNot() {
        var low = new Arena("@.2.z");
        var high = new Arena("@.9.z");
        assertThat(low.world.sight.canSee(low.mobj("z"), low.player())).isTrue();
        assertThat(high.world.sight.canSee(high.mobj("z"), high.player())).isFalse();
    }
}
