package org.ticscope.sim.debug.compare;

import static org.ticscope.sim.debug.compare.Mismatch.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ticscope.sim.debug.compare.Mismatch.Kind;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.search.CommandPart;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.TableChange;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.map.SectorPlan;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** Lists what differs between two runs' settings, tables, commands and maps. What only a picture needs is left out. */
final class Mismatches {
    private static final Map<Integer, String> LINE_FLAGS = new TreeMap<>(Map.of(
            Line.BLOCKING, "impassable",
            Line.BLOCKS_MONSTERS, "blocks monsters",
            Line.TWO_SIDED, "two-sided",
            Line.SECRET, "secret",
            Line.BLOCKS_SOUND, "blocks sound"));
    private static final Map<Integer, String> THING_FLAGS = new TreeMap<>(Map.of(
            MapThing.ON_EASY, "easy",
            MapThing.ON_MEDIUM, "medium",
            MapThing.ON_HARD, "hard",
            MapThing.AMBUSH, "ambush",
            MapThing.MULTIPLAYER_ONLY, "multiplayer"));

    private final MapMatch match;
    private final Tables tables;
    private final List<Mismatch> found = new ArrayList<>();

    private Mismatches(MapMatch match, Tables tables) {
        this.match = match;
        this.tables = tables;
    }

    static List<Mismatch> ofSettings(Run one, Run other) {
        GameOptions a = one.game().options();
        GameOptions b = other.game().options();
        Stream<String> switches = Stream.of(
                values("Skill", a.skill() + 1, b.skill() + 1),
                switched("-fast", a.fast(), b.fast()),
                switched("-respawn", a.respawn(), b.respawn()),
                switched("-nomonsters", a.noMonsters(), b.noMonsters()),
                switched("-solo-net", a.soloNet(), b.soloNet()),
                switched("-coop_spawns", a.coopSpawns(), b.coopSpawns()),
                values("Deathmatch", a.deathmatch(), b.deathmatch()),
                values("Players:", Integer.bitCount(a.players()), Integer.bitCount(b.players())),
                values(
                        "Version",
                        one.game().content().version().flagValue(),
                        other.game().content().version().flagValue()));
        return Stream.of(switches, ownEdits(one, other, "A"), ownEdits(other, one, "B"))
                .flatMap(texts -> texts)
                .filter(text -> !text.isEmpty())
                .map(text -> Mismatch.of(Kind.SETTING, text + "."))
                .toList();
    }

    private static Stream<String> ownEdits(Run run, Run other, String name) {
        return run.inputs().edits().stream()
                .filter(edit -> !other.inputs().edits().contains(edit))
                .map(edit -> "Only " + name + " has an edit at tic " + edit.tic() + ": " + edit.text());
    }

    static Optional<Mismatch> ofCommands(Run one, Run other, int tic) {
        TicCommand[] here = one.commandsIn(tic);
        TicCommand[] there = other.commandsIn(tic);
        for (int player = 0; player < Math.min(here.length, there.length); player++) {
            TicCommand a = here[player];
            TicCommand b = there[player];
            if (!a.equals(b)) {
                int unit = Math.min(CommandPart.turnUnitOf(one.game()), CommandPart.turnUnitOf(other.game()));
                String parts = joined(Arrays.stream(CommandPart.values())
                        .map(part -> values(English.words(part), part.text(a, unit), part.text(b, unit))));
                return Optional.of(Mismatch.of(
                        Kind.COMMAND, "Player " + (player + 1) + "'s command in tic " + tic + ": " + parts + "."));
            }
        }
        return Optional.empty();
    }

    static List<Mismatch> ofTables(Tables one, Tables other) {
        return TableChange.between(one, other).stream()
                .map(change -> new Mismatch(
                        switch (change.section()) {
                            case THING -> Kind.TYPE;
                            case FRAME, POINTER -> Kind.STATE;
                            default -> Kind.OTHER;
                        },
                        change.row(),
                        change.row(),
                        "The patch, " + change.subject() + ": "
                                + values(change.fieldName(), change.beforeText(), change.afterText()) + "."))
                .toList();
    }

    /** The tables name the things. */
    static List<Mismatch> ofMaps(MapMatch match, Tables tables) {
        var list = new Mismatches(match, tables);
        match.things().forEach(list::thing);
        list.orderOfThings();
        match.sectors().forEach(list::sector);
        int beforeLines = list.found.size();
        match.lines().forEach(list::line);
        // Changed lines change the nodes and the blockmap as a matter of course.
        Stream<String> rebuilt = list.found.size() == beforeLines
                ? Stream.of(BuiltLumps.nodes(match), BuiltLumps.blockmap(match))
                : Stream.of();
        Stream.concat(rebuilt, Stream.of(BuiltLumps.reject(match)))
                .filter(text -> !text.isEmpty())
                .forEach(text -> list.found.add(Mismatch.of(Kind.OTHER, text)));
        return list.found;
    }

