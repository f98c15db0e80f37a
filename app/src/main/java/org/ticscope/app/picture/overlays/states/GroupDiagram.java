package org.ticscope.app.picture.overlays.states;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.states.StateGraph;
import org.ticscope.sim.debug.states.StateGraph.Lane;
import org.ticscope.sim.debug.states.StateGraph.Link;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.Transition;
import org.ticscope.sim.debug.states.TransitionWords;
import org.ticscope.sim.info.State;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.StateCause;
import org.ticscope.sim.text.English;

/**
 * The state machine with one box for each label. Every type has its labels in the same places, so they compare at a
 * glance. It has a wide arrangement, and a compact one for a room that is narrow or in large type.
 */
final class GroupDiagram {
    private static final double WIDTH = 950;
    private static final double HEIGHT = 180;
    private static final double HALF_WIDTH = 60;
    private static final double HALF_HEIGHT = 18;
    private static final double APART = 6;
    private static final double SPRITE = 34;

    /** Wider gaps go where the labels are longer. */
    private static final double[] COLUMNS = {0, 1.16, 2.2, 3.22, 4};

    private static final double COMPACT_WIDTH = 600;
    private static final double COMPACT_HEIGHT = 206;
    /** The room above and below the boxes. The compact arrangement writes there how a state is entered from any other. */
    private static final double MARGINS = 30;

    private static final double COMPACT_MARGINS = 46;

    private static final Place ANY = new Place(3, 1);

    private final Board board;
    private final MobjInGraph machine;
    private final double left;
    private final double top;
    private final double columnGap;
    private final double rowGap;
    private final Set<Place> taken = new HashSet<>();
    private final Map<Place, Integer> arrivals = new HashMap<>();
    private final boolean compact;
    private final boolean sprites;
    private int detours;

    private record Place(int column, int row) {}

    private record Route(Place from, Place to) {}

    private GroupDiagram(Board board, MobjInGraph machine, boolean compact, double width, double height) {
        this.board = board;
        this.machine = machine;
        this.compact = compact;
        sprites = !machine.sprites().isEmpty() && height >= (compact ? COMPACT_HEIGHT : HEIGHT) + 2 * SPRITE;
        double headroom = sprites ? SPRITE - 10 : 0;
        int gaps = compact ? 2 : 4;
        columnGap = Math.min(260, (width - 2 * HALF_WIDTH - 36) / gaps);
        rowGap = Math.min(120, (height - headroom - 2 * HALF_HEIGHT - (compact ? COMPACT_MARGINS : MARGINS)) / 2);
        left = (width - (compact ? 0 : 12) - gaps * columnGap) / 2;
        top = (height + headroom) / 2 - rowGap;
    }

    /** In whichever arrangement can be drawn larger. */
    static DiagramPicture picture(String description, MobjInGraph machine) {
        return arranged(description, machine, false)
                .reflowing((width, height) -> arranged(
                        description,
                        machine,
                        Math.min(width / COMPACT_WIDTH, height / COMPACT_HEIGHT)
                                > Math.min(width / WIDTH, height / HEIGHT)));
    }

    private static DiagramPicture arranged(String description, MobjInGraph machine, boolean compact) {
        double wide = compact ? COMPACT_WIDTH : WIDTH;
        double tall = compact ? COMPACT_HEIGHT : HEIGHT;
        Place current = compact ? compactPlaceOf(machine.group()) : widePlaceOf(machine.group());
        double across = compact ? current.column() / 2.0 : COLUMNS[current.column()] / 4;
        return new DiagramPicture(
                        description,
                        wide,
                        tall,
                        (board, width, height) -> new GroupDiagram(board, machine, compact, width, height).draw())
                .keepingInView(
                        across * (wide - 2 * HALF_WIDTH - 36), current.row() * tall / 3, 2 * HALF_WIDTH + 24, tall / 3);
    }

