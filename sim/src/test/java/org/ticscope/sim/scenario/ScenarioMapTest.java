package org.ticscope.sim.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;

class ScenarioMapTest {
    private static LevelMap map(String drawing, String... lines) {
        return Scenario.sketch(drawing, lines).map();
    }

    private static List<Line> lines(LevelMap map, Predicate<Line> test) {
        return Arrays.stream(map.lines).filter(test).toList();
    }

    private static int sector(Scenario scene, String name) {
        ScenePoint at = scene.cast().place(name).orElseThrow();
        return scene.map().bsp.sectorAt(Fixed.of(at.x()), Fixed.of(at.y()));
    }

    @Test
    void aRoomIsOneSectorAndFourWallsFacingIn() {
        LevelMap map = map("#####\n#..z#\n#@..#\n#####");
        assertThat(map.sectors).hasSize(1);
        assertThat(map.lines).hasSize(4).noneMatch(line -> line.hasBehind(Fixed.of(160), Fixed.of(128)));
        assertThat(map.things).containsExactly(new MapThing(96, 96, 0, 1, 7), new MapThing(224, 160, 0, 3004, 7));
    }

    @Test
    void aDoorIsShutAndOpensFromBothSides() {
        Scenario scene = Scenario.sketch("@.D..");
        int door = sector(scene, "D");
        assertThat(scene.map().sectors.get(door).ceiling()).isZero();
        assertThat(lines(scene.map(), line -> line.initialSpecial == 1))
                .hasSize(2)
                .allMatch(line -> line.backSector == door);
    }

    @Test
    void eachLiftHasATagOfItsOwn() {
        LevelMap map = map("@.L^L.", "^ = floor 64");
        assertThat(lines(map, line -> line.initialSpecial != 0))
                .allMatch(line -> map.sectors.get(line.backSector).tag() == line.tag)
                .extracting(line -> line.initialSpecial + "/" + line.tag)
                .containsExactlyInAnyOrder("62/1000", "88/1000", "88/1001", "62/1001");
    }

    @Test
    void aMarkedLineRunsAcrossThePassageAndPartsSectors() {
        LevelMap across = map("@::.\n.::.");
        assertThat(across.sectors).hasSize(3);
        assertThat(lines(across, line -> line.has(Line.BLOCKS_SOUND)))
                .hasSize(2)
                .allMatch(line -> line.dx == 0 && Math.abs(line.dy) == Fixed.of(128));
        assertThat(lines(map("@\n:\n:\n."), line -> line.has(Line.BLOCKS_SOUND)))
                .hasSize(2)
                .allMatch(line -> line.dy == 0);
    }

    @Test
    void switchesTriggersAndTeleportsFindTheirTags() {
        Scenario scene = Scenario.sketch(
                "S@|.G.T.t",
                "S = switch 103 gate",
                "| = trigger 2 gate front east",
                "G = door tag gate",
                "T = teleport far",
                "t = landing far facing north");
        LevelMap map = scene.map();
        int gate = map.sectors.get(sector(scene, "G")).tag();
        assertThat(lines(map, line -> line.tag == gate))
                .extracting(line -> line.initialSpecial)
                .containsExactlyInAnyOrder(103, 2);
        assertThat(lines(map, line -> line.initialSpecial == 2).get(0).hasBehind(0, 0))
                .isTrue();
        assertThat(lines(map, line -> line.initialSpecial == 97))
                .hasSize(2)
                .allMatch(
                        line -> line.tag == map.sectors.get(sector(scene, "t")).tag());
        assertThat(map.things).contains(new MapThing(544, 32, 90, 14, 7));
    }

    @Test
    void aThingStandsOnTheGroundAroundIt() {
        Scenario scene = Scenario.sketch("@.444\n..4z4\n.x444", "x = imp on 2");
        assertThat(scene.map().sectors.get(sector(scene, "z")).floor()).isEqualTo(Fixed.of(32));
        assertThat(scene.map().sectors.get(sector(scene, "x")).floor()).isEqualTo(Fixed.of(16));
    }

    @Test
    void slashesCutCorners() {
        assertThat(map("#/.\\#\n/...\\\n..@..\n\\.../\n#\\./#").lines).hasSize(8);
    }

    @Test
    void rowsOfThingsAndLinesFollowAParameter() {
        Scenario scene = Scenario.sketch(
                        "@.....",
                        "param n 3 from 0 to 9",
                        "thing candle at 64,32 count $n step 8,0",
                        "line from 200 8 to 200 56 trigger 88 1 count ${n * 2} step 4 0")
                .with(Map.of("n", "5"));
        assertThat(scene.map().things).hasSize(6).last().extracting(MapThing::x).isEqualTo(96);
        assertThat(lines(scene.map(), line -> line.initialSpecial == 88)).hasSize(10);
    }

    @Test
    void rejectHidesTwoSectorsFromEachOther() {
        Scenario scene = Scenario.sketch("@.,,z", "reject @ z");
        assertThat(scene.map().reject.forbidsSight(1, 0)).isTrue();
        assertThat(scene.map().reject.forbidsSight(1, 1)).isFalse();
    }

    @Test
    void nodesPutEveryCellOfARandomDrawingInItsOwnSector() {
        var random = new java.util.Random(1);
        for (int round = 0; round < 40; round++) {
            var rows = new ArrayList<String>();
            for (int row = 0; row < 9; row++) {
                rows.add(random.ints(12, 0, 11)
                                .mapToObj(i -> "###11223/\\:".substring(i, i + 1))
                                .collect(Collectors.joining())
                        + (row == 0 ? "@" : ""));
            }
            LevelMap map = map(String.join("\n", rows));
            for (int cell = 0; cell < 9 * 12; cell++) {
                char symbol = rows.get(cell / 12).charAt(cell % 12);
                int x = Fixed.of(cell % 12 * 64 + 1 + random.nextInt(62));
                int y = Fixed.of((8 - cell / 12) * 64 + 1 + random.nextInt(62));
                if (Character.isDigit(symbol)) {
                    assertThat(map.sectors.get(map.bsp.sectorAt(x, y)).floor())
                            .as("cell %d of %s", cell, rows)
                            .isEqualTo(Fixed.of((symbol - '0') * 8));
                }
            }
        }
    }
}
