package org.ticscope.app.picture.overlays.sight;

import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.sim.debug.senses.SightCheck;
import org.ticscope.sim.debug.senses.SightCheck.Opening;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** A sight check from the side: the floors and ceilings on the way, and the window that each step and lintel cuts down. */
public final class SightSideView {
    private static final int SAMPLES = 240;
    private static final double MARGIN = 46;
    private static final double HEADROOM = 48;

    private final Board board;
    private final World world;
    private final SightCheck check;
    private final Mobj looker;
    private final Mobj target;
    private final double width;
    private final double height;
    private final double lowest;
    private final double highest;

    public SightSideView(Board board, World world, SightCheck check, double width, double height) {
        this.board = board;
        this.world = world;
        this.check = check;
        this.width = width;
        this.height = height;
        looker = world.mobjs.orOrigin(world.level.mobj(check.looker()));
        target = world.mobjs.orOrigin(world.level.mobj(check.target()));
        lowest = Fixed.toDouble(Math.min(looker.z, target.z)) - HEADROOM / 2;
        highest = Fixed.toDouble(Math.max(looker.top(), target.top())) + HEADROOM;
    }

    public void draw() {
        double reach = check.reach(world.level.map);
        boolean walled = check.verdict() == SightCheck.Verdict.WALL;
        drawGround(walled ? reach : 1);
        drawBody(looker, 0, Ink.SEE);
        drawBody(target, 1, target.isPlayer() ? Ink.PLAYER : Ink.TARGET);
        if (check.verdict() == SightCheck.Verdict.REJECTED) {
            board.text(
                    "REJECT forbids sight from sector " + looker.sector + " to " + target.sector
                            + ": no line is traced",
                    width / 2,
                    height / 2,
                    board.bold(Ink.WARNING, 11).centred());
        } else if (check.targetTop() != check.eyeZ() || check.targetBottom() != check.eyeZ()) {
            drawWindow(reach);
        }
        if (check.line() >= 0) {
            if (check.verdict() != SightCheck.Verdict.WINDOW_SHUT) {
                board.line(x(reach), y(highest), x(reach), y(lowest), board.pen(Ink.FAIL, 3));
            }
            TextStyle style = board.bold(Ink.FAIL, 11);
            board.text(
                    SightSketch.obstacle(check),
                    x(reach) + (reach > 0.5 ? -8 : 8),
                    y(highest) + 10,
                    reach > 0.5 ? style.ending() : style);
        }
        TextStyle note = board.style(Ink.MUTED, 10.5);
        board.text(OverlayPhrases.name(world, check.looker()), 8, height - 10, board.style(Ink.TEXT, 11));
        board.text(OverlayPhrases.name(world, check.target()), width - 8, height - 10, board.ending(Ink.TEXT, 11));
        board.text(Math.round(check.distance()) + " units, from the side", width / 2, height - 10, note.centred());
    }

    private double x(double share) {
        return MARGIN + share * (width - 2 * MARGIN);
    }

    private double y(double z) {
        return 6 + (height - 28) * (highest - Math.max(lowest, Math.min(highest, z))) / (highest - lowest);
    }

    private void drawGround(double reach) {
        Colour rock = board.tint(Ink.WALL, 0.24);
        double start = 6;
        Sector sector = world.level.sectorOf(looker);
        for (int i = 1; i <= SAMPLES + 1; i++) {
            double share = Math.min(reach, i / (double) SAMPLES);
            Sector next = i > SAMPLES
                    ? null
                    : share == reach
                            ? sector
                            : world.level.sectorAt(Fixed.nearest(check.xAt(share)), Fixed.nearest(check.yAt(share)));
            if (next != sector) {
                double end = next == null && reach == 1 ? width - 6 : x(share);
                board.fillRect(
                        start,
                        y(Fixed.toDouble(sector.floor)),
                        end - start + 0.6,
                        y(lowest) - y(Fixed.toDouble(sector.floor)),
                        rock);
                board.fillRect(
                        start, y(highest), end - start + 0.6, y(Fixed.toDouble(sector.ceiling)) - y(highest), rock);
                board.spot(
                        start,
                        y(highest),
                        end - start,
                        y(lowest) - y(highest),
                        "Sector %d: floor %d, ceiling %d"
                                .formatted(sector.number, Fixed.whole(sector.floor), Fixed.whole(sector.ceiling)),
                        Subject.sector(sector.number));
                start = end;
                sector = next == null ? sector : next;
            }
        }
        if (reach < 1) {
            board.fillRect(
                    x(reach), y(highest), width - 6 - x(reach), y(lowest) - y(highest), board.tint(Ink.WALL, 0.1));
        }
    }

