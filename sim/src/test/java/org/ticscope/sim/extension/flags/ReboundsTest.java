package org.ticscope.sim.extension.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.Mobj;

class ReboundsTest {
    /** Sends a bouncing fireball east from a place, for one tic. */
    private static Mobj bowl(Arena arena, int x, int speed) {
        Mobj ball = arena.world.mobjs.spawn(MobjType.TROOPSHOT, x, Fixed.of(32), Fixed.of(16));
        RavenFlags.of(arena.world).set(arena.world, ball, RavenFlag.FLOORBOUNCE, true);
        ball.target = arena.player();
        ball.momX = speed;
        arena.play(1);
        return ball;
    }

    private static Mobj bowlAt(Arena arena, Mobj obstacle) {
        return bowl(arena, obstacle.x - obstacle.radius - Fixed.of(8), Fixed.of(8));
    }

    @ParameterizedTest(name = "{0} becomes {1}")
    @CsvSource({"8, 6", "20, 15", "1, 2"})
    void aWallReturnsThreeQuartersOfTheSpeedOnceAndNeverACrawl(int before, int after) {
        Mobj ball = bowl(new Arena("@..."), Fixed.of(256 - 6) - Fixed.ONE / 2, Fixed.of(before));
        assertThat(ball.momX).isCloseTo(-Fixed.of(after), within(100));
    }

    @Test
    void aReflectorReturnsABouncerAtThreeQuartersWithoutTakingItOver() {
        var arena = new Arena("@..d.");
        RavenFlags.of(arena.world).set(arena.world, arena.mobj("d"), RavenFlag.REFLECTIVE, true);
        Mobj ball = bowlAt(arena, arena.mobj("d"));
        assertThat(ball.momX).isBetween(-Fixed.of(6), -Fixed.of(59) / 10);
        assertThat(ball.target).isSameAs(arena.player());
    }

    @Test
    void sceneryScattersIt() {
        var arena = new Arena("@..o.");
        Mobj ball = bowlAt(arena, arena.mobj("o"));
        assertThat(ball.momX).isBetween(-Fixed.of(6), -Fixed.of(59) / 10);
        assertThat(arena.about(FlagTopic.REFLECTION_SCATTER)).hasSize(1);
    }

    @Test
    void itExplodesHarmlesslyOnALostSoul() {
        var arena = new Arena("@..s.", "s = lost-soul");
        assertThat(bowlAt(arena, arena.mobj("s")).has(Flags.MISSILE)).isFalse();
        assertThat(arena.mobj("s").health).isEqualTo(100);
    }
}
