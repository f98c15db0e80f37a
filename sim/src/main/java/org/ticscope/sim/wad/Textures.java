package org.ticscope.sim.wad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A game's wall textures and flats, each put together when it is first asked for, from any thread. */
public final class Textures {
    private static final int FLAT_SIDE = 64;
    private static final int MAX_SIDE = 2048;
    private static final int MAX_PATCHES = 256;
    private static final int WIDTH_OFFSET = 12;
    private static final int PATCH_COUNT_OFFSET = 20;
    private static final int PATCH_BYTES = 10;
    private static final int NAME_BYTES = 8;

    private final int[] palette;
    private final byte[] patchNames;
    private final Map<String, ByteBuffer> recipes = new LinkedHashMap<>();
    private final Map<String, Lump> flatLumps = new LinkedHashMap<>();
    private final Map<String, Lump> otherLumps = new HashMap<>();
    private final Map<String, Optional<Picture>> walls = new ConcurrentHashMap<>();
    private final Map<String, Optional<Picture>> flats = new ConcurrentHashMap<>();

    /** A PWAD's flats and patches replace the IWAD's one by one, as with Chocolate Doom's -merge. */
    public Textures(WadStack wads) {
        palette = Sprites.palette(wads);
        patchNames = bytesOf(wads, "PNAMES");
        if (palette.length > 0) {
            addRecipes(bytesOf(wads, "TEXTURE1"));
            addRecipes(bytesOf(wads, "TEXTURE2"));
            wads.wads().forEach(this::addLumps);
        }
    }

    /** R_GenerateComposite. The same object each time; none if it, or any patch of it, is missing or damaged. */
    public Optional<Picture> wall(String name) {
        return walls.computeIfAbsent(
                name,
                any -> Optional.ofNullable(recipes.get(name))
                        .flatMap(recipe -> Sprites.ifReadable(() -> compose(recipe))));
    }

    /** A floor or ceiling, 64 pixels square; none if it is missing or too short. */
    public Optional<Picture> flat(String name) {
        return flats.computeIfAbsent(
                name,
                any -> Optional.ofNullable(flatLumps.get(name))
                        .flatMap(lump -> Sprites.ifReadable(() -> decodeFlat(lump.head(FLAT_SIDE * FLAT_SIDE)))));
    }

    /** In the game's order, which is the order of an animation's frames. */
    public List<String> wallNames() {
        return List.copyOf(recipes.keySet());
    }

    public List<String> flatNames() {
        return List.copyOf(flatLumps.keySet());
    }

    private void addLumps(Wad wad) {
        boolean amongFlats = false;
        for (Lump lump : wad.lumps()) {
            switch (lump.name()) {
                case "F_START", "FF_START" -> amongFlats = true;
                case "F_END", "FF_END" -> amongFlats = false;
                default -> (amongFlats ? flatLumps : otherLumps).put(lump.name(), lump);
            }
        }
    }

    private void addRecipes(byte[] bytes) {
        ByteBuffer list = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int count = bytes.length < 4 ? 0 : Math.min(Math.min(list.getInt(0), bytes.length / 4 - 1), FileLimits.LUMPS);
        for (int i = 0; i < count; i++) {
            int at = list.getInt(4 + 4 * i);
            if (at >= 0 && at <= bytes.length - PATCH_COUNT_OFFSET - 2) {
                recipes.putIfAbsent(
                        Lump.nameAt(bytes, at),
                        list.slice(at, bytes.length - at).order(ByteOrder.LITTLE_ENDIAN));
            }
        }
    }

    private Optional<Picture> compose(ByteBuffer recipe) {
        int width = recipe.getShort(WIDTH_OFFSET);
        int height = recipe.getShort(WIDTH_OFFSET + 2);
        int count = recipe.getShort(PATCH_COUNT_OFFSET);
        int first = PATCH_COUNT_OFFSET + 2;
        if (Math.min(Math.min(width, height), count) <= 0
                || Math.max(width, height) > MAX_SIDE
                || count > MAX_PATCHES
                || first + count * PATCH_BYTES > recipe.limit()) {
            return Optional.empty();
        }
        var whole = new Picture(width, height, 0, 0, new int[width * height]);
        for (int at = first; at < first + count * PATCH_BYTES; at += PATCH_BYTES) {
            Optional<Picture> patch = patch(Short.toUnsignedInt(recipe.getShort(at + 4)));
            if (patch.isEmpty()) {
                return Optional.empty();
            }
            paste(patch.get(), whole, recipe.getShort(at), recipe.getShort(at + 2));
        }
        return Optional.of(whole);
    }

    private Optional<Picture> patch(int number) {
        int at = 4 + number * NAME_BYTES;
        Lump lump = at + NAME_BYTES > patchNames.length ? null : otherLumps.get(Lump.nameAt(patchNames, at));
        return lump == null ? Optional.empty() : Picture.decode(lump.buffer(), palette, false);
    }

    private static void paste(Picture patch, Picture whole, int left, int top) {
        for (int y = Math.max(0, top); y < Math.min(whole.height(), top + patch.height()); y++) {
            for (int x = Math.max(0, left); x < Math.min(whole.width(), left + patch.width()); x++) {
                int colour = patch.argb()[(y - top) * patch.width() + x - left];
                if (colour != 0) {
                    whole.argb()[y * whole.width() + x] = colour;
                }
            }
        }
    }

    private Optional<Picture> decodeFlat(byte[] indexes) {
        if (indexes.length < FLAT_SIDE * FLAT_SIDE) {
            return Optional.empty();
        }
        int[] argb = new int[indexes.length];
        Arrays.setAll(argb, i -> palette[indexes[i] & 0xff]);
        return Optional.of(new Picture(FLAT_SIDE, FLAT_SIDE, 0, 0, argb));
    }

    private static byte[] bytesOf(WadStack wads, String name) {
        return wads.find(name)
                .flatMap(lump -> Sprites.ifReadable(() -> Optional.of(lump.bytes())))
                .orElse(new byte[0]);
    }
}
