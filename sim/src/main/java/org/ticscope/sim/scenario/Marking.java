package org.ticscope.sim.scenario;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Line;

/** The flags, special and tag that a scenario gives a line. */
record Marking(int flags, int special, int tag) {
    static final Marking NONE = new Marking(0, 0, 0);

    Marking withFlag(int flag) {
        return new Marking(flags | flag, special, tag);
    }

    Marking withSpecial(int newSpecial, int newTag) {
        return new Marking(flags, newSpecial, newTag);
    }

    /** Adds the next word to the marking if it is about lines; otherwise gives null and takes nothing. */
    @Nullable
    Marking read(LineWords words, Tags tags) {
        if (words.accept("blocks-sound")) {
            return withFlag(Line.BLOCKS_SOUND);
        }
        if (words.accept("blocks-monsters")) {
            return withFlag(Line.BLOCKS_MONSTERS);
        }
        if (words.accept("impassable")) {
            return withFlag(Line.BLOCKING);
        }
        if (words.accept("secret")) {
            return withFlag(Line.SECRET);
        }
        return words.accept("trigger") ? readSpecial(words, tags) : null;
    }

    Marking readSpecial(LineWords words, Tags tags) {
        return withSpecial(words.integer("a line special", 0, Short.MAX_VALUE), tags.readWanted(words));
    }
}
