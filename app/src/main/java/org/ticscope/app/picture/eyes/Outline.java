package org.ticscope.app.picture.eyes;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;

/** A line round the pixels of the selected or hovered subject. It is dashed where the subject is hidden. */
final class Outline {
    private static final int DASH = 4;

    private final Raster raster;
    private final int owner;
    private final BitSet covered = new BitSet();

    Outline(Raster raster, World world, @Nullable Subject subject) {
        this.raster = raster;
        Mobj mobj = subject == null ? null : subject.mobjIn(world);
        if (mobj != null) {
            owner = Raster.owner(Subject.Kind.MOBJ, mobj.id);
        } else if (subject != null && subject.kind() == Subject.Kind.SECTOR_THINKER) {
            owner = world.level.thinkers.find(subject.number()) instanceof SectorThinker thinker
                    ? Raster.owner(Subject.Kind.SECTOR, thinker.sector)
                    : Raster.NOBODY;
        } else {
            owner = subject == null ? Raster.NOBODY : Raster.owner(subject.kind(), subject.number());
        }
    }

    boolean isOf(int other) {
        return owner == other;
    }

    void cover(int pixel) {
        covered.set(pixel);
    }

    /** Covers what the subject shows of itself, as a wall or a floor. */
    void coverOwned() {
        for (int at = 0; owner != Raster.NOBODY && at < raster.owners.length; at++) {
            if (raster.owners[at] == owner) {
                covered.set(at);
            }
        }
    }

    void draw(int colour) {
        int thickness = Math.max(1, Math.round(raster.width / 400f));
        int height = raster.height;
        for (int at = covered.nextSetBit(0); at >= 0; at = covered.nextSetBit(at + 1)) {
            int x = at / height;
            int y = at % height;
            if (raster.owners[at] == owner || (x + y) / (DASH * thickness) % 2 == 0) {
                for (int out = 1; out <= thickness; out++) {
                    dot(x - out, y, colour);
                    dot(x + out, y, colour);
                    dot(x, y - out, colour);
                    dot(x, y + out, colour);
                }
            }
        }
    }

    private void dot(int x, int y, int colour) {
        if (x >= 0 && y >= 0 && x < raster.width && y < raster.height && !covered.get(x * raster.height + y)) {
            raster.colours[x * raster.height + y] = colour;
        }
    }
}
