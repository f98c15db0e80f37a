package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Brush;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.DrawnAnswer;
import org.ticscope.lessons.run.PaintedRooms;
import org.ticscope.lessons.run.SketchedPath;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Position;

/** A path or a painting while the student is making it. */
final class MapDrawing implements Brush {
    /** A freehand line keeps a point this often, in map units. */
    private static final double SPACING = 12;

    private final Workbench bench;
    private final DrawnAnswer truth;
    private final Consumer<String> submit;

    /** Each is a press and its drag. */
    private final List<List<Position>> strokes = new ArrayList<>();

    MapDrawing(Workbench bench, DrawnAnswer truth, Consumer<String> submit) {
        this.bench = bench;
        this.truth = truth;
        this.submit = submit;
    }

    void offer() {
        bench.pickProperty()
                .set(Pick.drawing(truth instanceof SketchedPath ? "Draw the path" : "Paint the rooms", this));
        show();
    }

    /** The view with a response drawn on it. */
    static View showing(View view, DrawnAnswer truth, String response) {
        return view.withSetting(
                truth.guessSetting(),
                truth instanceof SketchedPath path
                        ? (SketchedPath.written(List.of(path.start())) + " " + response).strip()
                        : PaintedRooms.written(PaintedRooms.read(response).stream()
                                .filter(((PaintedRooms) truth).marked()::contains)
                                .collect(Collectors.toSet())));
    }

    @Override
    public @Nullable MapPoint start() {
        return truth instanceof SketchedPath path
                ? new MapPoint(path.start().x(), path.start().y(), null)
                : null;
    }

    @Override
    public void press(MapPoint point) {
        strokes.add(new ArrayList<>());
        drag(point);
    }

    @Override
    public void drag(MapPoint point) {
        if (strokes.isEmpty() || Math.max(Math.abs(point.x()), Math.abs(point.y())) > Short.MAX_VALUE) {
            return;
        }
        var place = new Position(point.x(), point.y());
        List<Position> stroke = strokes.get(strokes.size() - 1);
        if (stroke.isEmpty() || stroke.get(stroke.size() - 1).distanceTo(place) >= SPACING) {
            stroke.add(place);
            show();
        }
    }

    @Override
    public void undo() {
        if (!strokes.isEmpty()) {
            strokes.remove(strokes.size() - 1);
            show();
        }
    }

    void clear() {
        strokes.clear();
        offer();
    }

    @Override
    public void finish() {
        submit.accept(response());
    }

    private void show() {
        bench.changeView(view -> showing(view, truth, response()));
    }

    private String response() {
        return truth instanceof PaintedRooms rooms
                ? PaintedRooms.written(painted(rooms))
                : SketchedPath.written(thinned());
    }

    /** A very long line keeps every second or third point, counted from its end. */
    private List<Position> thinned() {
        List<Position> points = strokes.stream().flatMap(List::stream).toList();
        int stride = points.size() / (SketchedPath.MAX_POINTS - 2) + 1;
        return IntStream.range(0, points.size())
                .filter(i -> (points.size() - 1 - i) % stride == 0)
                .mapToObj(points::get)
                .toList();
    }

    /** A stroke that begins in a painted room wipes paint off. */
    private Set<Integer> painted(PaintedRooms rooms) {
        Set<Integer> painted = new HashSet<>();
        for (List<Position> stroke : strokes) {
            List<Integer> touched = stroke.stream()
                    .filter(place -> place.isOnTheMap(bench.world()))
                    .map(place -> place.sectorIn(bench.world()).number())
                    .filter(rooms.marked()::contains)
                    .toList();
            if (!touched.isEmpty() && painted.contains(touched.get(0))) {
                touched.forEach(painted::remove);
            } else {
                painted.addAll(touched);
            }
        }
        return painted;
    }
}