    private void drawBody(Mobj mobj, double share, Ink ink) {
        double top = y(Fixed.toDouble(mobj.top()));
        double left = x(share) - (share == 0 ? 16 : 0);
        double tall = Math.max(1, y(Fixed.toDouble(mobj.z)) - top);
        board.fillRoundRect(left, top, 16, tall, 4, board.tint(ink, 0.5));
        board.roundRect(left, top, 16, tall, 4, board.pen(ink, 1.2));
        board.spot(
                left,
                top,
                16,
                tall,
                "From height %d to %d".formatted(Fixed.whole(mobj.z), Fixed.whole(mobj.top())),
                Subject.mobj(mobj.id));
    }

    /** Doom meets the openings roughly from near to far, and the window can only shrink. */
    private void drawWindow(double reach) {
        double from = 0;
        double bottom = check.targetBottom();
        double top = check.targetTop();
        for (Opening gap : check.openings()) {
            double to = Math.max(from, Math.min(reach, gap.share()));
            drawBeam(from, to, bottom, top);
            boolean cuts = gap.bottom() > bottom || gap.top() < top;
            Ink ink = gap.top() <= gap.bottom() ? Ink.FAIL : Ink.TEXT;
            if (gap.bottom() > bottom) {
                drawEdge(gap, gap.sill(), "step ", ink, 10);
            }
            if (gap.top() < top) {
                drawEdge(gap, gap.lintel(), "lintel ", ink, -10);
            }
            board.spot(
                    x(gap.share()) - 4,
                    y(highest),
                    8,
                    y(lowest) - y(highest),
                    "Line %d is open from %.0f to %.0f%s"
                            .formatted(gap.line(), gap.sill(), gap.lintel(), cuts ? ", and narrows the window." : "."),
                    Subject.line(gap.line()));
            from = to;
            bottom = gap.bottom();
            top = gap.top();
        }
        if (top > bottom && check.verdict() != SightCheck.Verdict.UNDECIDED) {
            drawBeam(from, reach, bottom, top);
        }
        if (check.verdict() == SightCheck.Verdict.SEES) {
            board.line(x(1), y(top), x(1), y(bottom), board.pen(Ink.PASS, 4));
            board.text(
                    "sees %.0f of its %.0f units".formatted(top - bottom, check.targetTop() - check.targetBottom()),
                    width - 12,
                    y(highest) + 10,
                    board.bold(Ink.PASS, 11).ending());
        }
        board.fillCircle(x(0), y(check.eyeZ()), 3.5, board.colour(Ink.TEXT));
        board.text(
                "eyes at " + Math.round(check.eyeZ()),
                10,
                y(Fixed.toDouble(looker.top())) - 9,
                board.style(Ink.MUTED, 10.5));
    }

    private void drawEdge(Opening gap, double z, String name, Ink ink, double below) {
        board.fillCircle(x(gap.share()), y(z), 3, board.colour(ink));
        board.text(name + Math.round(z), x(gap.share()), y(z) + below, board.centred(ink, 10));
    }

    private void drawBeam(double from, double to, double bottom, double top) {
        double eye = check.eyeZ();
        double[] beam = {
            x(from),
            y(eye + (top - eye) * from),
            x(to),
            y(eye + (top - eye) * to),
            x(to),
            y(eye + (bottom - eye) * to),
            x(from),
            y(eye + (bottom - eye) * from)
        };
        board.fill(beam, board.colour(Ink.SIGHT, 0.3));
        board.line(beam[0], beam[1], beam[2], beam[3], board.pen(Ink.SIGHT, 1));
        board.line(beam[4], beam[5], beam[6], beam[7], board.pen(Ink.SIGHT, 1));
    }
}
