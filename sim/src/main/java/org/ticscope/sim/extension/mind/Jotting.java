package org.ticscope.sim.extension.mind;

import java.util.List;
import org.ticscope.mind.Point;

/** Something that a mind has shown in its latest tic, such as a watched value or a line on the map. Immutable. */
public interface Jotting {
    /** A value under a name. */
    record Watched(String name, String value) implements Jotting {}

    /** A line, in one of the API's colours. */
    record Segment(Point from, Point to, String colour) implements Jotting {}

    /** A circle's outline. */
    record Ring(Point centre, double radius, String colour) implements Jotting {}

    /** Words at a place. */
    record Caption(Point place, String text, String colour) implements Jotting {}

    /** Shaded squares. */
    record Cells(List<Point> centres, double width, String colour) implements Jotting {}
}
