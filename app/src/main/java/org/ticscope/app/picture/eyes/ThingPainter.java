package org.ticscope.app.picture.eyes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Picture;

/** Stands the mobjs in a room that has been drawn, farthest first, each behind whichever pixels are nearer. */
record ThingPainter(World world, Cutouts cutouts, Lighting lighting, Raster raster, Lens lens, List<Outline> outlines) {
    private static final double NEAREST = 4;

    /** No picture reaches farther than this to the side of its mobj's box. */
    private static final double OVERHANG = 64;

    /** A ghost shows faintly through this much wall, so that it is seen coming. */
    private static final double GHOST_SHOWS_THROUGH = 128;

    private record Placed(Mobj mobj, double depth, double right) {}

    void paint(Mobj viewer) {
        List<Placed> inView = new ArrayList<>();
        for (Thinker thinker : world.level.thinkers) {
            if (thinker instanceof Mobj mobj && !mobj.removed && mobj.id != viewer.id && !mobj.has(Flags.NOSECTOR)) {
                double x = Fixed.toDouble(mobj.x);
                double y = Fixed.toDouble(mobj.y);
                double depth = lens.depthOf(x, y);
                if (depth >= NEAREST && mayShow(mobj, depth, lens.rightOf(x, y))) {
                    inView.add(new Placed(mobj, depth, lens.rightOf(x, y)));
                }
            }
        }
        inView.sort(Comparator.comparingDouble(Placed::depth).reversed());
        if (lighting.plain()) {
            inView.forEach(this::disc);
        }
        inView.forEach(this::stand);
    }

    private boolean mayShow(Mobj mobj, double depth, double right) {
        double half = Fixed.toDouble(mobj.radius) + OVERHANG;
        boolean throughWalls = mobj.isGhost() || outlineOf(mobj) != null;
        int end = columnOf(right + half, depth);
        for (int column = columnOf(right - half, depth); column < end; column++) {
            if (throughWalls || raster.reach[column] > depth - half) {
                return true;
            }
        }
        return false;
    }

    /** The disc that a monster or player has on the map, in the same colour, on the floor under it. */
    private void disc(Placed placed) {
        Mobj mobj = placed.mobj;
        MobjKind kind = MobjKind.of(mobj);
        if (kind != MobjKind.MONSTER && kind != MobjKind.PLAYER) {
            return;
        }
        double radius = Fixed.toDouble(mobj.isGhost() ? mobj.info.radius() : mobj.radius);
        int ink = Tones.of(mobj.isGhost() ? Ink.GHOST : MobjKind.inkOf(mobj, cutouts.groups(world)));
        double near = Math.max(NEAREST, placed.depth - radius);
        double far = placed.depth + radius;
        int top = raster.row(lens.pixelY(Fixed.toDouble(mobj.floorZ), far));
        int bottom = raster.row(lens.pixelY(Fixed.toDouble(mobj.floorZ), near));
        int end = Math.max(columnOf(placed.right + radius, near), columnOf(placed.right + radius, far));
        for (int x = Math.min(columnOf(placed.right - radius, near), columnOf(placed.right - radius, far));
                x < end;
                x++) {
            for (int at = x * raster.height + top; at < x * raster.height + bottom; at++) {
                double ahead = raster.depths[at] - placed.depth;
                double aside = raster.depths[at] * lens.slope(x) - placed.right;
                double out = (ahead * ahead + aside * aside) / (radius * radius);
                if (out < 1 && Raster.isPlane(raster.owners[at])) {
                    raster.colours[at] = out > 0.75 ? ink : Tones.mix(Tones.dim(raster.colours[at], 130), ink, 50);
                }
            }
        }
    }

    private void stand(Placed placed) {
        Mobj mobj = placed.mobj;
        double depth = placed.depth;
        int looking = Angle.ofDegrees(
                Math.toDegrees(Math.atan2(Fixed.toDouble(mobj.y) - lens.y(), Fixed.toDouble(mobj.x) - lens.x())));
        Cutouts.Cutout cutout = cutouts.of(world, mobj, looking, lens.across() / depth);
        Picture picture = cutout.picture();
        double wide = lens.across() / depth / cutout.scale();
        double tall = lens.upright() / depth / cutout.scale();
        double left = lens.middle() + placed.right * lens.across() / depth - picture.left() * wide;
        double feet = lens.pixelY(Fixed.toDouble(mobj.z), depth);
        double top = feet - picture.top() * tall;
        int firstRow = raster.row(top);
        int endRow = raster.row(top + picture.height() * tall);
        int endColumn = raster.column(left + picture.width() * wide);
        int light = mobj.state.bright() ? Tones.FULL : lighting.ofThing(world.level.sectorOf(mobj).light, depth);
        int owner = Raster.owner(Subject.Kind.MOBJ, mobj.id);
        boolean ghost = mobj.isGhost();
        Outline outline = outlineOf(mobj);
        // A flat picture would sink into a wall that it stands beside, and a sprite's toes into the floor.
        double front = depth - Math.min(12, Fixed.toDouble(mobj.radius));
        double toes = depth * 0.8;
        double step = 1 / tall;
        for (int x = raster.column(left); x < endColumn; x++) {
            int across = Math.min(picture.width() - 1, (int) ((x + 0.5 - left) / wide));
            for (int y = firstRow; y < endRow; y++) {
                int texel = picture.argb()[
                        Math.min(picture.height() - 1, (int) ((y + 0.5 - top) * step)) * picture.width() + across];
                if (texel == 0) {
                    continue;
                }
                int at = x * raster.height + y;
                if (raster.depths[at]
                        > (y + 1 > feet && Raster.isPlane(raster.owners[at]) ? Math.min(toes, front) : front)) {
                    raster.colours[at] = seen(mobj, ghost, Tones.dim(texel, light), at);
                    raster.owners[at] = owner;
                } else if (ghost) {
                    double showing = Math.max(0, 1 - (depth - raster.depths[at]) / GHOST_SHOWS_THROUGH);
                    raster.colours[at] = Tones.mix(raster.colours[at], Tones.of(Ink.GHOST), (int) (90 * showing));
                }
                if (outline != null) {
                    outline.cover(at);
                }
            }
        }
    }

    /** A ghost is tinged with its colour on the map, and a spectre is a shimmer. */
    private int seen(Mobj mobj, boolean ghost, int colour, int at) {
        if (mobj.has(Flags.SHADOW)) {
            int grain = ((at + world.level.time * 7919) * 0x9E3779B1) >>> 26;
            return Tones.mix(Tones.dim(raster.colours[at], 130 + grain), colour, lighting.plain() ? 70 : 24);
        }
        if (lighting.plain() && mobj.has(Flags.NOBLOCKMAP) && !mobj.has(Flags.MISSILE) && mobj.tics != -1) {
            // Blasts and fog let the monster behind them show.
            return Tones.mix(raster.colours[at], colour, 120);
        }
        return ghost ? Tones.mix(raster.colours[at], Tones.mix(colour, Tones.of(Ink.GHOST), 80), 215) : colour;
    }

    private @Nullable Outline outlineOf(Mobj mobj) {
        for (Outline outline : outlines) {
            if (outline.isOf(Raster.owner(Subject.Kind.MOBJ, mobj.id))) {
                return outline;
            }
        }
        return null;
    }

    private int columnOf(double right, double depth) {
        return raster.column(lens.middle() + right * lens.across() / depth);
    }
}
