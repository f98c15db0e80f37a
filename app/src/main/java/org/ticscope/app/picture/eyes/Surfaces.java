package org.ticscope.app.picture.eyes;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.SpecialKind;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.Side;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.wad.Textures;

/** What each wall, floor and sky wears: the game's own picture, or a plain one where that is missing or damaged. */
final class Surfaces {
    private static final String NONE = "-";
    private static final Set<Integer> HURTING = Set.of(4, 5, 7, 11, 16);

    private final TextureShelf walls;
    private final TextureShelf flats;
    private final boolean plain;
    private final boolean scenario;
    private final boolean doom2;
    private @Nullable LevelMap map;
    private Ink[] machines = new Ink[0];

    Surfaces(Game game) {
        var textures = new Textures(game.wads());
        walls = new TextureShelf(textures.wallNames(), textures::wall);
        flats = new TextureShelf(textures.flatNames(), textures::flat);
        plain = textures.wallNames().isEmpty();
        scenario = game.scenario() != null;
        doom2 = game.content().isDoom2();
    }

    /** Whether the game has no textures at all. */
    boolean isPlain() {
        return plain;
    }

    /** Must be called before a level's surfaces are asked for. */
    void enter(Level level) {
        if (map != level.map) {
            map = level.map;
            Map<Integer, Ink> found = SpecialKind.machinesOf(level.map);
            machines = new Ink[level.sectors.length];
            Arrays.setAll(machines, sector -> found.getOrDefault(sector, Ink.WALL));
        }
    }

    Texture wall(Level level, Line line, Side side) {
        Texture own = named(level, line, side.middle());
        return own != null ? own : marked(line, PlainTextures.WALL);
    }

    /** The wall that hangs over an opening into another sector. */
    Texture upper(Level level, Line line, Side side, Sector beyond) {
        Texture own = named(level, line, side.upper());
        return own != null
                ? own
                : switch (machines[beyond.number]) {
                    case DOOR -> PlainTextures.DOOR;
                    case CRUSHER -> PlainTextures.CRUSHER;
                    default -> PlainTextures.WALL;
                };
    }

    Texture lower(Level level, Line line, Side side, Sector beyond) {
        Texture own = named(level, line, side.lower());
        return own != null ? own : machines[beyond.number] == Ink.LIFT ? PlainTextures.LIFT : PlainTextures.STEP;
    }

    /** What hangs in an opening, if anything. A scenario's impassable lines have no texture, and are shown as bars. */
    @Nullable
    Texture screen(Level level, Line line, Side side) {
        boolean bare = side.middle().equals(NONE);
        Texture own = bare ? null : named(level, line, side.middle());
        return own == null && line.has(Line.BLOCKING) && (scenario || !bare) ? PlainTextures.BARS : own;
    }

    Texture floor(Level level, Sector sector) {
        Texture own = flats.get(sector.floorFlat, level.time);
        return own != null
                ? own
                : HURTING.contains(sector.special) ? PlainTextures.HAZARD : plane(sector, PlainTextures.FLOOR);
    }

    Texture ceiling(Level level, Sector sector) {
        Texture own = flats.get(level.map.sectors.get(sector.number).ceilingFlat(), level.time);
        return own != null
                ? own
                : machines[sector.number] == Ink.LIFT ? PlainTextures.CEILING : plane(sector, PlainTextures.CEILING);
    }

    Texture sky(Level level) {
        int number = !doom2 ? level.episode : level.mapNumber < 12 ? 1 : level.mapNumber < 21 ? 2 : 3;
        return Objects.requireNonNullElse(walls.get("SKY" + number, 0), PlainTextures.SKY);
    }

    /** Play does not keep switches' textures, but one that has been used up is known to be thrown. */
    private @Nullable Texture named(Level level, Line line, String name) {
        if (line.initialSpecial != 0 && level.specialOf(line) == 0 && name.startsWith("SW1")) {
            Texture thrown = walls.get("SW2" + name.substring(3), level.time);
            if (thrown != null) {
                return thrown;
            }
        }
        return walls.get(name, level.time);
    }

    private Texture plane(Sector sector, Texture usual) {
        return switch (machines[sector.number]) {
            case DOOR -> PlainTextures.DOOR_PLANE;
            case LIFT -> PlainTextures.LIFT_PLANE;
            case CRUSHER -> PlainTextures.CRUSHER_PLANE;
            default -> usual;
        };
    }

    private static Texture marked(Line line, Texture usual) {
        return switch (SpecialKind.of(line.initialSpecial)) {
            case NONE -> usual;
            case EXIT -> PlainTextures.EXIT;
            default -> PlainTextures.SWITCH;
        };
    }
}
