package org.ticscope.app.picture.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ticscope.app.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class SectorShapesTest {
    private static LevelMap changed(LevelMap map, Line[] lines) {
        return new LevelMap(map.name, map.things, lines, map.sectors, map.bsp, map.blockmap, map.reject, map.notices);
    }

    @Test
    void aSectorWithAGapInItsWallsKeepsItsFloor() {
        World world = Scenario.sketch("@....\n.....").start();
        Line[] lines = world.level.map.lines.clone();
        Line cut = lines[0];
        lines[0] = new Line(
                0,
                new Vertex(cut.x1, cut.y1),
                new Vertex(cut.x1 + cut.dx / 2, cut.y1 + cut.dy / 2),
                cut.flags,
                0,
                0,
                cut.front,
                null);
        var shapes = new SectorShapes(changed(world.level.map, lines));
        Mobj player = world.players[0].body();
        assertThat(shapes.isEnclosed(player.sector)).isFalse();
        assertThat(shapes.contains(player.sector, Fixed.toDouble(player.x), Fixed.toDouble(player.y)))
                .isTrue();
        assertThat(shapes.contains(player.sector, Fixed.toDouble(player.x) - 500, Fixed.toDouble(player.y)))
                .isFalse();
    }

    @Test
    void nearlyEveryThingInFreedoomStandsOnTheFloorOfItsOwnSector() {
        MapLibrary maps = GameLoader.open(Freedoom.phase2()).content().maps();
        for (String name : maps.names()) {
            LevelMap map = maps.map(name);
            var shapes = new SectorShapes(map);
            long strays = map.things.stream()
                    .filter(thing -> {
                        double x = thing.x() + 0.37;
                        double y = thing.y() + 0.21;
                        return !shapes.contains(map.bsp.sectorAt(Fixed.nearest(x), Fixed.nearest(y)), x, y);
                    })
                    .count();
            // Mappers leave the odd thing in the void.
            assertThat(strays).as(name).isLessThanOrEqualTo(map.things.size() / 100);
        }
    }

    @Test
    void zoomingKeepsThePointUnderThePointer() {
        var port = new Viewport(100, -50, 0.5, 800, 600);
        Viewport zoomed = port.zoomed(3, 120, 480);
        assertThat(zoomed.pixelX(port.mapX(120))).isBetween(119.999, 120.001);
        assertThat(zoomed.pixelY(port.mapY(480))).isBetween(479.999, 480.001);
    }
}
