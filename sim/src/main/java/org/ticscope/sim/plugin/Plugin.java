package org.ticscope.sim.plugin;

import java.util.List;

/**
 * All that one kind of behaviour that is not Doom's brings to the debugger. Its class is named in
 * {@code META-INF/services}, and each layer asks {@link Plugins} for the sort of part that it can use.
 */
public interface Plugin {
    /** One thing that a plug-in brings. It is shared by every world and thread, so it never changes. */
    interface Part {}

    List<Part> parts();
}
