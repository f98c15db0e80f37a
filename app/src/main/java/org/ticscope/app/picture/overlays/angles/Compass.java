package org.ticscope.app.picture.overlays.angles;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** One mobj's angles in full, and the view of each other monster. The target is the player when it has none. */
public record Compass(
        World world, @Nullable Mobj mobj, @Nullable Mobj target, boolean raw, boolean withInset, boolean brief)
        implements Sketch {
    private static final List<String> DIRECTIONS = List.of("E", "NE", "N", "NW", "W", "SW", "S", "SE");
    private static final int MOST_MONSTERS = 30;

    @Override
    public void drawUnder(MapPainter map) {
        double unit = 1 / map.viewport().scale();
        for (Mobj other : Focus.inView(map, world, brief ? 0 : MOST_MONSTERS, Mobj::isMonster)) {
            if (other != mobj) {
                map.fill(view(other, (map.pixelRadius(other) * 1.5 + 9) * unit), map.colour(Ink.ACCENT, 0.2));
            }
        }
        if (mobj != null) {
            double[] view = view(mobj, radius(map, mobj));
            map.fill(view, map.colour(Ink.ACCENT, 0.2));
            if (!brief) {
                map.path(view, true, map.pen(Ink.ACCENT, 1, 0.7));
            }
        }
    }

    @Override
    public void draw(MapPainter map) {
        if (mobj == null) {
            return;
        }

        double radius = radius(map, mobj);
        if (map.shows(Focus.x(mobj), Focus.y(mobj))) {
            // The selection's name goes outside the compass too.
            double inner = radius * map.viewport().scale() * 0.8;
            map.reserve(
                    map.viewport().pixelX(Focus.x(mobj)) - inner,
                    map.viewport().pixelY(Focus.y(mobj)) - inner,
                    2 * inner,
                    2 * inner);
        }
        double near = (map.pixelRadius(mobj) + 5) / map.viewport().scale();
        if (!mobj.isPlayer() && mobj.has(Flags.SHOOTABLE)) {
            drawDirections(map, mobj, near, radius);
        }
        double[] start = point(mobj, mobj.angle, near);
        double[] tip = point(mobj, mobj.angle, radius);
        map.arrow(start[0], start[1], tip[0], tip[1], map.pen(Ink.ACCENT, 2.5));
        labelOutside(map, mobj, mobj.angle, "faces " + number(mobj.angle), Ink.ACCENT);
        if (target != null) {
            int bearing = mobj.bearingTo(target);
            double[] from = point(mobj, bearing, near);
            map.line(from[0], from[1], Focus.x(target), Focus.y(target), map.dashed(Ink.TARGET, 1.6));
            double[] arc = MapPainter.wedge(
                    Focus.x(mobj),
                    Focus.y(mobj),
                    radius,
                    Angle.toDegrees(mobj.angle),
                    Dial.signedDegrees(bearing - mobj.angle));
            map.path(Arrays.copyOfRange(arc, 2, arc.length), false, map.pen(Ink.TARGET, 2.5));
            labelOutside(
                    map,
                    mobj,
                    bearing,
                    English.joined(", ", "bearing " + number(bearing), Dial.turn(bearing - mobj.angle)),
                    Ink.TARGET);
        }
    }

    /** Words go beyond the ring of letters. */
    private static void labelOutside(MapPainter map, Mobj centre, int angle, String words, Ink ink) {
        double[] rim = point(
                centre,
                angle,
                radius(map, centre) + 24 * map.textScale() / map.viewport().scale());
        map.labelToward(words, rim[0], rim[1], Angle.toDegrees(angle), ink);
    }

    @Override
    public @Nullable Inset inset() {
        return mobj == null || !withInset
                ? null
                : Board.inset(Dial.WIDTH, Dial.HEIGHT, board -> Dial.of(this).draw(board, Dial.HEIGHT));
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        Mobj other = Focus.under(world, subject);
        if (other != null) {
            return "It faces %s: BAM %s, entry %d of the sine table.%s"
                    .formatted(
                            OverlayPhrases.degrees(other.angle),
                            Figures.hex(other.angle),
                            Angle.fine(other.angle),
                            other.isMonster()
                                            && other.target != null
                                            && other.moveDir >= 0
                                            && other.moveDir < Direction.NONE
                                    ? " It walks " + DIRECTIONS.get(other.moveDir) + " (direction " + other.moveDir
                                            + ")."
                                    : "");
        }
        if (mobj == null) {
            return null;
        }
        int bearing = Angle.of(Fixed.nearest(x) - mobj.x, Fixed.nearest(y) - mobj.y);
        return "From %s this point bears %s (%s), %s."
                .formatted(
                        OverlayPhrases.name(world, mobj.id),
                        OverlayPhrases.degrees(bearing),
                        Figures.hex(bearing),
                        Dial.turn(bearing - mobj.angle));
    }

    private void drawDirections(MapPainter map, Mobj walker, double near, double far) {
        for (int direction = 0; direction < Direction.NONE; direction++) {
            boolean taken = direction == walker.moveDir && walker.target != null;
            if (brief && !taken) {
                continue;
            }
            double[] from = point(walker, Direction.angle(direction), near);
            double[] to = point(walker, Direction.angle(direction), far);
            map.line(from[0], from[1], to[0], to[1], taken ? map.pen(Ink.PATH, 5) : map.pen(Ink.PATH, 1, 0.6));
            double[] name = point(
                    walker,
                    Direction.angle(direction),
                    far + 13 * map.textScale() / map.viewport().scale());
            if (taken) {
                map.clearBadge(DIRECTIONS.get(direction), name[0], name[1], Ink.PATH);
            } else if (map.shows(name[0], name[1])) {
                TextStyle style = map.textStyle(Ink.PATH).centred();
                double x = map.viewport().pixelX(name[0]);
                double y = map.viewport().pixelY(name[1]);
                double width = style.widthOf(DIRECTIONS.get(direction));
                map.pixels()
                        .fillRoundRect(
                                x - width / 2 - 2,
                                y - style.size() * 0.6,
                                width + 4,
                                style.size() * 1.2,
                                3,
                                map.colour(Ink.PAPER, 0.8));
                map.pixels().text(DIRECTIONS.get(direction), x, y, style);
                map.reserve(x - width / 2, y - style.size() / 2, width, style.size());
            }
        }
    }

    private String number(int angle) {
        return raw ? Figures.hex(angle) : OverlayPhrases.degrees(angle);
    }

    private static double radius(MapPainter map, Mobj centre) {
        return (map.pixelRadius(centre) * 1.5 + 40 * map.textScale())
                / map.viewport().scale();
    }

    private static double[] view(Mobj looker, double radius) {
        return MapPainter.wedge(Focus.x(looker), Focus.y(looker), radius, Angle.toDegrees(looker.angle) - 90, 180);
    }

    private static double[] point(Mobj centre, int angle, double distance) {
        return new double[] {
            Focus.x(centre) + distance * Fixed.toDouble(Angle.cos(angle)),
            Focus.y(centre) + distance * Fixed.toDouble(Angle.sin(angle))
        };
    }
}
