package org.ticscope.sim.map.build;

import java.util.List;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;

/** A stretch of one face of a line, in map units. Its sector is on its right. */
record Piece(Line line, boolean onBack, double x1, double y1, double x2, double y2) {
    /** An end nearer than this to a dividing line counts as on it. */
    private static final double ON_LINE = 1.0 / 256;

    /** Where a piece lies, seen from a dividing line. */
    enum Position {
        FRONT,
        BACK,
        ACROSS
    }

    static Piece whole(Line line, boolean onBack) {
        double x1 = Fixed.toDouble(line.x1);
        double y1 = Fixed.toDouble(line.y1);
        double x2 = Fixed.toDouble(line.x2);
        double y2 = Fixed.toDouble(line.y2);
        return onBack ? new Piece(line, true, x2, y2, x1, y1) : new Piece(line, false, x1, y1, x2, y2);
    }

    int sector() {
        return onBack ? line.backSector : line.frontSector;
    }

    /** The endless line through a face. It comes from the linedef, so cutting never bends it. */
    record Divider(double x, double y, double dx, double dy, double length) {
        static Divider along(Piece piece) {
            Piece face = whole(piece.line, piece.onBack);
            double dx = face.x2 - face.x1;
            double dy = face.y2 - face.y1;
            return new Divider(face.x1, face.y1, dx, dy, Math.sqrt(dx * dx + dy * dy));
        }

        boolean isSlanted() {
            return dx != 0 && dy != 0;
        }

        /** Positive in front. */
        double distanceTo(double pointX, double pointY) {
            double distance = ((pointX - x) * dy - (pointY - y) * dx) / length;
            return Math.abs(distance) < ON_LINE ? 0 : distance;
        }

        Position positionOf(Piece piece) {
            double start = distanceTo(piece.x1, piece.y1);
            double end = distanceTo(piece.x2, piece.y2);
            if (start == 0 && end == 0) {
                return (piece.x2 - piece.x1) * dx + (piece.y2 - piece.y1) * dy > 0 ? Position.FRONT : Position.BACK;
            }
            if (start >= 0 && end >= 0) {
                return Position.FRONT;
            }
            return start <= 0 && end <= 0 ? Position.BACK : Position.ACROSS;
        }

        void sort(Piece piece, List<Piece> front, List<Piece> back) {
            Position position = positionOf(piece);
            if (position != Position.ACROSS) {
                (position == Position.FRONT ? front : back).add(piece);
                return;
            }
            double start = distanceTo(piece.x1, piece.y1);
            double share = start / (start - distanceTo(piece.x2, piece.y2));
            double cutX = piece.x1 + share * (piece.x2 - piece.x1);
            double cutY = piece.y1 + share * (piece.y2 - piece.y1);
            (start > 0 ? front : back).add(new Piece(piece.line, piece.onBack, piece.x1, piece.y1, cutX, cutY));
            (start > 0 ? back : front).add(new Piece(piece.line, piece.onBack, cutX, cutY, piece.x2, piece.y2));
        }

        Bsp.Node toNode(int front, int back) {
            double scale = Math.max(Math.abs(dx), Math.abs(dy)) > Short.MAX_VALUE ? 0.5 : 1;
            return new Bsp.Node(
                    Fixed.nearest(x),
                    Fixed.nearest(y),
                    Fixed.nearest(dx * scale),
                    Fixed.nearest(dy * scale),
                    front,
                    back);
        }
    }

    /** Ends are rounded to whole units, as a WAD stores them. Play reads only a seg's line. */
    Bsp.Seg toSeg() {
        return new Bsp.Seg(rounded(x1, y1), rounded(x2, y2), line.number, onBack);
    }

    private static Vertex rounded(double x, double y) {
        return new Vertex(Fixed.of((int) Math.round(x)), Fixed.of((int) Math.round(y)));
    }
}
