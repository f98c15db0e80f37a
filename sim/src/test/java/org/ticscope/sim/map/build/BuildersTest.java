package org.ticscope.sim.map.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;

class BuildersTest {
    private static Line wall(int number, double x1, double y1, double x2, double y2) {
        return new Line(
                number,
                new Vertex(Fixed.of((int) x1), Fixed.of((int) y1)),
                new Vertex(Fixed.of((int) x2), Fixed.of((int) y2)),
                Line.BLOCKING,
                0,
                0,
                new Side(0, 0, "-", "-", "-", 0, 0),
                null);
    }

    @Test
    void builtNodesAgreeWithFreedoomsOwnOnWhereThingsStand() {
        MapLibrary maps = GameLoader.open(Freedoom.phase2()).content().maps();
        int things = 0;
        int agreed = 0;
        for (String name : maps.names()) {
            LevelMap map = maps.map(name);
            Bsp built = NodeBuilder.build(map.lines);
            for (MapThing thing : map.things) {
                // Off the grid, since a point exactly on a line belongs to either side.
                int x = Fixed.of(thing.x()) + 20_011;
                int y = Fixed.of(thing.y()) + 7_001;
                things++;
                agreed += built.sectorAt(x, y) == map.bsp.sectorAt(x, y) ? 1 : 0;
            }
        }
        assertThat(agreed).isPositive().isEqualTo(things);
    }

    @Test
    void aRoundPillarOfManySidesNeedsNoDeepRecursion() {
        Line[] lines = new Line[2000];
        double step = 2 * Math.PI / lines.length;
        Arrays.setAll(
                lines,
                i -> wall(
                        i,
                        30_000 * Math.cos(i * step),
                        30_000 * Math.sin(i * step),
                        30_000 * Math.cos((i + 1) * step),
                        30_000 * Math.sin((i + 1) * step)));
        Bsp bsp = NodeBuilder.build(lines);
        assertThat(bsp.subsectors()).hasSize(bsp.nodes().length + 1);
        assertThat(Arrays.stream(bsp.segs()).map(Bsp.Seg::line).distinct()).hasSize(lines.length);
    }

    @Test
    void everyPointOfALineIsInACellThatListsIt() {
        var random = new Random(3);
        Line[] lines = new Line[200];
        Arrays.setAll(
                lines,
                i -> wall(
                        i,
                        random.nextInt(-40, 40) * 24,
                        random.nextInt(-40, 40) * 24,
                        random.nextInt(-40, 40) * 24,
                        random.nextInt(-40, 40) * 24));
        Blockmap blockmap = BlockmapBuilder.build(lines);
        for (Line line : lines) {
            for (int step = 0; step <= 64; step++) {
                int column = (line.x1 + line.dx / 64 * step - blockmap.originX()) >> Blockmap.CELL_SHIFT;
                int row = (line.y1 + line.dy / 64 * step - blockmap.originY()) >> Blockmap.CELL_SHIFT;
                assertThat(blockmap.cells()[row * blockmap.width() + column])
                        .startsWith(0)
                        .contains(line.number);
            }
        }
    }
}
