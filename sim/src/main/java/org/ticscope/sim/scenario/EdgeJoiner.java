package org.ticscope.sim.scenario;

import static org.ticscope.sim.scenario.Drawing.SLICES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.sim.map.Line;

/** Finds the edges between slices that need a line, and joins those that run straight on. */
final class EdgeJoiner {
    private static final int LIFT_BY_USE = 62;
    private static final int LIFT_BY_WALKING = 88;
    private static final int CRUSHER_BY_WALKING = 73;
    private static final int HIGHEST_STEP = 24;

    private final Drawing drawing;
    private final GroundFiller paving;
    private final Rooms rooms;
    private final List<Edge> pieces = new ArrayList<>();

    private EdgeJoiner(Drawing drawing, GroundFiller paving, Rooms rooms) {
        this.drawing = drawing;
        this.paving = paving;
        this.rooms = rooms;
    }

    static List<Edge> trace(Drawing drawing, GroundFiller paving, Rooms rooms) {
        var outline = new EdgeJoiner(drawing, paving, rooms);
        for (int slice = 0; slice < drawing.cellCount() * SLICES; slice++) {
            if (rooms.sectorOf(slice) != Line.NONE) {
                outline.goRound(slice);
            }
        }
        return outline.joined();
    }

    /** Clockwise, so that the slice is on the right of each edge. */
    private void goRound(int slice) {
        int cell = slice / SLICES;
        int after = Drawing.turned(slice, 1);
        ScenePoint centre = drawing.centre(cell);
        ScenePoint first = drawing.rim(cell, slice);
        ScenePoint second = drawing.rim(cell, after);
        consider(centre, second, slice, after, paving.hasLineBefore(after));
        consider(second, first, slice, drawing.facing(slice), false);
        consider(first, centre, slice, Drawing.turned(slice, -1), paving.hasLineBefore(slice));
    }

    /** Each edge is met from both sides, and is kept from the side that is to be its front. */
    private void consider(ScenePoint start, ScenePoint end, int slice, int across, boolean drawn) {
        int front = rooms.sectorOf(slice);
        int back = rooms.sectorOf(across);
        if (back == Line.NONE) {
            LegendSymbol wall = drawing.symbol(across == Drawing.OUTSIDE ? across : across / SLICES);
            pieces.add(new Edge(start, end, front, back, wall.marking));
        } else if (drawn) {
            if (paving.isInFront(slice)) {
                pieces.add(new Edge(start, end, front, back, drawing.symbol(slice / SLICES).marking));
            }
        } else if (front != back && isFront(front, back)) {
            Marking border = border(back, front);
            pieces.add(new Edge(
                    start,
                    end,
                    front,
                    back,
                    border.withFlag(rooms.ground(front).border.flags())));
        }
    }

    /** A door, lift or teleport is worked from outside, so it is the back of its lines. */
    private boolean isFront(int sector, int other) {
        int claim = Integer.compare(claim(sector, other), claim(other, sector));
        return claim == 0 ? sector < other : claim < 0;
    }

    private int claim(int sector, int outside) {
        return border(sector, outside).special() == 0 ? 0 : rooms.ground(sector).kind == Ground.Kind.DOOR ? 2 : 1;
    }

    private Marking border(int sector, int outside) {
        Ground ground = rooms.ground(sector);
        if (!ground.worksItself()) {
            return ground.border;
        }
        boolean tooHigh = ground.floorHeight() - rooms.ground(outside).floorHeight() > HIGHEST_STEP;
        int special = ground.kind == Ground.Kind.CRUSHER ? CRUSHER_BY_WALKING : tooHigh ? LIFT_BY_USE : LIFT_BY_WALKING;
        return ground.border.withSpecial(special, rooms.sectors.get(sector).tag());
    }

    private List<Edge> joined() {
        Map<ScenePoint, List<Edge>> starting = pieces.stream().collect(Collectors.groupingBy(Edge::start));
        Map<Edge, Edge> following = new HashMap<>();
        for (Edge piece : pieces) {
            starting.getOrDefault(piece.end(), List.of()).stream()
                    .filter(piece::runsInto)
                    .findFirst()
                    .ifPresent(next -> following.put(piece, next));
        }
        Set<Edge> followers = new HashSet<>(following.values());
        List<Edge> edges = new ArrayList<>();
        for (Edge first : pieces) {
            if (!followers.contains(first)) {
                Edge last = first;
                for (Edge next = following.get(first); next != null; next = following.get(next)) {
                    last = next;
                }
                edges.add(new Edge(first.start(), last.end(), first.front(), first.back(), first.marking()));
            }
        }
        return edges;
    }
}
