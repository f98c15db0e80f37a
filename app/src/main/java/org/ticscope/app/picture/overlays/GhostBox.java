package org.ticscope.app.picture.overlays;

import java.util.Arrays;
import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** The box that a ghost ought to have, and the walls and bodies that such a box would touch and its point does not. */
record GhostBox(World world, Mobj ghost) {
    void draw(MapPainter map) {
        double half = Fixed.toDouble(ghost.info.radius());
        map.box(Box.around(Focus.x(ghost), Focus.y(ghost), half), map.dashed(Ink.GHOST, 1.6));
        double pixels = half * map.viewport().scale();
        map.reserve(
                map.viewport().pixelX(Focus.x(ghost)) - pixels,
                map.viewport().pixelY(Focus.y(ghost)) - pixels,
                2 * pixels,
                2 * pixels);
        List<Line> lines = untouchedLines();
        List<Mobj> things = untouchedThings();
        lines.forEach(line -> map.line(line, map.pen(Ink.FAIL, 4)));
        things.forEach(thing -> map.box(
                Box.around(Focus.x(thing), Focus.y(thing), Fixed.toDouble(thing.radius)), map.pen(Ink.FAIL, 2)));
        String missed = English.joined(
                " and ",
                lines.isEmpty() ? "" : English.count(lines.size(), "line"),
                things.isEmpty() ? "" : English.count(things.size(), "thing"));
        map.callout(
                missed.isEmpty() ? "a ghost's box is a point" : "a ghost's box is a point: it misses " + missed,
                Focus.x(ghost),
                Focus.y(ghost) - half,
                -90,
                missed.isEmpty() ? Ink.GHOST : Ink.FAIL);
    }

    /** PIT_CheckLine wants corners on both sides of a line, which a point never has. */
    private List<Line> untouchedLines() {
        int radius = ghost.info.radius();
        int left = ghost.x - radius;
        int right = ghost.x + radius;
        int bottom = ghost.y - radius;
        int top = ghost.y + radius;
        return Arrays.stream(world.level.map.lines)
                .filter(line -> right > line.left
                        && left < line.right
                        && top > line.bottom
                        && bottom < line.top
                        && line.splits(left, bottom, right, top))
                .toList();
    }

    /** PIT_CheckThing adds the two radii, so a point still meets a body that it is inside. */
    private List<Mobj> untouchedThings() {
        return world.level.thinkers.mobjs().stream()
                .filter(thing -> {
                    long apart = Math.max(Math.abs((long) thing.x - ghost.x), Math.abs((long) thing.y - ghost.y));
                    return thing != ghost
                            && thing.has(Flags.SOLID)
                            && apart >= thing.radius
                            && apart < thing.radius + ghost.info.radius();
                })
                .toList();
    }
}
