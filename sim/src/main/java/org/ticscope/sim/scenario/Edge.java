package org.ticscope.sim.scenario;

import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Side;

/** A line in the making. Its front sector is on its right, and its back is {@link Line#NONE} for a wall. */
record Edge(ScenePoint start, ScenePoint end, int front, int back, Marking marking) {
    /** All of these are 128 units high in Doom II and in Freedoom. */
    private static final int TEXTURE_HEIGHT = 128;

    private static final String NO_TEXTURE = "-";

    /** Whether the other edge carries straight on from this one, and is like it in all else. */
    boolean runsInto(Edge other) {
        return front == other.front
                && back == other.back
                && marking.equals(other.marking)
                && sideOf(other.end) == 0
                && !other.end.equals(start);
    }

    /** Whether the two have a point in common that is inside both. */
    boolean crosses(Edge other) {
        return sideOf(other.start) * sideOf(other.end) < 0 && other.sideOf(start) * other.sideOf(end) < 0;
    }

    private int sideOf(ScenePoint point) {
        return Long.signum((long) (point.x() - start.x()) * (end.y() - start.y())
                - (long) (point.y() - start.y()) * (end.x() - start.x()));
    }

    Line toLine(int number, Rooms rooms) {
        boolean wall = back == Line.NONE;
        Side frontSide = wall ? wallSide(rooms) : openSide(front, rooms.ground(back));
        Side backSide = wall ? null : openSide(back, rooms.ground(front));
        int flags = marking.flags() | (wall ? Line.BLOCKING | Line.LOWER_UNPEGGED : Line.TWO_SIDED);
        return new Line(
                number, start.toVertex(), end.toVertex(), flags, marking.special(), marking.tag(), frontSide, backSide);
    }

    private Side wallSide(Rooms rooms) {
        boolean doorway = rooms.ground(front).kind == Ground.Kind.DOOR;
        String texture = marking.special() != 0 ? "SW1STRTN" : doorway ? "DOORTRAK" : Ground.Kind.PLAIN.texture;
        return new Side(0, 0, NO_TEXTURE, Ground.Kind.PLAIN.texture, texture, front, TEXTURE_HEIGHT);
    }

    /** Both steps are always textured, since a special may move either sector. */
    private static Side openSide(int sector, Ground beyond) {
        return new Side(0, 0, beyond.kind.texture, beyond.kind.texture, NO_TEXTURE, sector, TEXTURE_HEIGHT);
    }
}