    private void thing(int here, int there) {
        MapThing a =
                here < 0 ? match.other().things.get(there) : match.one().things.get(here);
        MapThing b = there < 0 ? a : match.other().things.get(there);
        add(
                Kind.THING,
                here,
                there,
                " (" + typeOf(a) + " at " + a.x() + ", " + a.y() + ")",
                values("type", typeOf(a), typeOf(b)),
                values("at", "(" + a.x() + ", " + a.y() + ")", "(" + b.x() + ", " + b.y() + ")"),
                values("angle", a.angle(), b.angle()),
                flags(THING_FLAGS, a.options(), b.options()));
    }

    /** Things think and draw random numbers in the order of the list. */
    private void orderOfThings() {
        int latest = Pairing.NONE;
        for (int here = 0; here < match.one().things.size(); here++) {
            int there = match.things().thereOf(here);
            if (there != Pairing.NONE
                    && there < latest
                    && !match.other()
                            .things
                            .get(there)
                            .equals(match.other().things.get(latest))) {
                add(
                        Kind.THING,
                        here,
                        there,
                        "",
                        "it comes earlier in B's list of things, so they take their turns in another order");
                return;
            }
            latest = Math.max(latest, there);
        }
    }

    private String typeOf(MapThing thing) {
        return thing.type() >= 1 && thing.type() <= GameOptions.MAX_PLAYERS
                ? "Player " + thing.type() + " start"
                : tables.withEditorNumber(thing.type())
                        .map(info -> info.type().title())
                        .orElse("type " + thing.type());
    }

    private void sector(int here, int there) {
        SectorPlan a = here < 0
                ? match.other().sectors.get(there)
                : match.one().sectors.get(here);
        SectorPlan b = there < 0 ? a : match.other().sectors.get(there);
        add(
                Kind.SECTOR,
                here,
                there,
                "",
                values("floor", Fixed.whole(a.floor()), Fixed.whole(b.floor())),
                values("ceiling", Fixed.whole(a.ceiling()), Fixed.whole(b.ceiling())),
                values("light", a.light(), b.light()),
                values("special", a.special(), b.special()),
                values("tag", a.tag(), b.tag()),
                switched("sky", a.hasSky(), b.hasSky()));
    }

    private void line(int here, int there) {
        Line a = here < 0 ? match.other().lines[there] : match.one().lines[here];
        Line b = there < 0 ? a : match.other().lines[there];
        boolean sameSectors = match.sectors().thereOf(a.frontSector) == b.frontSector
                && match.sectors().thereOf(a.backSector) == b.backSector;
        add(
                Kind.LINE,
                here,
                there,
                a == b ? " (" + endsOf(a) + ")" : "",
                values("from", endsOf(a), endsOf(b)),
                flags(LINE_FLAGS, a.flags, b.flags),
                values("special", a.initialSpecial, b.initialSpecial),
                values("tag", a.tag, b.tag),
                sameSectors ? "" : values("faces", sectorsOf(a), sectorsOf(b)));
    }

    private static String endsOf(Line line) {
        return Fixed.whole(line.x1) + ", " + Fixed.whole(line.y1) + " to " + Fixed.whole(line.x2) + ", "
                + Fixed.whole(line.y2);
    }

    private static String sectorsOf(Line line) {
        return line.backSector == Line.NONE
                ? "sector " + line.frontSector
                : "sectors " + line.frontSector + " and " + line.backSector;
    }

    private void add(Kind kind, int here, int there, String aside, String... differences) {
        String name = English.capital(English.words(kind)) + " " + (here < 0 ? there : here) + aside;
        String text = joined(Stream.of(differences));
        if (here < 0 || there < 0) {
            found.add(new Mismatch(kind, here, there, name + " is only in " + (here < 0 ? "B." : "A.")));
        } else if (!text.isEmpty()) {
            found.add(new Mismatch(
                    kind,
                    here,
                    there,
                    name + (here == there ? "" : ", which is " + there + " in B") + ": " + text + "."));
        }
    }

    private static String flags(Map<Integer, String> names, int one, int other) {
        return joined(names.entrySet().stream()
                .map(flag -> switched(
                        '"' + flag.getValue() + '"', (one & flag.getKey()) != 0, (other & flag.getKey()) != 0)));
    }

    private static String switched(String name, boolean one, boolean other) {
        return one == other ? "" : name + " only in " + (one ? "A" : "B");
    }

    private static String joined(Stream<String> parts) {
        return English.joined("; ", parts.toArray(String[]::new));
    }
}
