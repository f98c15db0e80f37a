package org.ticscope.sim.extension.fixes;

import java.util.stream.Stream;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.World;

/** The mending of one of Doom's bugs. Its name is part of the saved format. */
public enum Fix {
    GHOST_MONSTERS(
            Extension.Bug.GHOST_MONSTERS, "ghost monsters", "A raised corpse takes its type's radius and height."),
    INTERCEPTS_OVERFLOW(
            Extension.Bug.INTERCEPTS_OVERFLOW,
            "the intercepts overflow",
            "The list of intercepts grows instead of overwriting what follows it."),
    SPECIAL_LINE_OVERRUN(
            Extension.Bug.SPECIAL_LINE_OVERRUN,
            "the special-line overrun",
            "The list of special lines grows instead of overwriting the move's box."),
    SHORT_REJECT(Extension.Bug.SHORT_REJECT, "a short REJECT", "Bits past the end of the lump forbid nothing."),
    NEIGHBOUR_CELL_MISS(
            Extension.Bug.NEIGHBOUR_CELL_MISS,
            "the neighbouring-cell miss",
            "A shot also looks for things in the cells beside its path.");

    private final Extension.Bug bug;
    private final String bugName;
    private final String effect;

    Fix(Extension.Bug bug, String bugName, String effect) {
        this.bug = bug;
        this.bugName = bugName;
        this.effect = effect;
    }

    static Fix of(Extension.Bug bug) {
        return Stream.of(values()).filter(fix -> fix.bug == bug).findAny().orElseThrow();
    }

    /** Such as "ghost monsters", to follow "the fix for". */
    public String bugName() {
        return bugName;
    }

    /** What it changes, as a sentence. */
    public String effect() {
        return effect;
    }

    public boolean isOn(World world) {
        return world.extensions.fixes(bug);
    }

    public void set(World world, boolean on) {
        world.extensions.obtain(Fixes.class, Fixes::new).set(this, on);
    }

    Extension.Bug bug() {
        return bug;
    }
}
