package org.ticscope.sim.debug.field;

import org.ticscope.sim.play.Mobj;

/**
 * A service by which a plug-in gives mobjs more fields. They are found by name, as Doom's are, but the inspector
 * does not list them: a plug-in has its own section there.
 */
public interface ExtraFields {
    void addTo(FieldTable<Mobj> table);
}
