package org.ticscope.app.picture.overlays.sound;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** The sectors through which a noise reached a mobj, with the line crossed between each two. */
public final class PathDiagram {
    private static final double PITCH = 118;
    private static final double BOX = 70;
    private static final double TOP = 44;
    private static final double TALL = 36;

    private PathDiagram() {}

    public static void draw(Board board, World world, List<Arrival> path, Mobj listener, double width) {
        String name = OverlayPhrases.name(world, listener.id);
        board.text("The way to " + name, 8, 20, board.bold(Ink.SELECTION, 12));
        List<Arrival> shown = shorten(path, Math.max(3, (int) ((width - 16 + PITCH - BOX) / PITCH)));
        for (int i = 0; i < shown.size(); i++) {
            Arrival arrival = shown.get(i);
            double x = 8 + i * PITCH;
            board.fillRoundRect(x, TOP, BOX, TALL, 6, board.tint(Ink.SOUND, arrival.blocks() == 0 ? 0.3 : 0.12));
            board.text("sector " + arrival.sector(), x + BOX / 2, TOP + 12, board.centred(Ink.TEXT, 11));
            board.text(
                    i == 0 ? "the shot" : English.ordinal(arrival.order()),
                    x + BOX / 2,
                    TOP + 26,
                    board.centred(Ink.MUTED, 11));
            board.spot(x, TOP, BOX, TALL, FloodSketch.sentence(arrival), Subject.sector(arrival.sector()));
            if (i > 0) {
                drawCrossing(board, world, arrival, path.indexOf(arrival) - path.indexOf(shown.get(i - 1)) - 1, x);
            }
        }
        if (listener.isMonster()) {
            board.paragraph(
                    listener.has(Flags.AMBUSH)
                            ? name
                                    + " waits in ambush: the noise gives it a target, but it wakes only on seeing that target."
                            : "If " + name + " is asleep, its next A_Look finds the noise in its sector and wakes it.",
                    8,
                    TOP + TALL + 26,
                    width - 16,
                    board.style(Ink.MUTED, 11));
        }
    }

    /** Keeps both ends, and the crossing of a sound-blocking line. */
    private static List<Arrival> shorten(List<Arrival> path, int room) {
        List<Arrival> shown = new ArrayList<>(path);
        while (shown.size() > room) {
            int middle = shown.size() / 2;
            boolean block = shown.get(middle).blocks() > shown.get(middle - 1).blocks();
            shown.remove(block && middle > 1 ? middle - 1 : middle);
        }
        return shown;
    }

    private static void drawCrossing(Board board, World world, Arrival arrival, int leftOut, double x) {
        double middle = x - (PITCH - BOX) / 2;
        double y = TOP + TALL / 2;
        board.arrow(
                x - PITCH + BOX,
                y,
                x,
                y,
                leftOut > 0 ? board.dotted(Ink.SELECTION, 1.6) : board.pen(Ink.SELECTION, 1.6));
        board.text(
                leftOut > 0 ? leftOut + " more" : "line " + arrival.line(),
                middle,
                TOP - 6,
                board.centred(Ink.MUTED, 11));
        if (world.level.map.lines[arrival.line()].has(Line.BLOCKS_SOUND)) {
            board.line(middle, TOP + 2, middle, TOP + TALL, board.dashed(Ink.SOUND, 2.5));
            board.text("first block", middle, TOP + TALL + 8, board.centred(Ink.SOUND, 11));
        }
        board.spot(
                x - PITCH + BOX,
                TOP - 12,
                PITCH - BOX,
                TALL + 12,
                FloodSketch.sentence(arrival),
                Subject.line(arrival.line()));
    }
}
