package org.ticscope.sim.wad;

/** How much Ticscope reads before it refuses. Each is well above what real megawads and demos need. */
public final class FileLimits {
    static final int FILE_BYTES = 1 << 30;
    static final int LUMP_BYTES = 64 << 20;
    public static final int LUMPS = 250_000;
    static final int ZIP_ENTRIES = 20_000;
    /** What one zip's WADs, patches and demos may unpack to, together. */
    static final int UNPACKED_BYTES = 512 << 20;

    public static final int UNPACKED_NODE_BYTES = 48 << 20;
    public static final int DEMO_BYTES = 32 << 20;
    public static final int PATCH_BYTES = 8 << 20;
    /** Things, lines, sides, vertexes or sectors in one map. */
    public static final int MAP_RECORDS = 250_000;
    /** Nodes, subsectors or segs in one map. */
    public static final int TREE_RECORDS = 1_000_000;
    /** Line numbers in all of a blockmap's lists. */
    public static final int BLOCKMAP_ENTRIES = 16_000_000;

    private FileLimits() {}
}