    private void draw() {
        machine.graph().lanes().forEach(lane -> taken.add(placeOf(lane.group())));
        Map<Route, List<Link>> routes = new LinkedHashMap<>();
        for (Link link : machine.graph().links()) {
            if (compact && link.from() == null) {
                drawFromAnywhere(link);
                continue;
            }
            routes.computeIfAbsent(new Route(placeOf(link.from()), placeOf(link.to())), any -> new ArrayList<>())
                    .add(link);
        }
        if (routes.keySet().stream().anyMatch(route -> route.from().equals(ANY))) {
            taken.add(ANY);
            board.roundRect(
                    x(ANY) - HALF_WIDTH,
                    y(ANY) - HALF_HEIGHT,
                    2 * HALF_WIDTH,
                    2 * HALF_HEIGHT,
                    HALF_HEIGHT,
                    board.dashed(Ink.MUTED, 1));
            board.text("from any state", x(ANY), y(ANY), board.centred(Ink.MUTED, 11.5));
        }
        routes.forEach((route, links) -> {
            if (!route.from().equals(route.to())) {
                drawRoute(route, links, routes.containsKey(new Route(route.to(), route.from())));
            }
        });
        machine.graph().lanes().forEach(this::drawBox);
    }

    private void drawFromAnywhere(Link link) {
        Place place = placeOf(link.to());
        int south = place.row() == 2 ? 1 : -1;
        double x = x(place) - HALF_WIDTH + 8;
        double edge = y(place) + south * HALF_HEIGHT;
        Ink ink = link.lit() ? Ink.ACCENT : link.count() > 0 ? Ink.TEXT : Ink.MUTED;
        String words = MobjInGraph.counted(
                "any state: " + TransitionWords.of(link.cause()).label(), link.count());
        TextStyle style = board.style(ink, 11);
        // Two causes can lead to one box, when labels share their states.
        double y = edge + south * 12 * arrivals.merge(place, 1, Integer::sum);
        board.arrow(x, y + south * 5, x, edge, board.pen(ink, link.lit() ? 2.6 : 1));
        double start = sprites && south < 0 ? x - 7 - style.widthOf(words) : x + 7;
        board.text(words, start, y, style);
        board.spot(start, y - 7, style.widthOf(words), 14, MobjInGraph.explain(link), null);
    }

    private Place placeOf(@Nullable StateGroup group) {
        return compact && group != null ? compactPlaceOf(group) : widePlaceOf(group);
    }

    private static Place compactPlaceOf(StateGroup group) {
        return switch (group) {
            case OTHER -> new Place(0, 0);
            case PAIN -> new Place(1, 0);
            case MELEE -> new Place(2, 0);
            case SPAWN -> new Place(0, 1);
            case SEE -> new Place(1, 1);
            case MISSILE -> new Place(2, 1);
            case DEATH -> new Place(0, 2);
            case RAISE -> new Place(1, 2);
            case EXTREME_DEATH -> new Place(2, 2);
        };
    }

    private static Place widePlaceOf(@Nullable StateGroup group) {
        return group == null
                ? ANY
                : switch (group) {
                    case SPAWN -> new Place(0, 1);
                    case OTHER -> new Place(0, 0);
                    case SEE -> new Place(1, 1);
                    case MELEE -> new Place(2, 0);
                    case PAIN -> new Place(2, 1);
                    case MISSILE -> new Place(2, 2);
                    case DEATH -> new Place(4, 0);
                    case RAISE -> new Place(4, 1);
                    case EXTREME_DEATH -> new Place(4, 2);
                };
    }

    private double x(Place place) {
        return left + (compact ? place.column() : COLUMNS[place.column()]) * columnGap;
    }

    private double y(Place place) {
        return top + place.row() * rowGap;
    }

