package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.Reject;
import org.ticscope.sim.map.build.BlockmapBuilder;
import org.ticscope.sim.map.build.NodeBuilder;
import org.ticscope.sim.text.TextPlace;

/** Turns a drawing and its placements into a Doom map. */
final class MapCompiler {
    static final String MAP_NAME = "MAP01";
    /** Two sides each must fit Doom's 16-bit numbers. */
    private static final int MAX_LINES = 16_000;

    /** Two places whose sectors REJECT is to keep from seeing each other. */
    record Veto(String one, String other, TextPlace where) {}

    final SceneNames cast;
    private final Drawing drawing;
    private final Set<String> ownNames = new TreeSet<>();
    private final Rooms rooms;
    private final List<Edge> edges;
    private final List<Placements.Thing> things = new ArrayList<>();

    MapCompiler(Drawing drawing, Legend legend, Placements placements, Tags tags) {
        this.drawing = drawing;
        var paving = new GroundFiller(drawing, legend);
        rooms = new Rooms(drawing, paving, tags);
        edges = EdgeJoiner.trace(drawing, paving, rooms);
        if (edges.size() + placements.lines.size() > MAX_LINES) {
            throw drawing.where.mistake("a map may have at most " + MAX_LINES + " lines");
        }
        placements.lines.forEach(this::addLooseLine);
        Map<String, ScenePoint> places = new HashMap<>();
        for (int cell = 0; cell < drawing.cellCount(); cell++) {
            noteCell(cell, places);
        }
        things.addAll(placements.things);
        things.sort(Comparator.comparing(thing -> thing.spec().type != MobjType.PLAYER));
        if (things.isEmpty() || things.get(0).spec().type != MobjType.PLAYER) {
            throw drawing.where.mistake("the map has no player: draw an @");
        }
        if (things.size() > Placements.MAX_THINGS) {
            throw drawing.where.mistake("a map may have at most " + Placements.MAX_THINGS + " things");
        }
        things.forEach(thing -> sectorAt(thing.at(), thing.spec().where));
        cast = new SceneNames(things, places, ownNames);
    }

    LevelMap compile(Tables tables, List<Veto> vetoes) {
        Line[] lines = new Line[edges.size()];
        Arrays.setAll(lines, number -> edges.get(number).toLine(number, rooms));
        List<MapThing> mapThings = things.stream()
                .map(thing -> thing.spec().toMapThing(thing.at(), tables))
                .toList();
        return new LevelMap(
                MAP_NAME,
                mapThings,
                lines,
                rooms.sectors,
                NodeBuilder.build(lines),
                BlockmapBuilder.build(lines),
                reject(vetoes),
                List.of());
    }

    private void noteCell(int cell, Map<String, ScenePoint> places) {
        LegendSymbol symbol = drawing.symbol(cell);
        String character = String.valueOf(symbol.character);
        List<String> names = symbol.name == null ? List.of(character) : List.of(symbol.name, character);
        ScenePoint centre = drawing.centre(cell);
        names.forEach(name -> places.putIfAbsent(name, centre));
        if (symbol.thing != null) {
            things.add(new Placements.Thing(symbol.thing, centre.plus(symbol.thing.offset, 1), names));
        } else if (symbol.name != null) {
            ownNames.add(symbol.name);
        }
    }

    private void addLooseLine(Placements.LooseLine line) {
        int sector = sectorAt(line.start(), line.where());
        var edge = new Edge(line.start(), line.end(), sector, sector, line.marking());
        if (sectorAt(line.end(), line.where()) != sector || edges.stream().anyMatch(edge::crosses)) {
            throw line.where().mistake("a 'line' must stay inside one sector and cross no other line");
        }
        edges.add(edge);
    }

    private int sectorAt(ScenePoint point, TextPlace where) {
        int sector = rooms.sectorOf(drawing.sliceAt(point));
        if (sector == Line.NONE) {
            throw where.mistake("(" + point.x() + ", " + point.y() + ") is in a wall or outside the map");
        }
        return sector;
    }

    private Reject reject(List<Veto> vetoes) {
        int count = rooms.sectors.size();
        byte[] bits = new byte[(count * count + 7) / 8];
        for (Veto veto : vetoes) {
            int one = sectorAt(cast.require(veto.one, veto.where), veto.where);
            int other = sectorAt(cast.require(veto.other, veto.where), veto.where);
            for (int pair : new int[] {one * count + other, other * count + one}) {
                bits[pair >> 3] |= (byte) (1 << (pair & 7));
            }
        }
        return new Reject(bits, count, false);
    }
}
