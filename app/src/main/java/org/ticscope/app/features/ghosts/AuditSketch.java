package org.ticscope.app.features.ghosts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.CrushRisk;
import org.ticscope.sim.debug.ghost.audit.Evidence;
import org.ticscope.sim.debug.ghost.audit.FiringLine;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.ghost.audit.Trapped;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;

/**
 * An audit's entries on the map.
 *
 * @param first the number of the first of them
 * @param named whether to name the monsters that each is about
 */
record AuditSketch(List<AuditEntry> entries, int first, boolean named) implements Sketch {
    @Override
    public void drawUnder(MapPainter map) {
        for (AuditEntry entry : entries) {
            Pen pen = map.pen(FindingStyles.of(entry), 2.5);
            if (entry instanceof CrushRisk crush) {
                map.fillSector(crush.sector(), pen.colour().alpha(0.45));
                map.outlineSector(crush.sector(), pen);
            } else if (entry instanceof FiringLine line) {
                FindingStyles.draw(map, line.place(), line.allGhosts() ? pen : pen.dashed());
            } else if (entry instanceof Trapped trapped) {
                trapped.monsters()
                        .forEach(monster -> map.circle(
                                x(monster.place()), y(monster.place()), 34, map.pen(FindingStyles.of(entry), 1.5)));
            }
        }
    }

    @Override
    public void draw(MapPainter map) {
        // The first is drawn last, so that it lies on top.
        for (int i = entries.size() - 1; i >= 0; i--) {
            Stretch place = entries.get(i).place();
            map.badge(
                    Integer.toString(first + i),
                    x(place),
                    y(place) + 18 / map.viewport().scale(),
                    FindingStyles.of(entries.get(i)));
            if (named && entries.get(i) instanceof Risk risk) {
                for (Evidence.Party party : risk.evidence().parties()) {
                    map.line(
                            x(party.place()),
                            y(party.place()),
                            x(place),
                            y(place),
                            map.pen(Ink.MUTED, 1).dashed());
                    map.label(party.name(), x(party.place()), y(party.place()), Ink.TEXT);
                }
            }
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        return entries.stream()
                .filter(entry -> Math.hypot(x(entry.place()) - x, y(entry.place()) - y) < 4 * reach)
                .findFirst()
                .map(entry -> entry.title() + ". " + entry.summary())
                .orElse(null);
    }

    static double x(Stretch place) {
        return Fixed.toDouble(place.x1());
    }

    static double y(Stretch place) {
        return Fixed.toDouble(place.y1());
    }
}
