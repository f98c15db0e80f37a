package org.ticscope.app.shell.workbench;

import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** A part of the inspector, shown for some subjects. It is built when first needed. */
public record InspectorSection(
        String title, Place place, BiPredicate<World, Subject> appliesTo, Supplier<Panel> builder) {
    /** Whether it goes above the fields, which suits a short row of buttons, or below them. */
    public enum Place {
        TOP,
        BOTTOM
    }
}
