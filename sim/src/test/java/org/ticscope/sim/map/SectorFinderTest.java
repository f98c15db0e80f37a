package org.ticscope.sim.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;

class SectorFinderTest {
    @Test
    void agreesWithADescentFromTheRootEvenBesideLines() {
        LevelMap map = GameLoader.open(Freedoom.phase2()).content().maps().map("MAP12");
        var random = new Random(35);
        for (int trial = 0; trial < 200_000; trial++) {
            Line line = map.lines[random.nextInt(map.lines.length)];
            int along = random.nextInt(Fixed.ONE);
            int scatter = 1 << random.nextInt(30);
            int x = line.x1 + Fixed.mul(line.dx, along) + random.nextInt(-scatter, scatter);
            int y = line.y1 + Fixed.mul(line.dy, along) + random.nextInt(-scatter, scatter);
            assertThat(map.sectorAt(x, y)).isEqualTo(map.bsp.sectorAt(x, y));
        }
    }
}
