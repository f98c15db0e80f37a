package org.ticscope.sim.wad;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;

/** A game's sprites (R_InitSpriteDefs), each decoded when it is first asked for, from any thread. */
public final class Sprites {
    static final int ROTATIONS = 8;
    private static final int COLOURS = 256;

    private final int[] palette;
    private final Map<Pose, Drawn> lumps = new HashMap<>();
    private final Map<Drawn, Optional<Picture>> decoded = new ConcurrentHashMap<>();

    private record Pose(String sprite, int frame, int rotation) {}

    private record Drawn(Lump lump, boolean mirrored) {}

    /** A PWAD's sprites replace the IWAD's one by one, as with Chocolate Doom's -merge. */
    public Sprites(WadStack wads) {
        palette = palette(wads);
        for (Wad wad : palette.length == 0 ? List.<Wad>of() : wads.wads()) {
            boolean inside = false;
            for (Lump lump : wad.lumps()) {
                switch (lump.name()) {
                    case "S_START", "SS_START" -> inside = true;
                    case "S_END", "SS_END" -> inside = false;
                    default -> {
                        if (inside) {
                            add(lump);
                        }
                    }
                }
            }
        }
    }

    /** The first palette of PLAYPAL as 256 opaque colours, or no colours if there is none. */
    static int[] palette(WadStack wads) {
        byte[] rgb = wads.find("PLAYPAL")
                .flatMap(lump -> ifReadable(() -> Optional.of(lump.head(3 * COLOURS))))
                .orElse(new byte[0]);
        int[] colours = new int[rgb.length < 3 * COLOURS ? 0 : COLOURS];
        Arrays.setAll(
                colours,
                i -> 0xff000000 | (rgb[3 * i] & 0xff) << 16 | (rgb[3 * i + 1] & 0xff) << 8 | (rgb[3 * i + 2] & 0xff));
        return colours;
    }

    /** R_ProjectSprite: which rotation shows a thing that faces one way to a viewer who looks another. 0 is its front. */
    public static int rotation(int facing, int viewDirection) {
        return (viewDirection - facing + Angle.DEG_180 + Angle.DEG_45 / 2) >>> 29;
    }

    /**
     * The same object each time; none if it is missing or damaged.
     *
     * @param sprite a four-letter name, such as TROO
     * @param frame from 0, for A
     * @param rotation 0 to 7
     */
    public Optional<Picture> picture(String sprite, int frame, int rotation) {
        return Optional.ofNullable(lumps.get(new Pose(sprite, frame, rotation)))
                .flatMap(drawn -> decoded.computeIfAbsent(
                        drawn, key -> ifReadable(() -> Picture.decode(key.lump().buffer(), palette, key.mirrored()))));
    }

    /** TROOA2A8 is frame A at rotation 2, and mirrored at rotation 8. Rotation 0 in a name stands for all. */
    private void add(Lump lump) {
        String name = lump.name();
        for (int at = 4; at + 2 <= name.length(); at += 2) {
            int named = name.charAt(at + 1) - '0';
            for (int rotation = 0; rotation < ROTATIONS; rotation++) {
                if (named == 0 || named == rotation + 1) {
                    lumps.put(new Pose(name.substring(0, 4), name.charAt(at) - 'A', rotation), new Drawn(lump, at > 4));
                }
            }
        }
    }

    /** Pictures are decoration: a lump that cannot be read must not stop the drawing. */
    static <T> Optional<T> ifReadable(Supplier<Optional<T>> reading) {
        try {
            return reading.get();
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }
}
