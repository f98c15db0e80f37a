package org.ticscope.app.features.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Marks;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * A moment on the timeline that can be pointed at and gone to.
 *
 * @param mobj whom to select there, or 0
 * @param label a few words to draw beside it, or ""
 */
record Pin(Cursor cursor, Ink ink, Symbol symbol, int mobj, String label, String text) {
    int tic() {
        return cursor.tic();
    }

    /** The rare things that stand in the top row, in order of time. */
    static List<Pin> topRow(Frame frame, Chart chart) {
        Branch branch = frame.branch();
        List<Pin> pins = new ArrayList<>();
        Marks marks = branch.marks();
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            Pin pin = rare(mark, id -> nameOf(id, chart.isOnCursorsLevel(mark.tic()), frame.world()));
            if (pin != null) {
                pins.add(pin);
            }
        }
        branch.edits()
                .forEach(edit ->
                        pins.add(new Pin(Cursor.after(edit.tic()), Ink.EDIT, Ink.EDIT.symbol(), 0, "", edit.text())));
        frame.notes().bookmarks().stream()
                .filter(bookmark ->
                        bookmark.branch() == branch.id() || bookmark.cursor().tic() < branch.forkTic())
                .forEach(bookmark -> pins.add(new Pin(
                        bookmark.cursor(),
                        Ink.ACCENT,
                        Symbol.DOWN,
                        0,
                        bookmark.name(),
                        "Bookmark: " + bookmark.name())));
        Halt halt = branch.halt();
        if (halt != null) {
            pins.add(new Pin(Cursor.after(halt.tic() - 1), Ink.FAIL, Symbol.HEXAGON, 0, "halts", halt.message()));
        }
        pins.sort(Comparator.comparing(Pin::cursor));
        return pins;
    }

    /** The pin or mark that is nearest to a point of the bar, if one is within a few pixels. */
    static @Nullable Pin at(double x, double y, Rows rows, Chart chart, List<Pin> topRow, Frame frame) {
        TimeScale scale = chart.scale();
        double reach = 6 * rows.scale();
        Lane lane = rows.laneAt(y);
        if (lane == null) {
            return topRow.stream()
                    .filter(pin -> y < rows.lanesTop() && Math.abs(scale.x(pin.tic()) - x) <= reach)
                    .min(Comparator.comparingDouble(pin -> Math.abs(scale.x(pin.tic()) - x)))
                    .orElse(null);
        }
        return frame
                .branch()
                .marks()
                .between((int) Math.ceil(scale.tic(x - reach)), (int) scale.tic(x + reach))
                .stream()
                .filter(mark -> mark.kind() == lane.kind)
                .min(Comparator.comparing((Mark mark) -> !chart.isSelected(mark.mobj(), mark.tic()))
                        .thenComparingDouble(mark -> Math.abs(scale.x(mark.tic()) - x)))
                .map(mark -> inLane(lane, mark, id -> nameOf(id, chart.isOnCursorsLevel(mark.tic()), frame.world())))
                .orElse(null);
    }

    private static String nameOf(int id, boolean inThisWorld, World world) {
        Mobj mobj = inThisWorld ? world.level.mobj(id) : null;
        return mobj == null ? "Mobj " + id : Subject.nameOf(mobj, world);
    }

    private static Pin inLane(Lane lane, Mark mark, IntFunction<String> names) {
        String other = mark.other() == 0
                ? ""
                : (lane == Lane.DEATHS ? ", killed by " : lane == Lane.WAKE_UPS ? " to " : " ")
                        + names.apply(mark.other());
        return new Pin(
                Cursor.after(mark.tic()),
                lane.ink,
                lane.ink.symbol(),
                mark.mobj(),
                "",
                names.apply(mark.mobj()) + " " + lane.verb + other);
    }

    private static @Nullable Pin rare(Mark mark, IntFunction<String> names) {
        return switch (mark.kind()) {
            case GHOST -> rare(mark, Ink.GHOST, "ghost", names.apply(mark.mobj()) + " is raised with no size: a ghost");
            case OVERFLOW ->
                rare(mark, Ink.TRACE, "overflow", "A trace collects " + mark.other() + " intercepts, where 128 fit");
            case NOTABLE ->
                rare(
                        mark,
                        mark.notable().warns() ? Ink.WARNING : Ink.EXTENSION,
                        mark.notable().label(),
                        mark.notable().text());
            default -> null;
        };
    }

    private static Pin rare(Mark mark, Ink ink, String label, String text) {
        return new Pin(Cursor.after(mark.tic()), ink, ink.symbol(), mark.mobj(), label, text);
    }
}
