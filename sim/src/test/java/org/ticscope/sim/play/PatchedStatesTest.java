package org.ticscope.sim.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class PatchedStatesTest {
    private static Arena patched(String drawing, String patch, String script) {
        return new Arena(drawing, "patch", patch, "end", "script " + script);
    }

    @Test
    void aMissingFrameHaltsPlayOnlyWhenItIsFollowed() {
        Arena arena = patched(
                "@..z", "Thing 2\nHit points = 1\nDeath frame = 990\nExploding frame = 990", "wait 20, fire 20");
        assertThat(arena.play(20).world.tic).isEqualTo(20);
        assertThatThrownBy(() -> arena.play(20))
                .isInstanceOf(HaltException.class)
                .hasMessageContaining("frame 990");
    }

    @Test
    void aWeaponThatFiresInNoTimeEmptiesItselfInOneTic() {
        Arena arena = patched(
                "@....",
                "Frame 13\nDuration = 0\nFrame 14\nDuration = 0\nFrame 15\nDuration = 0\nAmmo 0\nMax ammo = 400\nMisc 0\nInitial Bullets = 400",
                "wait 20, fire 1");
        assertThat(arena.play(21).world.players[0].ammo[0]).isZero();
    }
}
