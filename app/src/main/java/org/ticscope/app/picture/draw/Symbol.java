package org.ticscope.app.picture.draw;

import java.util.ArrayList;
import java.util.List;

/** A small shape that stands for an idea, so that colour is never the only sign. */
public enum Symbol {
    DOT(regular(20, 0.8, 0)),
    RING(regular(20, 0.9, 0), reversed(regular(20, 0.48, 0))),
    SQUARE(regular(4, 1.1, 45)),
    FRAME(regular(4, 1.2, 45), reversed(regular(4, 0.7, 45))),
    DIAMOND(regular(4, 1.05, 0)),
    HEXAGON(regular(6, 0.95, 0)),
    /** Points to the right, as on a play button. */
    PLAY(new double[] {1, 0, -0.7, 0.95, -0.7, -0.95}),
    UP(new double[] {0, -1, 0.95, 0, 0.35, 0, 0.35, 0.95, -0.35, 0.95, -0.35, 0, -0.95, 0}),
    DOWN(new double[] {0, 0.9, -0.95, -0.7, 0.95, -0.7}),
    STAR(star(5, 1.15, 0.5)),
    BURST(star(8, 1.1, 0.45)),
    BOLT(new double[] {0.45, -1.1, 0.2, -0.25, 0.8, -0.25, -0.45, 1.1, -0.2, 0.25, -0.8, 0.25}),
    CROSS(new double[] {
        0, -0.36, 0.6, -0.96, 0.96, -0.6, 0.36, 0, 0.96, 0.6, 0.6, 0.96, 0, 0.36, -0.6, 0.96, -0.96, 0.6, -0.36, 0,
        -0.96, -0.6, -0.6, -0.96
    }),
    PLUS(new double[] {
        -0.3, -1, 0.3, -1, 0.3, -0.3, 1, -0.3, 1, 0.3, 0.3, 0.3, 0.3, 1, -0.3, 1, -0.3, 0.3, -1, 0.3, -1, -0.3, -0.3,
        -0.3
    }),
    TICK(new double[] {-1, 0.1, -0.65, -0.25, -0.3, 0.15, 0.65, -0.85, 1, -0.5, -0.3, 0.85}),
    GHOST(new double[] {
        -0.85, 1, -0.85, -0.2, -0.65, -0.7, -0.3, -0.97, 0.3, -0.97, 0.65, -0.7, 0.85, -0.2, 0.85, 1, 0.42, 0.55, 0, 1,
        -0.42, 0.55
    }),
    DART(new double[] {1.05, 0, -0.85, 0.85, -0.4, 0, -0.85, -0.85}),
    /** For legends: a solid, dashed or dotted line. */
    LINE(bar(-1.2, 1.2)),
    DASHES(bar(-1.2, -0.2), bar(0.2, 1.2)),
    DOTS(bar(-1.2, -0.75), bar(-0.22, 0.22), bar(0.75, 1.2));

    private final List<double[]> rings;

    Symbol(double[]... rings) {
        this.rings = List.of(rings);
    }

    public void draw(Painter painter, double x, double y, double radius, Colour colour) {
        painter.fill(placed(x, y, radius), colour);
    }

    /** The outline as SVG path data, centred on 0, 0. */
    public String pathData(double radius) {
        return SvgPainter.pathData(placed(0, 0, radius), true);
    }

    private List<double[]> placed(double x, double y, double radius) {
        List<double[]> placed = new ArrayList<>(rings.size());
        for (double[] ring : rings) {
            var points = new double[ring.length];
            for (int i = 0; i < ring.length; i += 2) {
                points[i] = x + ring[i] * radius;
                points[i + 1] = y + ring[i + 1] * radius;
            }
            placed.add(points);
        }
        return placed;
    }

    private static double[] bar(double from, double to) {
        return new double[] {from, -0.22, to, -0.22, to, 0.22, from, 0.22};
    }

    private static double[] regular(int corners, double radius, double turnDegrees) {
        var points = new double[corners * 2];
        for (int i = 0; i < corners; i++) {
            double angle = Math.toRadians(turnDegrees + 360.0 * i / corners);
            points[2 * i] = radius * Math.sin(angle);
            points[2 * i + 1] = -radius * Math.cos(angle);
        }
        return points;
    }

    private static double[] star(int tips, double outer, double inner) {
        double[] points = regular(tips * 2, 1, 0);
        for (int i = 0; i < points.length; i++) {
            points[i] *= i / 2 % 2 == 0 ? outer : inner;
        }
        return points;
    }

    /** Mirrors a ring so that it winds the other way, and makes a hole under either fill rule. */
    private static double[] reversed(double[] ring) {
        for (int i = 0; i < ring.length; i += 2) {
            ring[i] = -ring[i];
        }
        return ring;
    }
}
