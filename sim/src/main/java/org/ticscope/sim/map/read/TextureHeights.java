package org.ticscope.sim.map.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ticscope.sim.wad.FileLimits;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.WadStack;

/** The heights of wall textures, which "raise by shortest lower texture" needs (R_InitTextures). */
final class TextureHeights {
    /** The height of most of Doom's textures. */
    static final int USUAL = 128;
    /** The height of texture 0 in Doom II. */
    private static final int USUAL_FIRST = 64;

    private static final int HEIGHT_OFFSET = 14;

    private final Map<String, Integer> heights = new LinkedHashMap<>();
    private int first = USUAL_FIRST;

    TextureHeights(WadStack wads) {
        for (String name : List.of("TEXTURE1", "TEXTURE2")) {
            Optional<Lump> lump = wads.find(name);
            if (lump.isPresent()) {
                add(lump.get().bytes());
            }
        }
    }

    /** A damaged entry is passed over, and its texture is then reported as missing. */
    private void add(byte[] bytes) {
        ByteBuffer list = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int count = list.limit() < 4 ? 0 : Math.min(Math.min(list.getInt(0), list.limit() / 4 - 1), FileLimits.LUMPS);
        for (int i = 0; i < count; i++) {
            int at = list.getInt(4 + 4 * i);
            if (at >= 0 && at <= list.limit() - HEIGHT_OFFSET - 2) {
                int height = list.getShort(at + HEIGHT_OFFSET);
                first = heights.isEmpty() ? height : first;
                heights.putIfAbsent(Lump.nameAt(bytes, at), height);
            }
        }
    }

    /** The name of a texture of a height, or of any if none has it. Never texture 0, which Doom does not draw. */
    String like(int height) {
        return heights.entrySet().stream()
                .skip(1)
                .min(Comparator.comparing(texture -> texture.getValue() != height))
                .map(Map.Entry::getKey)
                .orElse("-");
    }

    boolean isEmpty() {
        return heights.isEmpty();
    }

    boolean knows(String texture) {
        return texture.equals("-") ? !isEmpty() : heights.containsKey(texture);
    }

    int of(String texture) {
        return texture.equals("-") ? first : heights.getOrDefault(texture, USUAL);
    }
}
