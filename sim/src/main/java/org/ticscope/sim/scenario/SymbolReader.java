package org.ticscope.sim.scenario;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.text.Token;

/** Reads the words after "x =" in a legend line. */
final class SymbolReader {
    private static final int EXIT_SWITCH = 11;
    private static final int MANUAL_DOOR = 1;
    private static final int TELEPORT = 97;
    private static final int MONSTER_TELEPORT = 126;
    private static final Map<String, Integer> DOORS =
            Map.of("blue", 26, "yellow", 27, "red", 28, "stays-open", 31, "fast", 117);
    private static final Map<String, MobjType> NICKNAMES = Map.of(
            "baron",
            MobjType.BRUISER,
            "pinky",
            MobjType.SERGEANT,
            "zombie",
            MobjType.POSSESSED,
            "bfg",
            MobjType.MISC25);

    private final Tags tags;
    private final SetUp setUp;

    SymbolReader(Tags tags, SetUp setUp) {
        this.tags = tags;
        this.setUp = setUp;
    }

    static Optional<MobjType> typeNamed(String name) {
        return Optional.ofNullable(NICKNAMES.get(name)).or(() -> MobjType.named(name));
    }

    void read(LegendSymbol symbol, LineWords words) {
        do {
            Marking marking = symbol.marking.read(words, tags);
            if (marking != null) {
                symbol.marking = marking;
            } else if (symbol.thing == null || !symbol.thing.readOption(words, setUp)) {
                readWord(symbol, words);
            }
        } while (words.hasNext());
        settle(symbol);
    }

    private void readWord(LegendSymbol symbol, LineWords words) {
        String word = words.keyword("a kind of thing, ground or line");
        switch (word) {
            case "name" -> symbol.name = words.name("a name");
            case "on" -> symbol.on = readCharacter(words);
            case "front" -> symbol.front = readFront(words);
            case "wall" -> symbol.shape = LegendSymbol.Shape.WALL;
            case "switch", "exit" -> {
                symbol.shape = LegendSymbol.Shape.WALL;
                symbol.marking = word.equals("exit")
                        ? symbol.marking.withSpecial(EXIT_SWITCH, 0)
                        : symbol.marking.readSpecial(words, tags);
            }
            case "floor" -> symbol.ownGround().floor = words.units("the floor's height");
            case "ceiling" -> symbol.ownGround().ceiling = words.units("the ceiling's height");
            case "light" -> symbol.ownGround().light = words.integer("the light", 0, 255);
            case "effect" -> symbol.ownGround().effect = readEffect(words);
            case "tag" -> symbol.ownGround().tag = tags.readCarried(words);
            case "sky" -> symbol.ownGround().sky = true;
            case "flat" -> symbol.ownGround().flat = readFlat(words);
            case "lift" -> symbol.ownGround().kind = Ground.Kind.LIFT;
            case "crusher" -> symbol.ownGround().kind = Ground.Kind.CRUSHER;
            case "window" -> symbol.ownGround().kind = Ground.Kind.WINDOW;
            case "door" -> {
                symbol.ownGround().kind = Ground.Kind.DOOR;
                if (DOORS.containsKey(words.peek())) {
                    symbol.marking = symbol.marking.withSpecial(
                            DOORS.getOrDefault(words.keyword("a kind of door"), MANUAL_DOOR), 0);
                }
            }
            case "teleport" -> {
                symbol.ownGround().kind = Ground.Kind.TELEPORT;
                int tag = tags.readWanted(words);
                symbol.marking =
                        symbol.marking.withSpecial(words.accept("monsters-only") ? MONSTER_TELEPORT : TELEPORT, tag);
            }
            case "landing" -> {
                symbol.ownGround().kind = Ground.Kind.TELEPORT;
                symbol.ownGround().tag = tags.readCarried(words);
                addThing(symbol, MobjType.TELEPORTMAN, words);
            }
            default ->
                addThing(
                        symbol,
                        typeNamed(word)
                                .orElseThrow(() -> words.error(
                                        "'" + Token.shortened(word) + "' is not a kind of thing, ground or line"
                                                + (symbol.thing == null
                                                        ? "; a thing's kind comes before its options"
                                                        : ", nor an option of one"))),
                        words);
        }
    }

    private static void addThing(LegendSymbol symbol, MobjType type, LineWords words) {
        if (symbol.thing != null) {
            throw words.error("a character can stand for only one thing; place the other with a 'thing' line");
        }
        symbol.thing = new ThingSpec(type, words.where());
    }

    /** Line words go on the border of a symbol that has ground, and through the middle of one that has none. */
    private static void settle(LegendSymbol symbol) {
        Ground ground = symbol.ground;
        if (symbol.shape == LegendSymbol.Shape.WALL) {
            if (ground != null || symbol.thing != null) {
                throw symbol.where.mistake("a wall can have no ground and no thing");
            }
        } else if (ground != null) {
            boolean plainDoor = ground.kind == Ground.Kind.DOOR && ground.tag == 0 && symbol.marking.special() == 0;
            ground.border = plainDoor ? symbol.marking.withSpecial(MANUAL_DOOR, 0) : symbol.marking;
            if (ground.ceilingHeight() < ground.floorHeight()) {
                throw symbol.where.mistake("the ceiling is below the floor");
            }
        } else if (!symbol.marking.equals(Marking.NONE) || symbol.front != null) {
            if (symbol.thing != null) {
                throw symbol.where.mistake("a line and a thing need a character each");
            }
            symbol.shape = LegendSymbol.Shape.LINE;
        }
    }

    private static char readCharacter(LineWords words) {
        String word = words.next("the character of some ground");
        if (word.length() != 1) {
            throw words.error("expected one character of the legend");
        }
        return word.charAt(0);
    }

    private static int readFront(LineWords words) {
        double degrees = words.degrees();
        if (degrees % 90 != 0) {
            throw words.error("a line's front looks north, south, east or west");
        }
        return Math.floorMod((int) degrees / 45, Drawing.SLICES);
    }

    /** Doom's are 0 to 17, and 40 to 51 are Heretic's winds. */
    private static int readEffect(LineWords words) {
        int effect = words.integer("a sector special", 0, 51);
        if (effect == 6 || effect == 15 || (effect > 17 && effect < 40)) {
            throw words.error("Doom has no sector special " + effect);
        }
        return effect;
    }

    private static String readFlat(LineWords words) {
        String flat = words.next("a flat's name");
        if (!flat.matches("[\\w-]{1,8}")) {
            throw words.error("a flat's name is 1 to 8 letters and digits");
        }
        return flat.toUpperCase(Locale.ROOT);
    }
}
