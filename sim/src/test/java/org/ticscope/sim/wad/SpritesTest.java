package org.ticscope.sim.wad;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Angle;

class SpritesTest {
    /** Two columns of three rows: a post of colours 1 and 0 from row 1, and nothing. */
    private static final byte[] PICTURE = {2, 0, 3, 0, 0, 0, 3, 0, 16, 0, 0, 0, 22, 0, 0, 0, 1, 2, 0, 1, 0, 0, -1};

    private static Optional<Picture> decode(int length, boolean mirrored) {
        return Picture.decode(
                ByteBuffer.wrap(PICTURE, 0, length).order(ByteOrder.LITTLE_ENDIAN), new int[] {10, 11}, mirrored);
    }

    @Test
    void postsAreDrawnAndTheRestIsClear() {
        assertThat(decode(PICTURE.length, false).orElseThrow().argb()).containsExactly(0, 0, 11, 0, 10, 0);
        assertThat(decode(PICTURE.length, true).orElseThrow().argb()).containsExactly(0, 0, 0, 11, 0, 10);
    }

    @Test
    void aCutOffPictureIsNone() {
        assertThat(IntStream.range(0, PICTURE.length))
                .allMatch(length -> decode(length, false).isEmpty());
    }

    @Test
    void aThingThatFacesItsViewerShowsItsFront() {
        assertThat(Sprites.rotation(Angle.DEG_180, 0)).isZero();
        assertThat(Sprites.rotation(0, 0)).isEqualTo(4);
    }

    @Test
    void freedoomHasAnImpFromEverySide() {
        var sprites = new Sprites(GameLoader.open(Freedoom.phase2()).wads());
        assertThat(IntStream.range(0, Sprites.ROTATIONS)
                        .mapToObj(
                                rotation -> sprites.picture("TROO", 0, rotation).orElseThrow()))
                .doesNotHaveDuplicates()
                .allMatch(picture -> picture.height() > 40);
        assertThat(sprites.picture("NONE", 0, 0)).isEmpty();
    }
}
