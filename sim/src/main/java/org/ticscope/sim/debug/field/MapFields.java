package org.ticscope.sim.debug.field;

import java.util.List;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;

/** The fields of line_t and sector_t. */
final class MapFields {
    private static final FieldLimits SHORT = FieldLimits.between(0, Short.MAX_VALUE);
    /** The specials that act on a player. The others start a light or a door at level load, and standing on one later stops Doom. */
    private static final List<Choice> SECTOR_SPECIALS = List.of(
            new Choice(0, "none"),
            new Choice(4, "4: hurts 20, strobing"),
            new Choice(5, "5: hurts 10"),
            new Choice(7, "7: hurts 5"),
            new Choice(9, "9: secret"),
            new Choice(11, "11: hurts 20, then exits"),
            new Choice(16, "16: hurts 20"));

    /** A line is immutable and an edit replaces it, so it is looked up at each reading. */
    private record LineOf(Level level, int number) {
        Line line() {
            return level.map.lines[number];
        }

        void change(int flags, int tag) {
            level.map = level.map.with(line().with(flags, tag));
        }
    }

    private MapFields() {}

    static List<Field> ofLines() {
        var table = new FieldTable<LineOf>((world, subject) -> new LineOf(world.level, subject.number()));
        table.group("Line");
        table.row(
                        "special",
                        "Special",
                        "What crossing, using or shooting it does. A once-only special becomes 0 when used.")
                .edits(
                        Unit.COUNT,
                        FieldLimits.between(0, 141),
                        l -> l.level.specialOf(l.number),
                        (w, l, v) -> l.level.setSpecial(l.number, v));
        table.row("tag", "Tag", "Its special acts on the sectors with this tag.")
                .edits(Unit.COUNT, SHORT, l -> l.line().tag, (w, l, v) -> l.change(l.line().flags, v));
        table.row("front", "Front sector", "frontsector", "The sector on its right, looking from its start to its end.")
                .shows(Unit.SECTOR, l -> l.line().frontSector);
        table.row("back", "Back sector", "backsector", "The sector on its left. A wall has none.")
                .shows(Unit.SECTOR, l -> l.line().backSector);
        table.group("Flags");
        lineFlag(
                table,
                Line.BLOCKING,
                "ML_BLOCKING",
                "Blocks walkers",
                "Stops players and monsters, but not missiles, bullets or sight.");
        lineFlag(
                table,
                Line.BLOCKS_MONSTERS,
                "ML_BLOCKMONSTERS",
                "Blocks monsters",
                "Stops everything but players and missiles.");
        lineFlag(
                table,
                Line.BLOCKS_SOUND,
                "ML_SOUNDBLOCK",
                "Blocks sound",
                "Noise crosses one such line, and stops at the second.");
        lineFlag(table, Line.SECRET, "ML_SECRET", "Secret", "Monsters will not open it, and the automap shows a wall.");
        table.row("ML_TWOSIDED", "Two-sided", "Sight, sound and bullets pass only lines with this flag.")
                .shows(Unit.SWITCH, l -> FieldTable.bit(l.line().has(Line.TWO_SIDED)));
        table.row("flags", "All flags", "The ML_ bits as one word.").shows(Unit.BITS, l -> l.line().flags);
        table.group("Position");
        table.row("x1", "Start X", "v1->x", "Where it starts.").shows(Unit.LENGTH, l -> l.line().x1);
        table.row("y1", "Start Y", "v1->y", "Where it starts.").shows(Unit.LENGTH, l -> l.line().y1);
        table.row("x2", "End X", "v2->x", "Where it ends.").shows(Unit.LENGTH, l -> l.line().x2);
        table.row("y2", "End Y", "v2->y", "Where it ends.").shows(Unit.LENGTH, l -> l.line().y2);
        return table.fields();
    }

    private static void lineFlag(FieldTable<LineOf> table, int mask, String doomName, String label, String help) {
        table.row(doomName, label, help)
                .switches(
                        l -> l.line().has(mask),
                        (l, on) ->
                                l.change(FieldTable.withBit(l.line().flags, mask, FieldTable.bit(on)), l.line().tag));
    }

    static List<Field> ofSectors() {
        var table = new FieldTable<Sector>((world, subject) -> world.level.sectors[subject.number()]);
        table.group("Sector");
        table.row("floor", "Floor", "floorheight", "A walker can step up 24 units at most.")
                .edits(Unit.LENGTH, s -> s.floor, (w, s, v) -> setHeights(w, s, v, s.ceiling));
        table.row("ceiling", "Ceiling", "ceilingheight", "At the floor's height the sector is shut, to sound as well.")
                .edits(Unit.LENGTH, s -> s.ceiling, (w, s, v) -> setHeights(w, s, s.floor, v));
        table.row("light", "Light", "lightlevel", "Monsters see as well in the dark.")
                .edits(Unit.COUNT, FieldLimits.between(0, 255), s -> s.light, (w, s, v) -> s.light = v);
        table.row("special", "Special", "What it does to a player who stands on its floor.")
                .chooses(SECTOR_SPECIALS, s -> s.special, (w, s, v) -> s.special = v);
        table.row("tag", "Tag", "Lines with this tag act on it.")
                .edits(Unit.COUNT, SHORT, s -> s.tag, (w, s, v) -> s.tag = v);
        table.row(
                        "soundtarget",
                        "Last noise by",
                        "Who last fired within earshot. Idle monsters here check it first, and nothing ever clears it.")
                .edits(Unit.MOBJ, s -> Mobj.idOf(s.heard), (w, s, v) -> s.heard = w.level.mobj(v));
        table.row("mover", "Moved by", "specialdata", "The door, lift, floor or ceiling thinker at work on it.")
                .shows(Unit.THINKER, s -> s.mover == null ? 0 : s.mover.id);
        return table.fields();
    }

    private static void setHeights(World world, Sector sector, int floor, int ceiling) {
        if (floor > ceiling) {
            throw new BadInputException("the floor (" + Unit.LENGTH.plain(floor) + ") would be above the ceiling ("
                    + Unit.LENGTH.plain(ceiling) + ")");
        }
        sector.floor = floor;
        sector.ceiling = ceiling;
        world.planes.refitMobjs(sector, false);
    }
}
