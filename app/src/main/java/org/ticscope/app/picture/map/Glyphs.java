package org.ticscope.app.picture.map;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Draws mobjs at their true size. A monster's colour and corner badge give its state, and its letters its kind. */
public final class Glyphs {
    /** What the glyphs mean. */
    public static final List<LegendEntry> LEGEND = Stream.concat(
                    StateGroup.LABELLED.stream()
                            .map(group -> LegendEntry.of(Ink.of(group), group.title() + ": " + group.doing())),
                    Stream.of(
                            LegendEntry.of(Ink.PLAYER, "Player"),
                            LegendEntry.of(Ink.PROJECTILE, "Missile in flight"),
                            LegendEntry.of(Ink.ITEM, "Item"),
                            LegendEntry.of(Ink.HAZARD, "Barrel"),
                            new LegendEntry(Ink.SCENERY, Symbol.FRAME, "Obstacle")))
            .toList();

    /** Radii in pixels from which each detail appears. */
    private static final double DISC = 3.2;

    private static final double LETTERS = 7.5;
    private static final double BOX = 13;
    private static final double GHOST_RADIUS = 9;

    private static final double LEAST_LETTERS = 11;
    /** With more mobjs in view than these, glyphs lose their letters, and then become dots. */
    private static final int BUSY = 350;

    private static final int CROWDED = 1500;

    private final Painter painter;
    private final Palette palette;
    private final double scale;
    private final World world;
    private final double textScale;
    private final int inView;

    Glyphs(MapPainter map, World world, int inView) {
        this.world = world;
        painter = map.pixels();
        palette = map.palette();
        scale = map.viewport().scale();
        textScale = map.textScale();
        this.inView = inView;
    }

    static double pixelRadius(Mobj mobj, double scale) {
        if (mobj.radius == 0) {
            return mobj.isGhost() ? GHOST_RADIUS : 4;
        }
        return Math.max(mobj.isPlayer() ? 5 : 1.5, Fixed.toDouble(mobj.radius) * scale);
    }

    /** Draws a mobj at a pixel. One that is prominent keeps its detail in a crowd. */
    void draw(Mobj mobj, MobjKind kind, Ink ink, double x, double y, boolean prominent) {
        double radius = pixelRadius(mobj, scale);
        Colour colour = palette.of(ink);
        if ((radius < DISC || inView > CROWDED) && !prominent && kind != MobjKind.PLAYER && mobj.radius != 0) {
            drawDot(kind, x, y, radius, colour);
            return;
        }
        switch (kind) {
            case MONSTER -> drawMonster(mobj, ink, x, y, radius, prominent || inView <= BUSY);
            case PLAYER -> drawPlayer(mobj, x, y, radius);
            case CORPSE ->
                ink.symbol()
                        .draw(
                                painter,
                                x,
                                y,
                                mobj.radius == 0 ? 6 : Math.max(3, Math.min(11, radius * 0.55)),
                                colour.alpha(0.85));
            case MISSILE -> drawMissile(mobj, x, y, radius, colour);
            case ITEM -> Symbol.PLUS.draw(painter, x, y, Math.max(2, Math.min(8, radius * 0.35)), colour);
            case BARREL -> {
                painter.fillCircle(x, y, radius, colour.alpha(0.35));
                painter.circle(x, y, radius, Pen.of(colour, 1.2));
            }
            case OBSTACLE -> {
                painter.fillRect(x - radius, y - radius, 2 * radius, 2 * radius, colour.alpha(0.25));
                painter.rect(x - radius, y - radius, 2 * radius, 2 * radius, Pen.of(colour, 1));
            }
            case EFFECT ->
                Symbol.BURST.draw(painter, x, y, Math.max(2.5, Math.min(7, radius * 0.35)), colour.alpha(0.8));
            case SCENERY -> painter.fillCircle(x, y, Math.min(3, radius * 0.25), colour.alpha(0.7));
            case MARKER ->
                painter.circle(
                        x, y, Math.min(6, radius * 0.4), Pen.of(colour, 1).dotted());
        }
    }

    private void drawDot(MobjKind kind, double x, double y, double radius, Colour colour) {
        boolean lively = kind == MobjKind.MONSTER || kind == MobjKind.MISSILE;
        if (lively || kind == MobjKind.CORPSE || kind == MobjKind.ITEM || radius > 2) {
            double side = Math.round(lively ? Math.max(3, radius * 1.6) : Math.max(2, radius * 0.7));
            painter.fillRect(
                    Math.rint(x - side / 2), Math.rint(y - side / 2), side, side, lively ? colour : colour.alpha(0.6));
        }
    }