    private void drawBox(Lane lane) {
        Place place = placeOf(lane.group());
        Ink ink = Ink.of(lane.group());
        boolean current = lane.group() == machine.group();
        double x = x(place) - HALF_WIDTH;
        double y = y(place) - HALF_HEIGHT;
        board.fillRoundRect(x, y, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, 6, board.tint(ink, current ? 0.3 : 0.08));
        board.roundRect(
                x, y, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, 6, current ? board.pen(ink, 2.5) : board.pen(ink, 1, 0.6));
        board.symbol(ink, x + 12, y + 11, 5);
        board.text(
                lane.title(), x + 21, y + 11, board.bold(Ink.TEXT, lane.title().length() > 13 ? 11 : 12));
        drawLoop(lane, x + 16, y);
        Mobj mobj = machine.mobj();
        if (sprites) {
            machine.drawSprite(
                    board, current ? mobj.state : lane.states().get(0), x + 2 * HALF_WIDTH + 2, y + 2, SPRITE);
        }
        List<String> edits = lane.states().stream()
                .flatMap(state -> machine.edits().describe(state).stream()
                        .map(change -> "\nEdited: " + state.name() + " " + change))
                .toList();
        if (!edits.isEmpty()) {
            board.symbol(Ink.EDIT, x + 2 * HALF_WIDTH - 8, y + 8, 4);
        }
        if (current) {
            board.text(
                    MobjInGraph.shortName(mobj.state) + " · " + MobjInGraph.countdown(mobj),
                    x + 8,
                    y + 24,
                    board.style(Ink.TEXT, 11));
            board.fillRect(x + 6, y + 31, (2 * HALF_WIDTH - 12) * MobjInGraph.remaining(mobj), 2.5, board.colour(ink));
        } else {
            board.text(
                    lane.group().doing() + " · " + English.count(lane.states().size(), "state"),
                    x + 8,
                    y + 26,
                    board.style(Ink.MUTED, 11));
        }
        board.spot(
                x,
                y,
                2 * HALF_WIDTH,
                2 * HALF_HEIGHT,
                lane.title() + ": " + lane.states().stream().map(State::name).collect(Collectors.joining(", "))
                        + String.join("", edits),
                null);
    }

    /** A lane that runs in a circle has a loop, which counts its rounds and is lit by any step inside it. */
    private void drawLoop(Lane lane, double x, double y) {
        StateGraph graph = machine.graph();
        State end = lane.states().get(lane.states().size() - 1);
        if (end.tics() >= 0 && lane.states().contains(graph.state(end.next()))) {
            Transition last = graph.tally().last();
            boolean lit = last != null
                    && graph.groupOf(last.from()) == lane.group()
                    && graph.groupOf(last.to()) == lane.group();
            Ink ink = lit ? Ink.ACCENT : Ink.MUTED;
            board.arrowPath(
                    board.pen(ink, lit ? 1.8 : 1),
                    x + 7,
                    y,
                    x + 7,
                    y - 10,
                    x + 4,
                    y - 14,
                    x - 4,
                    y - 14,
                    x - 7,
                    y - 10,
                    x - 7,
                    y);
            int rounds = graph.counts().getOrDefault(new Transition(end.number(), end.next(), StateCause.NEXT), 0);
            board.text(MobjInGraph.counted("", rounds), x + 9, y - 9, board.style(ink, 11));
        }
    }

