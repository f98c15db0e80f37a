package org.ticscope.sim.extension.fixes;

import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.World;

/** The mending of one of Doom's bugs. Its name is its bug's, and is part of the saved format. */
public enum Fix {
    GHOST_MONSTERS("ghost monsters", "A raised corpse takes its type's radius and height."),
    INTERCEPTS_OVERFLOW(
            "the intercepts overflow", "The list of intercepts grows instead of overwriting what follows it."),
    SPECIAL_LINE_OVERRUN(
            "the special-line overrun", "The list of special lines grows instead of overwriting the move's box."),
    SHORT_REJECT("a short REJECT", "Bits past the end of the lump forbid nothing."),
    NEIGHBOUR_CELL_MISS("the neighbouring-cell miss", "A shot also looks for things in the cells beside its path.");

    private final Extension.Bug bug = Extension.Bug.valueOf(name());
    private final String bugName;
    private final String effect;

    Fix(String bugName, String effect) {
        this.bugName = bugName;
        this.effect = effect;
    }

    static Fix of(Extension.Bug bug) {
        return valueOf(bug.name());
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

    void set(World world, boolean on) {
        world.extensions.obtain(Fixes.class, Fixes::new).set(bug, on);
    }
}
