package org.ticscope.app.picture.overlays.thinkers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.common.Caption;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;
import org.ticscope.sim.text.English;

/**
 * The thinker list at one moment.
 *
 * @param busy the places that are not folded away, in order
 * @param cursor the place of the thinker whose turn it is, from 0, or -1
 * @param chosen the place of the selected one, or -1
 * @param joined the tic in which each newcomer joined, by id
 * @param unlinked those that this tic has taken out
 */
public record Chain(
        World world,
        List<Thinker> thinkers,
        List<Integer> busy,
        int cursor,
        int chosen,
        Map<Integer, Integer> joined,
        List<Integer> unlinked,
        Caption caption,
        boolean brief)
        implements Sketch {
    /** A longer chain is a tangle, so only the stretch round the cursor or the selection is joined up. */
    private static final int WHOLE_CHAIN = 12;

    private static final int STRETCH = 2;
    private static final int MOST_BADGES = 40;

    String title(Thinker thinker) {
        return title(world, thinker);
    }

    static String title(World world, Thinker thinker) {
        if (thinker instanceof SectorThinker sector) {
            return sector.title() + " in sector " + sector.sector;
        }
        return thinker instanceof Mobj mobj ? Subject.nameOf(mobj, world) : "Thinker " + thinker.id;
    }

    /** Where the cursor, or else the selection, stands among the busy ones. With neither, the head. */
    int centre() {
        return Math.max(0, Collections.binarySearch(busy, pivot()));
    }

    /** The place that others are before or after, or -1. */
    int pivot() {
        return cursor >= 0 ? cursor : chosen;
    }

    /** Who has acted by the selection's turn, and on which side its target is, in words. */
    public String neighbours() {
        if (chosen < 0) {
            return "";
        }
        int before = Collections.binarySearch(busy, chosen);
        String words = "In each tic, %d before it and %d after it have work to do."
                .formatted(before, busy.size() - 1 - before);
        if (thinkers.get(chosen) instanceof Mobj mobj
                && mobj.isMonster()
                && mobj.target != null
                && thinkers.contains(mobj.target)) {
            return words + " Its target, " + title(mobj.target)
                    + (thinkers.indexOf(mobj.target) < chosen
                            ? ", has already had its turn."
                            : ", has its turn later.");
        }
        return words;
    }

    Ink inkAt(int place) {
        Thinker thinker = thinkers.get(place);
        return place == cursor
                ? Ink.ACCENT
                : thinker.removed ? Ink.FAIL : joined.containsKey(thinker.id) ? Ink.PASS : Ink.THINKER;
    }

    String explainAt(int place) {
        Thinker thinker = thinkers.get(place);
        String turn = "%s has turn %d of %d%s."
                .formatted(
                        title(thinker),
                        place + 1,
                        thinkers.size(),
                        place == 0 ? "" : ", after " + title(thinkers.get(place - 1)));
        Integer tic = joined.get(thinker.id);
        return turn
                + (thinker.removed
                        ? " It has been removed, and is unlinked when the loop next reaches it."
                        : tic != null ? " It joined the tail in tic " + tic + "." : "");
    }

    @Override
    public void drawUnder(MapPainter map) {
        double gap = 11 / map.viewport().scale();
        for (int at = first(); at < last(); at++) {
            int place = busy.get(at);
            Thinker next = thinkers.get(busy.get(at + 1));
            double[] from = pointOf(map, thinkers.get(place));
            double[] to = pointOf(map, next);
            double length = Math.hypot(to[0] - from[0], to[1] - from[1]);
            double share = 1 - (gap + (next instanceof Mobj mobj ? Fixed.toDouble(mobj.radius) / 2 : 0)) / length;
            boolean near = pivot() >= 0 && (at == centre() || at == centre() - 1);
            if (share > 0 && (near || !brief)) {
                map.arrow(
                        from[0],
                        from[1],
                        from[0] + (to[0] - from[0]) * share,
                        from[1] + (to[1] - from[1]) * share,
                        map.pen(Ink.THINKER, near ? 2.2 : 1.1, near ? 0.95 : place < cursor ? 0.25 : 0.5));
            }
        }
    }

    @Override
    public void drawOnTop(MapPainter map) {
        caption.draw(map);
    }

    @Override
    public void draw(MapPainter map) {
        IntStream.rangeClosed(first(), last()).forEach(at -> drawBadge(map, busy.get(at)));
        if (brief) {
            return;
        }
        if (pivot() >= 0) {
            labelNeighbour(map, centre() - 1, "acts just before");
            labelNeighbour(map, centre() + 1, "acts just after");
        }
        IntStream.range(0, busy.size())
                .filter(at -> at < first() || at > last())
                .mapToObj(busy::get)
                .filter(place -> !(thinkers.get(place) instanceof Mobj mobj) || map.shows(Focus.x(mobj), Focus.y(mobj)))
                .sorted(Comparator.comparingInt(place -> Math.abs(place - pivot())))
                .limit(MOST_BADGES)
                .forEach(place -> drawBadge(map, place));
    }

    /** A neighbour that is out of view is named on the arrow that leads to it. */
    private void labelNeighbour(MapPainter map, int at, String when) {
        if (at < 0 || at >= busy.size()) {
            return;
        }
        Thinker thinker = thinkers.get(busy.get(at));
        String words = title(thinker) + " " + when;
        double[] there = pointOf(map, thinker);
        double[] here = pointOf(map, thinkers.get(pivot()));
        if (!map.shows(there[0], there[1])) {
            double share = Math.min(map.viewport().width(), map.viewport().height())
                    * 0.38
                    / map.viewport().scale()
                    / Math.max(1, Math.hypot(there[0] - here[0], there[1] - here[1]));
            map.label(
                    words, here[0] + (there[0] - here[0]) * share, here[1] + (there[1] - here[1]) * share, Ink.THINKER);
        } else if (thinker instanceof Mobj mobj) {
            map.label(words, mobj, Ink.THINKER);
        } else {
            map.label(words, there[0], there[1], Ink.THINKER);
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        for (int place = 0; subject != null && place < thinkers.size(); place++) {
            Thinker thinker = thinkers.get(place);
            if (subject.equals(
                    thinker instanceof SectorThinker sector
                            ? Subject.sector(sector.sector)
                            : Subject.mobj(thinker.id))) {
                return explainAt(place);
            }
        }
        return null;
    }

    private int first() {
        return busy.size() <= WHOLE_CHAIN ? 0 : Math.max(0, centre() - STRETCH);
    }

    private int last() {
        return Math.min(busy.size() - 1, busy.size() <= WHOLE_CHAIN ? WHOLE_CHAIN : centre() + STRETCH);
    }

    private void drawBadge(MapPainter map, int place) {
        Thinker thinker = thinkers.get(place);
        double[] point = pointOf(map, thinker);
        double unit = 1 / map.viewport().scale();
        double offset = thinker instanceof Mobj mobj ? (map.pixelRadius(mobj) * 0.7 + 6) * unit : 0;
        String sign = thinker.removed ? "× " : joined.containsKey(thinker.id) ? "+" : "";
        String turn = sign + English.ordinal(place + 1);
        boolean solid = pivot() < 0 || place <= pivot();
        if (thinker instanceof Mobj mobj) {
            map.tag(turn, mobj, inkAt(place), solid);
        } else {
            map.tag(turn, point[0], point[1], inkAt(place), solid);
        }
        if (place == cursor) {
            map.symbol(Symbol.DOWN, point[0], point[1] + offset + 14 * unit, 7, map.colour(Ink.ACCENT));
        }
    }

    private static double[] pointOf(MapPainter map, Thinker thinker) {
        return thinker instanceof Mobj mobj
                ? new double[] {Focus.x(mobj), Focus.y(mobj)}
                : map.shapes().middleOf(((SectorThinker) thinker).sector);
    }
}
