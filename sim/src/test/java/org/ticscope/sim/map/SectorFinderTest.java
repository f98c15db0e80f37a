package org.ticscope.sim.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;

class SectorFinderTest {
    @Test
    void agreesWhereDistancesWrapRound() {
        var far = new Bsp.Node(Fixed.of(-30_000), Fixed.of(64), Fixed.of(1), Fixed.of(300), ~0, ~1);
        var bsp = new Bsp(
                new Bsp.Node[] {far},
                new Bsp.Subsector[] {new Bsp.Subsector(0, 0, 0), new Bsp.Subsector(1, 0, 0)},
                new Bsp.Seg[0]);
        var finder = new SectorFinder(bsp, new Blockmap(Fixed.of(2700), 0, 1, 1, new int[1][0]), 2);
        List<Integer> places = List.of(Fixed.of(2767), Fixed.of(2769));
        assertThat(places.stream().map(x -> finder.sectorAt(x, 0)))
                .containsExactlyElementsOf(
                        places.stream().map(x -> bsp.sectorAt(x, 0)).toList())
                .doesNotHaveDuplicates();
    }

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
