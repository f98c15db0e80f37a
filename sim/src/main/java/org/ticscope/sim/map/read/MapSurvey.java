package org.ticscope.sim.map.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.wad.WadStack;

/** Looks over a map for what Doom 1.9 does not know: other games' and ports' things, specials and textures. */
final class MapSurvey {
    private static final int LAST_LINE_SPECIAL = 141;
    private static final int LAST_SECTOR_SPECIAL = 17;
    private static final int EDITOR_CAMERA = 32000;
    private static final int ON_ANY_SKILL = MapThing.ON_EASY | MapThing.ON_MEDIUM | MapThing.ON_HARD;
    private static final int MOST_LISTED = 12;
    private static final Set<Integer> DOOM_2_MONSTERS = Set.of(64, 65, 66, 67, 68, 69, 71, 84, 88, 89);

    private final WadStack wads;
    private final boolean doom2;
    private final Set<Integer> knownThings = new HashSet<>(List.of(1, 2, 3, 4, MapThing.DEATHMATCH_START));

    MapSurvey(WadStack wads, Tables tables, boolean doom2) {
        this.wads = wads;
        this.doom2 = doom2;
        for (MobjType type : MobjType.ALL) {
            knownThings.add(tables.info(type).editorNumber());
        }
    }

    /** Heretic's maps have Doom's format and names. Its own flats, or its ambient sounds, give them away. */
    void refuseHeretic(MapLumps lumps, List<MapThing> things, List<SectorPlan> sectors) {
        if (doom2) {
            return;
        }
        long floors = sectors.stream()
                .filter(sector -> isHereticFlat(sector.floorFlat()))
                .count();
        boolean ambient = things.stream()
                .anyMatch(thing -> thing.type() >= 1200 && thing.type() <= 1209 && !knownThings.contains(thing.type()));
        boolean supplied = sectors.stream()
                .map(SectorPlan::floorFlat)
                .filter(MapSurvey::isHereticFlat)
                .distinct()
                .allMatch(flat -> wads.find(flat).isPresent());
        if (ambient || (2 * floors > sectors.size() && !supplied)) {
            throw lumps.refusal("this is a Heretic map, to judge by its floors and things. Ticscope plays Doom only.");
        }
    }

    private static boolean isHereticFlat(String flat) {
        return flat.length() >= 7
                && !flat.contains("_")
                && flat.matches("FLOOR\\d\\d|FLAT5\\d\\d|FLT(WAWA|FLWW|LAVA|SLUD|TELE)\\d|FLATHUH\\d");
    }

    void listWhatIsIgnored(
            MapLumps lumps, List<MapThing> things, Line[] lines, List<SectorPlan> sectors, TextureHeights textures) {
        surveyThings(lumps, things);
        Map<Integer, List<Integer>> lineSpecials = new TreeMap<>();
        for (Line line : lines) {
            int special = line.initialSpecial & 0xffff;
            if (special > LAST_LINE_SPECIAL || special == 78 || special == 85) {
                add(lineSpecials, special, line.number);
            }
        }
        list(lumps, "line specials from Boom or a later port are ignored", "linedef", lineSpecials);
        Map<Integer, List<Integer>> sectorSpecials = new TreeMap<>();
        for (int i = 0; i < sectors.size(); i++) {
            int special = sectors.get(i).special() & 0xffff;
            if (special > LAST_SECTOR_SPECIAL || special == 6 || special == 15) {
                add(sectorSpecials, special, i);
            }
        }
        list(lumps, "sector specials that are unknown, or from Boom, are ignored", "sector", sectorSpecials);
        surveyTextures(lumps, lines, textures);
        surveyPictures(lumps, lines, sectors, textures);
    }

