package org.ticscope.sim.debug.save;

import java.util.List;
import org.ticscope.sim.plugin.Plugin;

/** What a plug-in saves with an investigation besides its edits, such as the calls that a program has made. */
public interface Attachment extends Plugin.Part {
    /** What the file calls it, which never changes once it has been released. */
    String name();

    /** Its lines, or none if it has nothing to save. */
    List<String> write(Investigation work);

    /** Takes the lines back, for work that has just been opened and has not been played yet. */
    void read(List<String> lines, Investigation work);
}
