package org.ticscope.app.picture.overlays.thinkers;

import java.util.ArrayList;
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

/**
 * The thinker list at one moment.
 *
 * @param cursor the place of the thinker whose turn it is, from 0, or -1
 * @param chosen the place of the selected one, or -1
 * @param joined the tic in which each newcomer joined, by id
 * @param unlinked those that this tic has taken out
 */
public record Chain(
        World world,
        List<Thinker> thinkers,
        int cursor,
        int chosen,
        Map<Integer, Integer> joined,
        List<Integer> unlinked,
        Caption caption,
        boolean brief)
        implements Sketch {
    /** A longer chain is a tangle, so only the stretch round the cursor or the selection is joined up. */
    private static final int WHOLE_CHAIN = 30;

    private static final int STRETCH = 5;
    private static final int MOST_BADGES = 60;

    static String title(Thinker thinker) {
        if (thinker instanceof SectorThinker sector) {
            return sector.title() + " in sector " + sector.sector;
        }
        return thinker instanceof Mobj mobj ? mobj.type.title() + " " + mobj.id : "Thinker " + thinker.id;
    }

    int centre() {
        return cursor >= 0 ? cursor : Math.max(0, chosen);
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
        for (int place = first(); place < last(); place++) {
            double[] from = pointOf(map, thinkers.get(place));
            double[] to = pointOf(map, thinkers.get(place + 1));
            double length = Math.hypot(to[0] - from[0], to[1] - from[1]);
            double share = 1
                    - (gap + (thinkers.get(place + 1) instanceof Mobj mobj ? Fixed.toDouble(mobj.radius) / 2 : 0))
                            / length;
            boolean near = (cursor >= 0 || chosen >= 0) && (place == centre() || place == centre() - 1);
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
        List<Integer> inView = new ArrayList<>();
        for (int place = 0; !brief && place < thinkers.size() && inView.size() <= MOST_BADGES; place++) {
            double[] point = pointOf(map, thinkers.get(place));
            if (map.shows(point[0], point[1]) && (place < first() || place > last())) {
                inView.add(place);
            }
        }
        if (inView.size() <= MOST_BADGES) {
            inView.forEach(place -> drawBadge(map, place));
        }
        IntStream.rangeClosed(first(), last()).forEach(place -> drawBadge(map, place));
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
        return thinkers.size() <= WHOLE_CHAIN ? 0 : Math.max(0, centre() - STRETCH);
    }

    private int last() {
        return Math.min(thinkers.size() - 1, thinkers.size() <= WHOLE_CHAIN ? WHOLE_CHAIN : centre() + STRETCH);
    }

    private void drawBadge(MapPainter map, int place) {
        Thinker thinker = thinkers.get(place);
        double[] point = pointOf(map, thinker);
        double unit = 1 / map.viewport().scale();
        double offset = thinker instanceof Mobj mobj ? (map.pixelRadius(mobj) * 0.7 + 6) * unit : 0;
        String sign = thinker.removed ? "× " : joined.containsKey(thinker.id) ? "+" : "";
        map.badge(sign + (place + 1), point[0] + offset, point[1] - offset, inkAt(place));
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
