package org.ticscope.app.features.lists;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;

/** A path search as it stood after closing some number of nodes. */
final class SearchSketch implements Sketch {
    private static final double NODE_SPACING = 32;
    private static final double PIXELS_FOR_A_DIGIT = 7.5;
    private static final double PIXELS_FOR_PARTS = 44;

    private final SearchLog log;
    private final Map<Spot, SearchLog.Entry> open = new LinkedHashMap<>();
    private final Map<Spot, SearchLog.Entry> closed = new LinkedHashMap<>();
    private final Map<Spot, Spot> cameFrom = new HashMap<>();
    private final SearchLog.@Nullable Entry current;

    SearchSketch(SearchLog log, int nodes) {
        this.log = log;
        SearchLog.Entry last = null;
        for (SearchLog.Entry entry : log.entries) {
            if (entry.from() != null) {
                open.put(entry.at(), entry);
                cameFrom.put(entry.at(), entry.from());
            } else if (closed.size() < nodes) {
                open.remove(entry.at());
                closed.put(entry.at(), entry);
                last = entry;
            } else {
                break;
            }
        }
        current = last;
    }

    int closedCount() {
        return closed.size();
    }

    int total() {
        return log.closedCount;
    }

    private boolean isFinished() {
        return closed.size() == log.closedCount;
    }

    /** Where the search stands, in a sentence or two. */
    String summary() {
        String sets = closed.size() + " closed, " + open.size() + " open. ";
        if (current == null) {
            return sets;
        }
        if (isFinished() && log.found) {
            return sets + "It has reached the goal, at a cost of " + Fixed.whole(current.cost()) + ".";
        }
        return sets
                + (isFinished() && open.isEmpty()
                        ? "No way leads to the goal."
                        : "It took the open node with the least " + sum(current) + ".");
    }

    private static String sum(SearchLog.Entry node) {
        return "g + h: " + Fixed.whole(node.cost()) + " + " + Fixed.whole(node.estimate()) + " = " + total(node);
    }

    private static int total(SearchLog.Entry node) {
        return Fixed.whole(node.cost()) + Fixed.whole(node.estimate());
    }

    @Override
    public void drawUnder(MapPainter map) {
        double spacing = NODE_SPACING * map.viewport().scale();
        closed.values().forEach(node -> drawNode(map, node, Symbol.DOT, Ink.MUTED, spacing));
        open.values().forEach(node -> drawNode(map, node, Symbol.RING, Ink.PATH, spacing));
        if (current != null) {
            Spots.path(
                    map,
                    Stream.iterate(current.at(), Objects::nonNull, cameFrom::get)
                            .toList(),
                    map.pen(Ink.WARNING, 2));
            map.symbol(Symbol.DIAMOND, Spots.x(current.at()), Spots.y(current.at()), 6, map.colour(Ink.WARNING));
        }
        if (isFinished() && log.found) {
            Spots.path(map, Spots.from(log.start, log.route), map.pen(Ink.PASS, 3));
        }
    }

    private static void drawNode(MapPainter map, SearchLog.Entry node, Symbol symbol, Ink ink, double spacing) {
        if (!map.shows(Spots.x(node.at()), Spots.y(node.at()))) {
            return;
        }
        double x = map.viewport().pixelX(Spots.x(node.at()));
        double y = map.viewport().pixelY(Spots.y(node.at()));
        if (spacing < 6) {
            map.pixels().fillRect(x - 1, y - 1, 2, 2, map.colour(ink));
            return;
        }
        symbol.draw(map.pixels(), x, y, Math.min(spacing / 4, symbol == Symbol.RING ? 4.5 : 2.8), map.colour(ink));
        TextStyle style = map.centred(ink, 11 * map.textScale());
        String total = Integer.toString(total(node));
        if (spacing >= PIXELS_FOR_PARTS * map.textScale()) {
            map.pixels().text("g " + Fixed.whole(node.cost()), x, y - 11, style);
            map.pixels().text("h " + Fixed.whole(node.estimate()), x, y + 11, style);
        } else if (spacing >= Math.max(3, total.length()) * PIXELS_FOR_A_DIGIT * map.textScale()) {
            map.pixels().text(total, x, y + 10, style);
        }
    }

    @Override
    public void draw(MapPainter map) {
        map.circle(Spots.x(log.goal), Spots.y(log.goal), NODE_SPACING, map.dashed(Ink.PASS, 1.5));
        if (current != null && !(isFinished() && log.found)) {
            map.label(sum(current), Spots.x(current.at()), Spots.y(current.at()), Ink.WARNING);
        }
    }

    @Override
    public @Nullable String explain(double x, double y, double reach, @Nullable Subject subject) {
        return Stream.concat(open.values().stream(), closed.values().stream())
                .filter(node -> Spots.isNear(node.at(), x, y, Math.min(reach, NODE_SPACING / 2)))
                .findFirst()
                .map(node -> (node.from() == null ? "Closed" : "Open")
                        + " node. Cost so far plus the straight line left, " + sum(node) + ".")
                .orElse(null);
    }
}