    /** R_FlatNumForName and R_TextureNumForName. With no IWAD's pictures to go by, only Heretic's floors stand out. */
    private void surveyPictures(MapLumps lumps, Line[] lines, List<SectorPlan> sectors, TextureHeights textures) {
        boolean complete = !textures.isEmpty() && wads.wads().get(0).isIwad();
        Set<String> flats = new TreeSet<>();
        for (SectorPlan sector : sectors) {
            flats.add(sector.floorFlat());
            flats.add(sector.ceilingFlat());
        }
        flats.removeIf(
                flat -> !(complete || isHereticFlat(flat)) || wads.find(flat).isPresent());
        if (!flats.isEmpty()) {
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "Doom would refuse it, since these floors or ceilings are in no loaded WAD: " + some(flats)
                            + (flats.stream().anyMatch(MapSurvey::isHereticFlat) ? ". It may be for Heretic." : "."));
        }
        Set<String> walls = new TreeSet<>();
        for (int i = 0; complete && i < lines.length; i++) {
            addUnknown(walls, lines[i].front, textures);
            addUnknown(walls, lines[i].back, textures);
        }
        if (!walls.isEmpty()) {
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "Doom would refuse it, since these textures are in no loaded WAD: " + some(walls) + ".");
        }
    }

    private static void addUnknown(Set<String> unknown, @Nullable Side side, TextureHeights textures) {
        for (String texture : side == null ? List.<String>of() : List.of(side.upper(), side.middle(), side.lower())) {
            if (!textures.knows(texture)) {
                unknown.add(texture);
            }
        }
    }

    private void surveyThings(MapLumps lumps, List<MapThing> things) {
        Map<Integer, List<Integer>> unknown = new TreeMap<>();
        for (int i = 0; i < things.size(); i++) {
            MapThing thing = things.get(i);
            if (!doom2 && DOOM_2_MONSTERS.contains(thing.type())) {
                lumps.note(
                        Notice.Kind.WARNING,
                        "thing " + i + " is a Doom II monster. As in Doom, it and all later things are left out.");
                break;
            }
            // Doom drops a thing that is on no skill before it looks at its type.
            if (thing.type() <= 0 || !thing.has(ON_ANY_SKILL) || knownThings.contains(thing.type())) {
                continue;
            }
            if (thing.type() == EDITOR_CAMERA) {
                lumps.note(
                        Notice.Kind.WARNING,
                        "thing " + i + " (type " + EDITOR_CAMERA + ") is a map editor's camera, and is ignored.");
            } else {
                add(unknown, thing.type(), i);
            }
        }
        list(lumps, "things of unknown types are ignored", "thing", unknown);
    }

    /** A texture matters to play only where a floor is raised by the shortest lower one. */
    private static void surveyTextures(MapLumps lumps, Line[] lines, TextureHeights textures) {
        Set<Integer> raisers = new HashSet<>();
        for (Line line : lines) {
            if (line.initialSpecial == 30 || line.initialSpecial == 96) {
                raisers.add(line.number);
            }
        }
        Set<String> missing = new TreeSet<>();
        for (int i = 0; !raisers.isEmpty() && i < lines.length; i++) {
            Side back = lines[i].back;
            if (back != null) {
                missing.addAll(List.of(lines[i].front.lower(), back.lower()));
            }
        }
        missing.removeIf(textures::knows);
        if (!missing.isEmpty()) {
            lumps.note(
                    Notice.Kind.NOT_EXACT,
                    "linedef " + Collections.min(raisers) + " raises a floor by a texture's height, and "
                            + (textures.isEmpty()
                                    ? "without an IWAD heights are guessed."
                                    : "these textures are missing, so " + TextureHeights.USUAL + " is used: "
                                            + some(missing) + "."));
        }
    }

    private static void add(Map<Integer, List<Integer>> users, int kind, int user) {
        users.computeIfAbsent(kind, key -> new ArrayList<>()).add(user);
    }

    private static void list(MapLumps lumps, String heading, String noun, Map<Integer, List<Integer>> users) {
        if (!users.isEmpty()) {
            List<String> kinds = new ArrayList<>();
            users.forEach((kind, numbers) -> kinds.add(kind + " (" + noun + " " + numbers.get(0)
                    + (numbers.size() > 1 ? " and " + (numbers.size() - 1) + " more" : "") + ")"));
            lumps.note(Notice.Kind.NOT_EXACT, heading + ": " + some(kinds) + ".");
        }
    }

    static String some(Collection<?> items) {
        return items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " others" : "");
    }
}
