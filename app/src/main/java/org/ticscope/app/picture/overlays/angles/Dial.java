package org.ticscope.app.picture.overlays.angles;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.text.Figures;

/** Ties degrees to the 32-bit BAM value, its wrap-around and the fine tables' index. The bearing is null without a target. */
public record Dial(String title, int facing, @Nullable Integer bearing) {
    public static final double WIDTH = 640;
    public static final double HEIGHT = 172;
    public static final double CENTRE_X = 146;
    private static final double TABLE_X = 312;
    private static final double BIT = 10;
    private static final int FINE_BITS = 13;

    public static Dial of(Compass compass) {
        Mobj mobj = compass.mobj();
        Mobj target = compass.target();
        return mobj == null
                ? new Dial("Nobody", 0, null)
                : new Dial(
                        OverlayPhrases.name(compass.world(), mobj.id),
                        mobj.angle,
                        target == null ? null : mobj.bearingTo(target));
    }

    /** Read as a signed number, a BAM is a turn of up to half a circle either way. */
    static double signedDegrees(int turn) {
        return turn < 0 ? Angle.toDegrees(turn) - 360 : Angle.toDegrees(turn);
    }

    static String turn(int turn) {
        long degrees = Math.round(Math.abs(signedDegrees(turn)));
        return degrees == 0 ? "dead ahead" : degrees + "° to its " + (turn > 0 ? "left" : "right");
    }

    public void draw(Board board, double height) {
        drawFace(board, height / 2, Math.min(70, height / 2 - 27));
        Board table = board.from(TABLE_X, (height - HEIGHT) / 2);
        TextStyle heading = table.ending(Ink.MUTED, 11);
        table.text(title, 0, 15, table.bold(Ink.TEXT, 12));
        table.text("degrees", 165, 15, heading);
        table.text("BAM", 255, 15, heading);
        table.text("fine index", 320, 15, heading);
        drawRow(table, 34, "facing", facing, Ink.ACCENT);
        if (bearing != null) {
            drawRow(table, 51, "bearing", bearing, Ink.TARGET);
            drawRow(table, 68, "bearing − facing", bearing - facing, Ink.TEXT);
            table.text(
                    (Angle.above(facing, bearing) ? "Below 0 it wraps round by itself: " : "The target is ")
                            + turn(bearing - facing) + ".",
                    0,
                    85,
                    table.style(Ink.MUTED, 11));
        }
        drawBits(table, 100);
    }

    private void drawFace(Board board, double y, double radius) {
        board.fill(
                MapPainter.wedge(CENTRE_X, y, radius, -Angle.toDegrees(facing) - 90, 180),
                board.tint(Ink.ACCENT, 0.16));
        board.circle(CENTRE_X, y, radius, board.pen(Ink.MUTED, 1.2));
        for (int eighth = 0; eighth < Direction.NONE; eighth++) {
            int angle = Direction.angle(eighth);
            double cos = Fixed.toDouble(Angle.cos(angle));
            double sin = -Fixed.toDouble(Angle.sin(angle));
            board.line(
                    CENTRE_X + cos * (radius - 5),
                    y + sin * (radius - 5),
                    CENTRE_X + cos * radius,
                    y + sin * radius,
                    board.pen(Ink.MUTED, 1.2));
            double x = CENTRE_X + cos * (radius + 7);
            double at = y + sin * (radius + 14);
            if (eighth == 0) {
                board.line(x - 7, y, x + 68, y, board.pen(Ink.WARNING, 1.2));
                board.text("0° wraps", x, y - 21, board.style(Ink.WARNING, 11));
                board.text("0x00000000", x, y - 7, board.style(Ink.WARNING, 11).mono());
                board.text("0xFFFFFFFF", x, y + 8, board.style(Ink.WARNING, 11).mono());
            } else {
                UnaryOperator<TextStyle> align =
                        style -> Math.abs(cos) < 0.1 ? style.centred() : cos < 0 ? style.ending() : style;
                board.text(45 * eighth + "°", x, at - 6, align.apply(board.style(Ink.TEXT, 11)));
                board.text(
                        Figures.hex(angle),
                        x,
                        at + 6,
                        align.apply(board.style(Ink.MUTED, 11).mono()));
            }
        }
        if (bearing != null) {
            double[] arc = MapPainter.wedge(
                    CENTRE_X, y, radius * 0.45, -Angle.toDegrees(facing), -signedDegrees(bearing - facing));
            board.path(Arrays.copyOfRange(arc, 2, arc.length), false, board.pen(Ink.TEXT, 1));
            drawNeedle(board, y, radius, bearing, board.dashed(Ink.TARGET, 1.6));
        }
        drawNeedle(board, y, radius, facing, board.pen(Ink.ACCENT, 2.5));
        board.fillCircle(CENTRE_X, y, 3, board.colour(Ink.TEXT));
    }

    private static void drawNeedle(Board board, double y, double radius, int angle, Pen pen) {
        board.arrow(
                CENTRE_X,
                y,
                CENTRE_X + radius * Fixed.toDouble(Angle.cos(angle)),
                y - radius * Fixed.toDouble(Angle.sin(angle)),
                pen);
    }

    private static void drawRow(Board board, double y, String name, int angle, Ink ink) {
        TextStyle style = board.style(ink, 11.5);
        board.text(name, 0, y, style);
        board.text(OverlayPhrases.degrees(angle), 165, y, style.ending());
        board.text(Figures.hex(angle), 255, y, style.mono().ending());
        board.text(String.valueOf(Angle.fine(angle)), 320, y, style.ending());
    }

    private void drawBits(Board board, double y) {
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            boolean set = facing << bit < 0;
            Ink ink = bit < FINE_BITS ? Ink.ACCENT : Ink.MUTED;
            board.fillRect(bit * BIT, y, BIT - 1, 16, set ? board.colour(ink) : board.tint(ink, 0.16));
            board.text(
                    set ? "1" : "0",
                    bit * BIT + BIT / 2 - 0.5,
                    y + 8,
                    board.style(set ? Ink.PAPER : Ink.TEXT, 11).mono().centred());
        }
        board.path(
                new double[] {0, y + 18, 0, y + 22, FINE_BITS * BIT - 1, y + 22, FINE_BITS * BIT - 1, y + 18},
                false,
                board.pen(Ink.ACCENT, 1));
        board.text(
                "The facing's top 13 bits are its fine index, " + Angle.fine(facing) + " of 8192:",
                0,
                y + 33,
                board.style(Ink.TEXT, 11));
        board.text(
                String.format(
                        Locale.ROOT,
                        "the tables there hold cos %.4f and sin %.4f.",
                        Fixed.toDouble(Angle.cos(facing)),
                        Fixed.toDouble(Angle.sin(facing))),
                0,
                y + 48,
                board.style(Ink.TEXT, 11));
    }
}
