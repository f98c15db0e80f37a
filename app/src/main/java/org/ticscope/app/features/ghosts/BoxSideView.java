package org.ticscope.app.features.ghosts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.ghost.Size;
import org.ticscope.sim.math.Fixed;

/** Draws a monster's box from the side, alive and then after each link that changed it, with a bullet's path across all. */
record BoxSideView(Painter painter, Palette palette, double textScale) {
    /** A player's gun is this far above the floor. */
    private static final int MUZZLE = 36;

    private record Stage(String name, Size size, Ink ink, int link) {}

    void draw(Finding finding, int reached, double width, double height) {
        List<Stage> stages = stagesOf(finding);
        double column = (width - 70) / stages.size();
        double floor = height - 52 * textScale;
        Size proper = finding.properSize();
        double scale = Math.min(
                (floor - 14) / Math.max(MUZZLE + 8, Fixed.toDouble(proper.height())),
                (column - 24) / Math.max(2, 2 * Fixed.toDouble(proper.radius())));
        int current =
                (int) stages.stream().filter(stage -> stage.link <= reached).count() - 1;
        for (int i = 0; i < stages.size(); i++) {
            double x = 60 + column * (i + 0.5);
            if (i == current) {
                painter.fillRoundRect(
                        x - column / 2 + 2, 4, column - 4, height - 8, 6, palette.colour(Ink.ACCENT, 0.13));
            }
            drawStage(stages.get(i), proper, x, floor, scale);
        }
        painter.line(10, floor, width - 6, floor, palette.pen(Ink.WALL, 1));
        painter.arrow(52, floor - MUZZLE * scale, width - 6, floor - MUZZLE * scale, palette.dashed(Ink.TRACE, 1));
        painter.text("bullet", 10, floor - MUZZLE * scale, palette.style(Ink.TRACE, 11 * textScale));
    }

    private void drawStage(Stage stage, Size proper, double x, double floor, double scale) {
        double half = Fixed.toDouble(proper.radius()) * scale;
        double tall = Fixed.toDouble(proper.height()) * scale;
        painter.rect(x - half, floor - tall, 2 * half, tall, palette.dotted(Ink.MUTED, 1));
        if (stage.size.isNothing()) {
            painter.fillCircle(x, floor, 3.5, palette.of(stage.ink));
            stage.ink.symbol().draw(painter, x, floor - 16, 7, palette.of(stage.ink));
        } else {
            double radius = Fixed.toDouble(stage.size.radius()) * scale;
            double top = Fixed.toDouble(stage.size.height()) * scale;
            painter.fillRect(x - radius, floor - top, 2 * radius, top, palette.colour(stage.ink, 0.35));
            painter.rect(x - radius, floor - top, 2 * radius, top, palette.pen(stage.ink, 1.5));
        }
        painter.text(
                stage.name,
                x,
                floor + 13 * textScale,
                palette.bold(stage.ink, 12 * textScale).centred());
        TextStyle fine = palette.centred(Ink.MUTED, 11 * textScale);
        painter.text("radius " + FindingStyles.units(stage.size.radius()), x, floor + 27 * textScale, fine);
        painter.text("height " + FindingStyles.units(stage.size.height()), x, floor + 40 * textScale, fine);
    }

    /** The first link of each kind that sets the box. */
    private static List<Stage> stagesOf(Finding finding) {
        Map<Link.Kind, String> names = new HashMap<>(Map.ofEntries(
                Map.entry(Link.Kind.KILLED, "Killed"),
                Map.entry(Link.Kind.CRUSHED, "Crushed"),
                Map.entry(Link.Kind.RAISED, "Raised"),
                Map.entry(Link.Kind.RESPAWNED, "Respawned")));
        List<Stage> stages = new ArrayList<>(List.of(new Stage("Alive", finding.properSize(), Ink.SEE, -1)));
        for (int i = 0; i < finding.chain().size(); i++) {
            Link link = finding.chain().get(i);
            String name = names.remove(link.kind());
            if (name != null) {
                stages.add(new Stage(
                        name,
                        link.size(),
                        link.kind() == Link.Kind.RAISED && link.size().isNothing()
                                ? Ink.GHOST
                                : FindingStyles.of(link.kind()),
                        i));
            }
        }
        return stages;
    }
}
