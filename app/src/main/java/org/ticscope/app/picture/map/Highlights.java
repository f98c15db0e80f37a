package org.ticscope.app.picture.map;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** Marks the selection, and more faintly what the pointer is on. */
record Highlights(MapPainter map, World world, StateGroups groups) {

    /** The parts that lie under mobjs. The label is asked for now, so that it gets the best place. */
    void under(@Nullable Subject subject, boolean selected) {
        if (subject == null || !subject.existsIn(world)) {
            return;
        }
        Mobj mobj = subject.mobjIn(world);
        int sector = Captions.sectorOf(world, subject);
        if (mobj != null && selected) {
            map.label(Captions.brief(world, Subject.mobj(mobj.id), groups), mobj, Ink.TEXT);
            map.keepClear(mobj, true);
            drawTarget(mobj);
        } else if (subject.kind() == Subject.Kind.LINE) {
            Line line = world.level.map.lines[subject.number()];
            Pen pen = map.pen(Ink.ACCENT, 4, selected ? 1 : 0.55);
            map.line(line, pen);
            map.frontTick(line, pen);
            drawTagged(line.tag != 0 && selected && world.level.specialOf(line) != 0 ? line : null);
        } else if (sector >= 0) {
            map.fillSector(sector, map.colour(Ink.ACCENT, selected ? 0.13 : 0.07));
            map.outlineSector(sector, map.pen(Ink.ACCENT, selected ? 2.2 : 1.4, selected ? 1 : 0.6));
        }
    }

    /** Brackets at the corners of a mobj's box. */
    void over(@Nullable Subject subject, boolean selected) {
        Mobj mobj = subject == null ? null : subject.mobjIn(world);
        if (mobj == null) {
            return;
        }
        double x = map.viewport().pixelX(Fixed.toDouble(mobj.x));
        double y = map.viewport().pixelY(Fixed.toDouble(mobj.y));
        double half = Math.max(7, map.pixelRadius(mobj) + 4.5);
        double inner = half - Math.min(9, half * 0.45);
        Pen pen = map.pen(Ink.SELECTION, selected ? 2 : 1.5, selected ? 1 : 0.55);
        for (int across = -1; across <= 1; across += 2) {
            for (int down = -1; down <= 1; down += 2) {
                map.pixels()
                        .path(
                                new double[] {
                                    x + across * inner,
                                    y + down * half,
                                    x + across * half,
                                    y + down * half,
                                    x + across * half,
                                    y + down * inner
                                },
                                false,
                                pen);
            }
        }
    }

    private void drawTarget(Mobj mobj) {
        Mobj target = mobj.target;
        if (target != null && target != mobj && MobjKind.of(mobj) == MobjKind.MONSTER) {
            map.line(mobj, target, map.dotted(Ink.TARGET, 1.2).alpha(0.8));
            map.ring(target, map.pen(Ink.TARGET, 1.4));
        }
    }

    /** Shows which sectors a trigger works. */
    private void drawTagged(@Nullable Line line) {
        if (line == null) {
            return;
        }
        for (Sector sector : world.level.sectors) {
            if (sector.tag == line.tag) {
                double[] middle = map.shapes().middleOf(sector.number);
                map.outlineSector(sector.number, map.dashed(Ink.ACCENT, 1.5));
                map.arrow(
                        Box.of(line).middleX(), Box.of(line).middleY(), middle[0], middle[1], map.pen(Ink.ACCENT, 1.2));
            }
        }
    }
}
