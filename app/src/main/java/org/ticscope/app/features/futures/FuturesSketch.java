package org.ticscope.app.features.futures;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Inset;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.future.Forecast;
import org.ticscope.sim.debug.future.Forecast.Course;
import org.ticscope.sim.debug.future.Forecast.Happening;
import org.ticscope.sim.debug.future.Forecast.Waypoint;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** Futures on the map: the fan underneath, and over it the one that will really happen. */
final class FuturesSketch implements Sketch {
    private static final double MARK_RADIUS = 6;
    private static final double FAN_MARK_RADIUS = 3.5;

    /** A straight stretch, without its time, so that runs which share it are drawn once. */
    private record Leg(double fromX, double fromY, double toX, double toY) {}

    private final Outlook outlook;
    private final World world;
    private final int now;
    private final boolean onPaper;
    private final @Nullable Forecast lit;
    private final Map<Leg, Integer> legs = new LinkedHashMap<>();

    FuturesSketch(Outlook outlook, World world, int now, int litIndex, boolean onPaper) {
        this.outlook = outlook;
        this.world = world;
        this.now = now;
        this.onPaper = onPaper;
        lit = outlook.fan().stream()
                .filter(run -> run.randomIndex() == litIndex)
                .findFirst()
                .orElse(null);
        outlook.fan().stream()
                .flatMap(run -> run.courses().stream())
                .map(Course::corners)
                .forEach(corners -> {
                    for (int i = 1; i < corners.size(); i++) {
                        Waypoint from = corners.get(i - 1);
                        legs.merge(
                                new Leg(
                                        from.x(),
                                        from.y(),
                                        corners.get(i).x(),
                                        corners.get(i).y()),
                                1,
                                Integer::sum);
                    }
                });
    }

    Outlook outlook() {
        return outlook;
    }

    String watchedName() {
        return Subject.mobj(watched()).title(world);
    }

    /** Such as "1.2 s", or "3 tics" for what is sooner than a student could count. */
    static String span(int tics) {
        return tics < World.TICS_PER_SECOND / 2
                ? English.count(tics, "tic")
                : Figures.decimal((double) tics / World.TICS_PER_SECOND, 1) + " s";
    }

    @Override
    public void drawUnder(MapPainter map) {
        double faintest =
                Math.max(0.1, 1.2 / Math.sqrt(Math.max(4, outlook.fan().size())));
        legs.forEach((leg, runs) -> map.line(
                leg.fromX,
                leg.fromY,
                leg.toX,
                leg.toY,
                map.pen(Ink.BRANCH, 1.5, Math.min(0.7, faintest * Math.sqrt(runs)) * (lit == null ? 1 : 0.5))));
        Set<List<Long>> marked = new HashSet<>();
        outlook.fan().stream()
                .flatMap(run -> run.outcomeFor(watched()).stream())
                .forEach(outcome -> {
                    Waypoint at = outcome.at();
                    double cell = FAN_MARK_RADIUS / map.viewport().scale();
                    if (marked.add(List.of(Math.round(at.x() / cell), Math.round(at.y() / cell)))) {
                        FateStyle style = FateStyle.of(outcome.fate());
                        map.symbol(style.symbol(), at.x(), at.y(), FAN_MARK_RADIUS, map.colour(style.ink(), 0.6));
                    }
                });
        shown().courses().forEach(course -> drawCourse(map, course));
        Set<List<Object>> drawn = new HashSet<>();
        coming().filter(happening ->
                        happening.mobj() != watched() && drawn.add(List.of(happening.mobj(), happening.fate())))
                .forEach(happening -> drawMark(map, happening, MARK_RADIUS * 0.8));
    }

    @Override
    public void draw(MapPainter map) {
        Set<Forecast.Fate> named = new HashSet<>();
        coming().filter(happening -> happening.mobj() == watched()).forEach(happening -> {
            Waypoint at = drawMark(map, happening, MARK_RADIUS);
            if (named.add(happening.fate()) && map.shows(at.x(), at.y())) {
                map.label(
                        happening.fate().verb() + when(at),
                        at.x(),
                        at.y(),
                        FateStyle.of(happening.fate()).ink());
            }
        });
    }

    /** A mark that would lie on its own mobj stands beside it instead. Gives where it went. */
    private Waypoint drawMark(MapPainter map, Happening happening, double radius) {
        Waypoint at = happening.at();
        Mobj mobj = world.level.mobj(happening.mobj());
        double scale = map.viewport().scale();
        if (mobj != null) {
            double clear = (map.pixelRadius(mobj) + radius) / scale;
            double x = Fixed.toDouble(mobj.x);
            double y = Fixed.toDouble(mobj.y);
            double bearing = Math.toRadians(225 + 40 * happening.fate().ordinal());
            at = distance(at, x, y) < clear / 2
                    ? new Waypoint(at.tic(), x + clear * Math.cos(bearing), y + clear * Math.sin(bearing))
                    : at;
        }
        FateStyle style = FateStyle.of(happening.fate());
        map.fillCircle(at.x(), at.y(), (radius + 1.5) / scale, map.colour(Ink.PAPER, 0.8));
        map.symbol(style.symbol(), at.x(), at.y(), radius, map.colour(style.ink()));
        return at;
    }

    @Override
    public @Nullable Inset inset() {
        return onPaper && outlook.size() > 0 ? new OutcomeGrid(outlook, watchedName(), -1).inset() : null;
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        return coming().filter(happening -> distance(happening.at(), x, y) <= reach)
                .min(Comparator.comparingDouble(happening -> distance(happening.at(), x, y)))
                .map(happening -> Subject.mobj(happening.mobj()).title(world) + " "
                        + happening.fate().verb() + " here" + when(happening.at()) + ", in tic "
                        + happening.at().tic() + ".")
                .orElse(null);
    }

    private void drawCourse(MapPainter map, Course course) {
        List<Waypoint> corners = course.corners();
        Waypoint end = corners.get(corners.size() - 1);
        if (end.tic() <= now && lit == null) {
            return;
        }
        var points = new double[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            points[2 * i] = corners.get(i).x();
            points[2 * i + 1] = corners.get(i).y();
        }
        boolean chief = course.mobj() == watched();
        Ink ink = switch (course.traveller()) {
            case PLAYER -> Ink.PLAYER;
            case MISSILE -> Ink.PROJECTILE;
            case MONSTER -> outlook.size() > 0 && chief ? Ink.TEXT : Ink.BRANCH;
        };
        map.path(
                points,
                false,
                map.pen(ink, chief ? 2.5 : 1.5, chief ? 0.9 : 0.55).dashed());
        if (course.traveller() != Forecast.Traveller.MISSILE) {
            map.circle(end.x(), end.y(), 4 / map.viewport().scale(), map.pen(ink, 1.5, chief ? 0.9 : 0.55));
        }
    }

    private Forecast shown() {
        return lit != null ? lit : outlook.actual();
    }

    private int from() {
        return lit != null ? outlook.futures().plan().tic() : now;
    }

    private Stream<Happening> coming() {
        return shown().happenings().stream().filter(happening -> happening.at().tic() > from());
    }

    private String when(Waypoint at) {
        return " in " + span(at.tic() - from());
    }

    private int watched() {
        return outlook.futures().plan().watched();
    }

    private static double distance(Waypoint at, double x, double y) {
        return Math.hypot(at.x() - x, at.y() - y);
    }
}
