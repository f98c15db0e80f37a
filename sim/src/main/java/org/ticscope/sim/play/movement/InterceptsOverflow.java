package org.ticscope.sim.play.movement;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;

/** What intercepts past the 128th overwrite. Each entry is three words: its fraction, is-a-line, and a pointer. */
public final class InterceptsOverflow extends Subsystem {
    /** Stands for a pointer, which in Doom was an address on the player's machine. */
    public static final int POINTER_STAND_IN = 0x0BAD_ADD0;

    static final int WORDS_PER_ENTRY = 3;

    /** The variables that follow the array, each with the entry (from 1) and word (from 0) that first reaches it. */
    public enum Variable {
        LOW_FLOOR("lowfloor", 131, 0, 1),
        OPEN_BOTTOM("openbottom", 131, 1, 1),
        OPEN_TOP("opentop", 131, 2, 1),
        OPEN_RANGE("openrange", 132, 0, 1),
        BULLET_SLOPE("bulletslope", 143, 1, 1),
        PLAYER_STARTS("playerstarts", 144, 2, 10),
        BLOCKMAP_WIDTH("bmapwidth", 148, 1, 1),
        BLOCKMAP_X("bmaporgx", 149, 0, 1),
        BLOCKMAP_Y("bmaporgy", 149, 1, 1),
        BLOCKMAP_HEIGHT("bmapheight", 150, 0, 1);

        private final String doomName;
        private final int firstWord;
        private final int words;

        Variable(String doomName, int entry, int word, int words) {
            this.doomName = doomName;
            this.firstWord = entry * WORDS_PER_ENTRY + word;
            this.words = words;
        }

        public String doomName() {
            return doomName;
        }

        /** What one word of an entry lands on, or null where nothing is modelled. */
        public static @Nullable Variable at(int entry, int word) {
            int address = entry * WORDS_PER_ENTRY + word;
            for (Variable variable : values()) {
                if (address >= variable.firstWord && address < variable.firstWord + variable.words) {
                    return variable;
                }
            }
            return null;
        }
    }

    InterceptsOverflow(World world) {
        super(world);
    }

    void write(int tracerId, int entry, int fraction, boolean isLine) {
        int[] words = {fraction, isLine ? 1 : 0, POINTER_STAND_IN};
        for (int word = 0; word < words.length; word++) {
            Variable variable = Variable.at(entry, word);
            if (variable != null) {
                int index = entry * WORDS_PER_ENTRY + word - variable.firstWord;
                int before = read(variable, index);
                store(variable, index, words[word]);
                probe.note(Fact.MEMORY_OVERWRITTEN, tracerId, entry, word, variable.ordinal(), before, words[word]);
            }
        }
    }

    private int read(Variable variable, int index) {
        Scratch scratch = world.scratch;
        BlockGrid grid = world.level.grid;
        return switch (variable) {
            case LOW_FLOOR -> scratch.lowFloor;
            case OPEN_BOTTOM -> scratch.openBottom;
            case OPEN_TOP -> scratch.openTop;
            case OPEN_RANGE -> scratch.openRange;
            case BULLET_SLOPE -> scratch.bulletSlope;
            case PLAYER_STARTS -> scratch.playerStartWord(index);
            case BLOCKMAP_WIDTH -> grid.width;
            case BLOCKMAP_X -> grid.originX;
            case BLOCKMAP_Y -> grid.originY;
            case BLOCKMAP_HEIGHT -> grid.height;
        };
    }

    private void store(Variable variable, int index, int value) {
        Scratch scratch = world.scratch;
        BlockGrid grid = world.level.grid;
        switch (variable) {
            case LOW_FLOOR -> scratch.lowFloor = value;
            case OPEN_BOTTOM -> scratch.openBottom = value;
            case OPEN_TOP -> {
                scratch.openTop = value;
                scratch.openTopIsStandIn = true;
            }
            case OPEN_RANGE -> scratch.openRange = value;
            case BULLET_SLOPE -> scratch.bulletSlope = value;
            case PLAYER_STARTS -> {
                scratch.setPlayerStartWord(index, value);
                scratch.startsHoldStandIn = true;
            }
            case BLOCKMAP_WIDTH -> grid.width = value;
            case BLOCKMAP_X -> grid.originX = value;
            case BLOCKMAP_Y -> grid.originY = value;
            case BLOCKMAP_HEIGHT -> grid.height = value;
        }
    }
}
