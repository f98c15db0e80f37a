package org.ticscope.app.features.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The arrows by which a lesson points at the map. */
final class PointerOverlay extends Overlay {
    private static final double ARROW_PIXELS = 30;
    private static final double PLACE_PIXELS = 11;

    private record Arrow(Position at, @Nullable Subject subject, String label, Ink ink) {}

    PointerOverlay() {
        super(
                "lesson",
                "Lesson",
                "What the lesson is pointing at.",
                Switch.ALWAYS_ON,
                List.of(new LegendEntry(Ink.ACCENT, Symbol.DOWN, "The lesson points here")));
    }

    @Override
    public boolean isOn(View view) {
        return view.settings().keySet().stream().anyMatch(name -> name.startsWith(LessonViews.MARK));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        return map -> view.settings().forEach((name, value) -> {
            Arrow arrow = name.startsWith(LessonViews.MARK) ? read(name, value, world, map) : null;
            if (arrow != null) {
                draw(arrow, world, map);
            }
        });
    }

    /** A view can come from a file, so a mark that makes no sense is passed over. */
    private static @Nullable Arrow read(String name, String value, World world, MapPainter map) {
        String[] parts = value.split("\\|", 2);
        String label = parts.length > 1 ? parts[1] : "";
        Ink ink = name.endsWith("guess") ? Ink.WARNING : name.endsWith("answer") ? Ink.PASS : Ink.ACCENT;
        try {
            String[] words = parts[0].split(" ", -1);
            if (words.length == 3) {
                return new Arrow(
                        new Position(Double.parseDouble(words[1]), Double.parseDouble(words[2])), null, label, ink);
            }
            Subject subject = Subject.parse(parts[0]);
            Position middle = subject.existsIn(world) ? middleOf(subject, world, map) : null;
            return middle == null ? null : new Arrow(middle, subject, label, ink);
        } catch (BadInputException | NumberFormatException senseless) {
            return null;
        }
    }

    private static @Nullable Position middleOf(Subject subject, World world, MapPainter map) {
        if (subject.kind() == Subject.Kind.LINE) {
            Line line = world.level.map.lines[subject.number()];
            return new Position(Fixed.toDouble(line.x1 + line.dx / 2), Fixed.toDouble(line.y1 + line.dy / 2));
        }
        if (subject.kind() == Subject.Kind.SECTOR) {
            double[] middle = map.shapes().middleOf(subject.number());
            return new Position(middle[0], middle[1]);
        }
        Mobj mobj = subject.mobjIn(world);
        return mobj == null ? null : Position.of(mobj);
    }

    private static void draw(Arrow arrow, World world, MapPainter map) {
        Pen pen = map.pen(arrow.ink(), 2.5);
        Subject subject = arrow.subject();
        Mobj mobj = subject == null ? null : subject.mobjIn(world);
        double pixel = 1 / map.viewport().scale();
        double x = arrow.at().x();
        double clear = mobj != null ? map.pixelRadius(mobj) + 6 : subject == null ? PLACE_PIXELS + 3 : 3;
        if (subject == null) {
            map.circle(x, arrow.at().y(), PLACE_PIXELS * pixel, pen);
        } else if (subject.kind() == Subject.Kind.LINE) {
            map.line(world.level.map.lines[subject.number()], map.pen(arrow.ink(), 4));
        } else if (subject.kind() == Subject.Kind.SECTOR) {
            map.outlineSector(subject.number(), pen);
        }
        // It comes from above unless the picture ends there, and a guess comes from below so as not to hide the answer.
        double side = arrow.ink() == Ink.WARNING || !map.shows(x, arrow.at().y() + (clear + 2 * ARROW_PIXELS) * pixel)
                ? -pixel
                : pixel;
        double tail = arrow.at().y() + (clear + ARROW_PIXELS) * side;
        map.arrow(x, tail, x, arrow.at().y() + clear * side, pen);
        if (!arrow.label().isEmpty()) {
            map.badge(arrow.label(), x, tail + 6 * side, arrow.ink());
        }
    }
}
