package org.ticscope.sim.debug.edit;

import java.util.Map;
import java.util.Optional;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.TextPlace;

/** The named texts that drive monsters, for a lesson to read and replace without knowing their language. Nothing here runs one. */
public interface BrainTexts extends Plugin.Part {
    static BrainTexts installed() {
        return Plugins.parts(BrainTexts.class).get(0);
    }

    /** A name with its ending, which an author may leave out. */
    String fullName(String name);

    /** By their full names. */
    Map<String, String> textsIn(World world);

    /** The change that adds a text, or replaces the one of that name. */
    Change writing(String name, String text, World world);

    /** The same for a text that stands in another file, below the line that opens it. A mistake has its place there. */
    Change writingBelow(TextPlace opening, String name, String text);

    /** The name of the text that a change writes, if it is such a change. */
    Optional<String> nameWrittenBy(Change change);
}
