package org.ticscope.app.shell.mapview;

import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * A mobj that the pointer holds: by its body, to move it, or by its handle, to turn it.
 *
 * @param mobj as it stood when it was taken
 * @param dx where its centre lay from the pointer, in map units
 */
record MobjDrag(Mobj mobj, boolean turns, double dx, double dy) {
    private static final double HANDLE_RADIUS = 5;
    private static final double HANDLE_REACH = 10;
    private static final double HANDLE_STALK = 26;

    static MobjDrag byBody(Mobj mobj, MapPoint point) {
        return new MobjDrag(mobj, false, Fixed.toDouble(mobj.x) - point.x(), Fixed.toDouble(mobj.y) - point.y());
    }

    /** The hold on a mobj's handle, if that is under this pixel. */
    static @Nullable MobjDrag byHandle(@Nullable Mobj mobj, Viewport port, double x, double y) {
        return mobj != null
                        && hasHandle(mobj)
                        && Math.hypot(x - handleX(mobj, port), y - handleY(mobj, port)) <= HANDLE_REACH
                ? new MobjDrag(mobj, true, 0, 0)
                : null;
    }

    /** Turns a mobj towards a place, to the nearest so many degrees. */
    static Change facing(Mobj mobj, double x, double y, int notch) {
        double degrees = Math.toDegrees(Math.atan2(y - Fixed.toDouble(mobj.y), x - Fixed.toDouble(mobj.x)));
        return new SetField(
                Subject.mobj(mobj.id),
                "angle",
                Angle.ofDegrees(Math.floorMod(Math.round(degrees / notch) * notch, 360)));
    }

    /** The change for the pointer at a place. Snapping keeps to Doom's eight directions, or to a grid of 8 units. */
    Change to(double x, double y, boolean snaps) {
        if (turns) {
            return facing(mobj, x, y, snaps ? 45 : 1);
        }
        int grid = snaps ? 8 : 1;
        return new MoveMobj(
                mobj.id,
                WorldCommands.wholeUnits(Math.rint((x + dx) / grid) * grid),
                WorldCommands.wholeUnits(Math.rint((y + dy) / grid) * grid));
    }

    /** Draws where the mobj was, and how it stands in the preview. */
    void draw(MapPainter map, Mobj now) {
        double x = Fixed.toDouble(now.x);
        double y = Fixed.toDouble(now.y);
        double radius = map.pixelRadius(now) / map.viewport().scale();
        if (turns) {
            map.circle(x, y, stalk(now, map.viewport()) / map.viewport().scale(), map.pen(Ink.EDIT, 1, 0.5));
            map.label(Math.round(Angle.toDegrees(now.angle)) + "°", now, Ink.EDIT);
        } else {
            map.circle(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), radius, map.dashed(Ink.EDIT, 1.5));
            map.box(Box.around(x, y, radius), map.pen(Ink.EDIT, 1.5));
            map.label(Math.round(x) + ", " + Math.round(y), now, Ink.EDIT);
        }
        map.finish();
    }

    static void drawHandle(MapPainter map, @Nullable Mobj mobj, boolean lit) {
        if (mobj != null && hasHandle(mobj)) {
            Viewport port = map.viewport();
            double x = handleX(mobj, port);
            double y = handleY(mobj, port);
            double length = HANDLE_STALK / 2;
            double radius = lit ? HANDLE_RADIUS + 1.5 : HANDLE_RADIUS;
            map.pixels().line(x - length * cos(mobj), y + length * sin(mobj), x, y, map.pen(Ink.EDIT, 1.5));
            map.pixels().fillCircle(x, y, radius, map.colour(lit ? Ink.EDIT : Ink.PAPER));
            map.pixels().circle(x, y, radius, map.pen(Ink.EDIT, 2));
        }
    }

    static void reserveHandle(MapPainter map, @Nullable Mobj mobj) {
        if (mobj != null && hasHandle(mobj)) {
            map.reserve(
                    handleX(mobj, map.viewport()) - HANDLE_RADIUS,
                    handleY(mobj, map.viewport()) - HANDLE_RADIUS,
                    2 * HANDLE_RADIUS,
                    2 * HANDLE_RADIUS);
        }
    }

    /** The pixel at which a change of this sort would change nothing, or else the middle of the picture. */
    static Point2D gripFor(Change change, World world, Viewport port) {
        Mobj mobj = change instanceof SetField turn ? turn.subject().mobjIn(world) : world.level.mobj(change.mobj());
        if (mobj == null) {
            return new Point2D(port.width() / 2, port.height() / 2);
        }
        return change instanceof MoveMobj
                ? new Point2D(port.pixelX(Fixed.toDouble(mobj.x)), port.pixelY(Fixed.toDouble(mobj.y)))
                : new Point2D(handleX(mobj, port), handleY(mobj, port));
    }

    private static boolean hasHandle(Mobj mobj) {
        return MobjKind.of(mobj).acts();
    }

    private static double stalk(Mobj mobj, Viewport port) {
        return Fixed.toDouble(mobj.radius) * port.scale() + HANDLE_STALK;
    }

    private static double handleX(Mobj mobj, Viewport port) {
        return port.pixelX(Fixed.toDouble(mobj.x)) + stalk(mobj, port) * cos(mobj);
    }

    private static double handleY(Mobj mobj, Viewport port) {
        return port.pixelY(Fixed.toDouble(mobj.y)) - stalk(mobj, port) * sin(mobj);
    }

    private static double cos(Mobj mobj) {
        return Fixed.toDouble(Angle.cos(mobj.angle));
    }

    private static double sin(Mobj mobj) {
        return Fixed.toDouble(Angle.sin(mobj.angle));
    }
}
