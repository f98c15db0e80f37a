package org.ticscope.sim.map.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.MapLibrary;
import org.ticscope.sim.wad.Lump;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.WadStack;

/** The maps in a stack of WADs, each read when it is first asked for. */
public final class WadMaps implements MapLibrary {
    private final WadStack wads;
    private final Tables tables;
    private final boolean doom2;
    private final Map<String, Marker> markers = new TreeMap<>();
    private final Map<String, LevelMap> read = new HashMap<>();
    private @Nullable TextureHeights textures;

    private record Marker(Wad wad, int index) {}

    /** The tables say which things are known, and the edition which kind of map name counts. */
    public WadMaps(WadStack wads, Tables tables, boolean doom2) {
        this.wads = wads;
        this.tables = tables;
        this.doom2 = doom2;
        for (Wad wad : wads.wads()) {
            for (int i = 0; i < wad.lumps().size(); i++) {
                String name = wad.lumps().get(i).name();
                if (isMapName(name) && isDoom2Name(name) == doom2) {
                    markers.put(name, new Marker(wad, i));
                }
            }
        }
    }

    /** The names of one WAD's maps, of either kind, in playing order. */
    public static List<String> namesIn(Wad wad) {
        Set<String> names = new TreeSet<>();
        for (Lump lump : wad.lumps()) {
            if (isMapName(lump.name())) {
                names.add(lump.name());
            }
        }
        return List.copyOf(names);
    }

    /** The names of maps that Doom never asks for, such as MAP100. */
    public static List<String> oddNamesIn(Wad wad) {
        List<Lump> lumps = wad.lumps();
        return IntStream.range(1, lumps.size())
                .filter(i -> lumps.get(i).name().equals("THINGS")
                        || lumps.get(i).name().equals("TEXTMAP"))
                .mapToObj(i -> lumps.get(i - 1).name())
                .filter(name -> !isMapName(name) && !MapLumps.isPartName(name))
                .toList();
    }

    /** Whether an upper-case name is like MAP01 or E1M1. */
    public static boolean isMapName(String name) {
        return name.length() == 5
                ? isDoom2Name(name) && isDigit(name, 3) && isDigit(name, 4)
                : name.length() == 4
                        && name.charAt(0) == 'E'
                        && isDigit(name, 1)
                        && name.charAt(2) == 'M'
                        && isDigit(name, 3);
    }

    public static boolean isDoom2Name(String mapName) {
        return mapName.startsWith("MAP");
    }

    private static boolean isDigit(String name, int index) {
        return name.charAt(index) >= '0' && name.charAt(index) <= '9';
    }

    @Override
    public List<String> names() {
        return List.copyOf(markers.keySet());
    }

    @Override
    public synchronized LevelMap map(String name) {
        LevelMap map = read.get(name);
        if (map == null) {
            Marker marker = markers.get(name);
            if (marker == null) {
                throw new BadInputException("There is no map " + name + " in " + inventory() + ".");
            }
            if (textures == null) {
                textures = new TextureHeights(wads);
            }
            map = new MapReader(new MapLumps(marker.wad(), marker.index()), textures)
                    .read(new MapSurvey(wads, tables, doom2));
            read.put(name, map);
        }
        return map;
    }

    private String inventory() {
        List<String> names = names();
        String files = wads.wads().stream().map(Wad::name).collect(Collectors.joining(" or "));
        return files
                + (names.isEmpty()
                        ? ""
                        : " (the maps there are "
                                + (names.size() <= 4
                                        ? String.join(", ", names)
                                        : names.get(0) + " to " + names.get(names.size() - 1))
                                + ")");
    }
}
