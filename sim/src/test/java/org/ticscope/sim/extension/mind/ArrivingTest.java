package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** The last few units of a mind's walk. */
class ArrivingTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 60, 120, 200, 230, 256})
    void aDemonGetsNearEnoughToBiteFromAnyBearing(int north) {
        Scenario scene = Scenario.read("bite", """
                scenario 1
                map
                  ......
                  ......
                  ......
                  ......
                  ......
                  .....@
                end
                thing demon at 96 %d mind biter
                mind biter
                  reactive selector
                    attack player
                    go-to player
                end
                """.formatted(32 + north), Map.of());
        assertThat(scene.play(scene.start(), 140).players[0].health).isLessThan(100);
    }

    @Test
    void aPlaceJustRoundACornerIsReached() {
        Scenario scene = Scenario.read("corner", """
                scenario 1
                map
                  ....
                  .#..
                  ...@
                end
                thing imp at 128 160 mind walker
                mind walker
                  go-to point(160, 128)
                end
                """, Map.of());
        World world = scene.play(scene.start(), 50);
        Mobj imp = scene.mobj(world, "imp");
        assertThat(Spot.of(imp).point()).isEqualTo(new Point(160, 128));
    }
}
