package org.ticscope.sim.extension.path;

import java.util.List;
import org.ticscope.sim.map.Line;

/** What a box stands on at one place: the sector under its centre, and the two-sided lines that it overlaps. */
record Footing(int sector, List<Line> lines) {
    boolean includes(int other) {
        for (Line line : lines) {
            if (line.frontSector == other || line.backSector == other) {
                return true;
            }
        }
        return sector == other;
    }
}