    private void drawMonster(Mobj mobj, Ink ink, double x, double y, double radius, boolean detailed) {
        Colour colour = palette.of(ink);
        Colour paper = palette.of(Ink.PAPER);
        boolean ghost = mobj.isGhost();
        if (detailed) {
            drawBox(mobj, x, y, colour);
        }
        // A sleeper is hollow and a monster that is awake is solid, which still shows when badges are too small.
        boolean hollow = ink == Ink.SPAWN || ghost;
        painter.fill(drop(x, y, radius, mobj.angle), ghost ? palette.of(Ink.GHOST) : colour);
        if (hollow) {
            painter.fillCircle(x, y, radius - Math.max(1.1, Math.min(2, radius * 0.14)), paper.mix(colour, 0.16));
        }
        if (detailed && radius >= LETTERS * textScale) {
            Colour letters = hollow ? palette.of(ghost ? Ink.GHOST : Ink.TEXT) : paper;
            painter.text(
                    Subject.givenName(mobj, world)
                            .map(MobjKind::monogram)
                            .orElseGet(() -> MobjKind.monogram(mobj.type)),
                    x,
                    y,
                    TextStyle.of(letters, Math.max(LEAST_LETTERS * textScale, Math.min(26, radius * 0.72 + 2.6)))
                            .bold()
                            .centred());
            if (ink != Ink.SPAWN) {
                drawBadge(mobj, ink, x, y, radius);
            }
        }
    }

    /** The state's symbol, in the upper corner that the nose is not in. */
    private void drawBadge(Mobj mobj, Ink ink, double x, double y, double radius) {
        double size = Math.min(9, 2.6 + radius * 0.2);
        double offset = radius * 0.72 + size * 0.45;
        double badgeX = x + (Angle.cos(mobj.angle) > 0 ? -offset : offset);
        painter.fillCircle(badgeX, y - offset, size + 0.8, palette.of(Ink.PAPER));
        ink.symbol().draw(painter, badgeX, y - offset, size * 0.78, palette.of(ink));
    }

    private void drawPlayer(Mobj mobj, double x, double y, double radius) {
        Colour colour = palette.of(Ink.PLAYER);
        drawBox(mobj, x, y, colour);
        painter.fill(drop(x, y, radius, mobj.angle), colour);
        painter.fill(
                turned(x, y, radius * 0.68, mobj.angle, 1.05, 0, -0.75, 0.8, -0.35, 0, -0.75, -0.8),
                Colour.rgb(0xFFFFFF));
    }

    private void drawMissile(Mobj mobj, double x, double y, double radius, Colour colour) {
        painter.fill(turned(x, y, radius, mobj.angle, 0, 0.85, -3.4, 0, 0, -0.85), colour.alpha(0.4));
        painter.fillCircle(x, y, radius, colour);
    }

    /** What collides is a square that never turns. */
    private void drawBox(Mobj mobj, double x, double y, Colour colour) {
        double half = Fixed.toDouble(mobj.radius) * scale;
        if (half >= BOX) {
            painter.rect(x - half, y - half, 2 * half, 2 * half, Pen.of(colour.alpha(0.3), 1));
        }
    }

    /** A disc drawn out to a point where it faces. */
    static double[] drop(double x, double y, double radius, int facing) {
        int steps = radius < 6 ? 7 : radius < 14 ? 14 : 30;
        double tip = 1.3 + 2 / radius;
        double start = Math.toRadians(radius < 6 ? 50 : 32);
        var points = new double[2 * steps + 4];
        points[0] = tip;
        for (int i = 0; i <= steps; i++) {
            double angle = start + 2 * (Math.PI - start) * i / steps;
            points[2 * i + 2] = Math.cos(angle);
            points[2 * i + 3] = Math.sin(angle);
        }
        return turned(x, y, radius, facing, points);
    }

    /** Places, in the same array, points that are given facing east about the origin. */
    private static double[] turned(double x, double y, double size, int facing, double... points) {
        double cos = Fixed.toDouble(Angle.cos(facing)) * size;
        double sin = Fixed.toDouble(Angle.sin(facing)) * size;
        for (int i = 0; i < points.length; i += 2) {
            double ahead = points[i];
            points[i] = x + ahead * cos - points[i + 1] * sin;
            points[i + 1] = y - ahead * sin - points[i + 1] * cos;
        }
        return points;
    }
}