    /** Arrows run straight, or with one bend, and go round below when a box is in the way. */
    private void drawRoute(Route route, List<Link> links, boolean twoWay) {
        Place from = route.from();
        Place to = route.to();
        boolean lit = links.stream().anyMatch(Link::lit);
        int count = links.stream().mapToInt(Link::count).sum();
        Pen pen = lit
                ? board.pen(Ink.ACCENT, 2.6)
                : count > 0
                        ? board.pen(Ink.TEXT, Math.min(2.4, 1.1 + 0.25 * Math.log(count)))
                        : board.pen(Ink.MUTED, 1, 0.7);
        pen = links.get(0).cause() == StateCause.NEXT ? pen : new Pen(pen.colour(), pen.width(), 5, 3);
        int east = Integer.signum(to.column() - from.column());
        int south = Integer.signum(to.row() - from.row());
        boolean above = !twoWay || east > 0;
        double shift = twoWay ? -east * APART : 0;
        if (isBlocked(from, to) || (east != 0 && Math.abs(to.row() - from.row()) == 2)) {
            double below = top + 2 * rowGap + HALF_HEIGHT + 8 + 4 * detours;
            double aside = x(from) + HALF_WIDTH + 10 + 4 * detours++;
            double under = x(to) - HALF_WIDTH / 2;
            board.arrowPath(
                    pen,
                    x(from) + HALF_WIDTH,
                    y(from) + APART,
                    aside,
                    y(from) + APART,
                    aside,
                    below,
                    under,
                    below,
                    under,
                    y(to) + HALF_HEIGHT);
            label(links, aside - columnGap * 1.3, below, true);
        } else if (east == 0) {
            double x = x(from) + (twoWay ? south * APART : 0);
            board.arrowPath(pen, x, y(from) + south * HALF_HEIGHT, x, y(to) - south * HALF_HEIGHT);
            label(links, x + (twoWay && south < 0 ? -36 : 36), (y(from) + y(to)) / 2 + 8, true);
        } else if (south == 0) {
            board.arrowPath(
                    pen, x(from) + east * HALF_WIDTH, y(from) + shift, x(to) - east * HALF_WIDTH, y(to) + shift);
            label(links, (x(from) + x(to)) / 2, y(from) + shift, above);
        } else {
            drawBend(route, links, pen, shift, above);
        }
    }

    /** It leaves the middle row upright, and meets the outer row's box from the side. */
    private void drawBend(Route route, List<Link> links, Pen pen, double shift, boolean above) {
        boolean outward = route.from().row() == 1;
        Place inner = outward ? route.from() : route.to();
        Place outer = outward ? route.to() : route.from();
        int east = Integer.signum(outer.column() - inner.column());
        int south = outer.row() - 1;
        boolean far = Math.abs(outer.column() - inner.column()) > 1;
        double x = x(inner) + east * (HALF_WIDTH / 3 - south * shift);
        double y = y(outer) + (far ? south * (HALF_HEIGHT - 3) : shift);
        double innerY = y(inner) + south * HALF_HEIGHT;
        double outerX = x(outer) - east * HALF_WIDTH;
        if (outward) {
            board.arrowPath(pen, x, innerY, x, y, outerX, y);
        } else {
            board.arrowPath(pen, outerX, y, x, y, x, innerY);
        }
        label(links, far ? x + east * columnGap / 3 : (x + outerX) / 2, y, above);
    }

    private boolean isBlocked(Place from, Place to) {
        return taken.stream()
                .anyMatch(place -> (place.row() == from.row()
                                && place.row() == to.row()
                                && isBetween(place.column(), from.column(), to.column()))
                        || (place.column() == from.column()
                                && place.column() == to.column()
                                && isBetween(place.row(), from.row(), to.row())));
    }

    private static boolean isBetween(int value, int one, int other) {
        return Math.min(one, other) < value && value < Math.max(one, other);
    }

    private void label(List<Link> links, double x, double y, boolean above) {
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            String words = MobjInGraph.counted(TransitionWords.of(link.cause()).label(), link.count());
            TextStyle style = (link.lit()
                            ? board.bold(Ink.ACCENT, 11)
                            : board.style(link.count() > 0 ? Ink.TEXT : Ink.MUTED, 11))
                    .centred();
            double at = y + (above ? -1 : 1) * (8 + 12 * i);
            board.text(words, x, at, style);
            board.spot(x - style.widthOf(words) / 2, at - 7, style.widthOf(words), 14, MobjInGraph.explain(link), null);
        }
    }
}
