package org.ticscope.sim.debug.field;

import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.plugin.Plugin;

/**
 * The fields that a plug-in gives every mobj. They are found by name, as Doom's are, but the inspector
 * does not list them: a plug-in has its own section there.
 */
public interface ExtraFields extends Plugin.Part {
    void addTo(FieldTable<Mobj> table);
}
