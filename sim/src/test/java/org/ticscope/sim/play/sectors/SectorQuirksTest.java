package org.ticscope.sim.play.sectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;

class SectorQuirksTest {
    @Test
    void aRisingStairHurtsAndStillBacksOff() {
        var arena = new Arena("@#qS", "q = floor 0 ceiling 56 tag 5", "S = switch 127 5");
        Mobj imp = arena.world.mobjs.spawnStanding(MobjType.TROOP, Fixed.of(160), Fixed.of(32));
        arena.world.triggers.use(arena.lineOfType(127), arena.player(), false);
        arena.play(9);
        assertThat(imp.health).isEqualTo(30);
        assertThat(arena.sectorAt(2, 0).floor).isZero();
    }

    @Test
    void aBlockedRaiseAndChangePlatformHeadsForHeightZero() {
        var arena = new Arena("@#qS", "q = floor 16 ceiling 80 tag 5", "S = switch 15 5");
        arena.world.mobjs.spawnStanding(MobjType.TROOP, Fixed.of(160), Fixed.of(32));
        arena.world.triggers.use(arena.lineOfType(15), arena.player(), false);
        assertThat(arena.play(100).sectorAt(2, 0).floor).isZero();
    }

    @Test
    void usingADoorThatIsAMovingLiftSetsItsWaitToMinusOne() {
        var arena = new Arena("@.D.S", "S = switch 62 5");
        arena.sectorAt(2, 0).tag = 5;
        arena.world.triggers.use(arena.lineOfType(62), arena.player(), false);
        arena.world.triggers.use(arena.lineOfType(1), arena.player(), false);
        assertThat(((Lift) arena.sectorAt(2, 0).mover).wait).isEqualTo(-1);
    }

    @Test
    void aDoorOnAOneSidedLineHaltsAndNamesTheLine() {
        var arena = new Arena("@.S", "S = switch 62 5");
        Line line = arena.lineOfType(62);
        arena.world.level.setSpecial(line.number, 1);
        assertThatThrownBy(() -> arena.world.triggers.use(line, arena.player(), false))
                .isInstanceOf(HaltException.class)
                .hasMessageContaining("line " + line.number);
    }

    @Test
    void aDonutWhoseRingEndsAtAWallGoesToHeightZero() {
        var arena = new Arena("@S#111\n###1q1\n###111", "q = floor 40 tag 5", "S = switch 9 5");
        arena.world.triggers.use(arena.lineOfType(9), arena.player(), false);
        assertThat(arena.play(100).sectorAt(4, 1).floor).isZero();
    }

    @Test
    void theTwentySecondHigherNeighbourRaisesTheBarAndATwentyThirdHalts() {
        var arena = new Arena("@" + ".".repeat(45) + "\n" + "1#".repeat(23));
        Sector hall = arena.sectorAt(0, 1);
        assertThat(Neighbours.nextHigherFloor(arena.world, hall)).isEqualTo(Fixed.of(8));
        List<Sector> alcoves = Arrays.stream(arena.world.level.map.linesOf(hall.number))
                .map(line -> Neighbours.across(arena.world.level, line, hall))
                .filter(Objects::nonNull)
                .toList();
        alcoves.get(22).floor = Fixed.of(16);
        assertThatThrownBy(() -> Neighbours.nextHigherFloor(arena.world, hall))
                .hasMessageContaining("sector " + hall.number);
    }

    @Test
    void finalDoomsTeleportLeavesTheHeightAsItWas() {
        for (GameVersion version : GameVersion.values()) {
            var arena = new Arena(version, "@.T#1t1", "T = teleport far", "t = landing far floor 8");
            arena.world.triggers.cross(arena.lineOfType(97), arena.player(), false);
            assertThat(arena.player().z).as(version.name()).isEqualTo(version == GameVersion.FINAL ? 0 : Fixed.of(8));
        }
    }

    @Test
    void everyLineTypeOfDoomIsInTheTable() {
        assertThat(IntStream.rangeClosed(1, 141).filter(number -> LineSpecial.of(number) == null))
                .containsExactly(48, 78, 85);
    }
}
