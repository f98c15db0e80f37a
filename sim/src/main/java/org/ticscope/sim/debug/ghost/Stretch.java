package org.ticscope.sim.debug.ghost;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;

/** A part of the map to point at, in fixed point: a line, or a point when both ends are the same. */
public record Stretch(int x1, int y1, int x2, int y2) {
    public static Stretch at(int x, int y) {
        return new Stretch(x, y, x, y);
    }

    static Stretch at(Mobj mobj) {
        return at(mobj.x, mobj.y);
    }

    static Stretch along(Line line) {
        return new Stretch(line.x1, line.y1, line.x2, line.y2);
    }

    public boolean isPoint() {
        return x1 == x2 && y1 == y2;
    }
}
