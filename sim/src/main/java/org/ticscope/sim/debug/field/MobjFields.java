package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugins;

/** The fields of mobj_t. */
final class MobjFields {
    static final FieldLimits RADIUS = FieldLimits.units(0, 1024);
    static final FieldLimits HEIGHT = FieldLimits.units(0, 4096);
    private static final FieldLimits MOMENTUM = FieldLimits.units(-1024, 1024);
    private static final FieldLimits COUNTER = FieldLimits.between(0, 1_000_000);
    private static final List<Choice> DIRECTIONS = Choice.numbered(TypedName.DIRECTIONS);

    private MobjFields() {}

    private static FieldTable<Mobj> table() {
        return new FieldTable<>((world, subject) -> Objects.requireNonNull(subject.mobjIn(world)));
    }

    static List<Field> extras() {
        FieldTable<Mobj> table = table();
        Plugins.parts(ExtraFields.class).forEach(extra -> extra.addTo(table));
        return table.fields();
    }

    static List<Field> list() {
        FieldTable<Mobj> table = table();
        mind(table);
        place(table);
        body(table);
        flags(table);
        origin(table);
        return table.fields();
    }

    private static void mind(FieldTable<Mobj> table) {
        table.group("Mind");
        table.row("health", "Health", "Hit points left. Only damage kills, so setting this to 0 does not.")
                .edits(Unit.COUNT, FieldLimits.between(-1_000_000, 1_000_000), m -> m.health, MobjFields::setHealth);
        table.row(
                        "state",
                        "State",
                        "Its row of the state table. Setting it enters that state and runs the state's action.")
                .edits(Unit.STATE, m -> m.state.number(), MobjFields::enterState);
        table.row("tics", "Tics left", "Tics until the next state, or -1 to wait for ever.")
                .edits(Unit.TICS, FieldLimits.between(-1, 1_000_000), m -> m.tics, (w, m, v) -> m.tics = v);
        table.row("target", "Target", "Whom a monster chases and attacks. For a missile, who fired it.")
                .edits(Unit.MOBJ, m -> Mobj.idOf(m.target), (w, m, v) -> m.target = w.level.mobj(v));
        table.row(
                        "threshold",
                        "Grudge",
                        "Chase calls left before being hurt can change its target. Turning on an attacker sets it to 100.")
                .edits(Unit.COUNT, COUNTER, m -> m.threshold, (w, m, v) -> m.threshold = v);
        table.row(
                        "reactiontime",
                        "Reaction time",
                        "Chase calls left before it may fire. A player is frozen for this many tics.")
                .edits(Unit.COUNT, COUNTER, m -> m.reactionTime, (w, m, v) -> m.reactionTime = v);
        table.row("movedir", "Direction", "Which of the eight compass steps it is taking.")
                .chooses(DIRECTIONS, m -> m.moveDir, (w, m, v) -> m.moveDir = v);
        table.row(
                        "movecount",
                        "Move count",
                        "Chase calls left before it chooses a new direction. Unless it is 0, only fast monsters may fire. A corpse counts its tics to respawning here.")
                .edits(Unit.COUNT, FieldLimits.between(-1, 1_000_000), m -> m.moveCount, (w, m, v) -> m.moveCount = v);
        table.row("tracer", "Tracer", "Whom a missile homes on or a flame follows. For an arch-vile, its flame.")
                .edits(Unit.MOBJ, m -> Mobj.idOf(m.tracer), (w, m, v) -> m.tracer = w.level.mobj(v));
        table.row("lastlook", "Looks first for", "The player whom its next look tries first.")
                .chooses(
                        Choice.numbered(List.of("player 1", "player 2", "player 3", "player 4")),
                        m -> m.lastLook,
                        (w, m, v) -> m.lastLook = v);
    }

    private static void place(FieldTable<Mobj> table) {
        table.group("Position");
        table.row("x", "X", "How far east its centre is. Setting it relinks the mobj in the blockmap.")
                .edits(Unit.LENGTH, m -> m.x, (w, m, v) -> w.mobjs.place(m, v, m.y));
        table.row("y", "Y", "How far north its centre is. Setting it relinks the mobj in the blockmap.")
                .edits(Unit.LENGTH, m -> m.y, (w, m, v) -> w.mobjs.place(m, m.x, v));
        table.row("z", "Z", "The height of its feet.").edits(Unit.LENGTH, m -> m.z, (w, m, v) -> m.z = v);
        table.row("angle", "Facing", "Anticlockwise from east. A whole turn is 2^32, so it wraps round by itself.")
                .edits(Unit.ANGLE, m -> m.angle, (w, m, v) -> m.angle = v);
        table.row(
                        "momx",
                        "Momentum X",
                        "Its slide eastwards. Walking monsters step instead, and have momentum only when knocked back.")
                .edits(Unit.SPEED, MOMENTUM, m -> m.momX, (w, m, v) -> m.momX = v);
        table.row("momy", "Momentum Y", "Its slide northwards.")
                .edits(Unit.SPEED, MOMENTUM, m -> m.momY, (w, m, v) -> m.momY = v);
        table.row("momz", "Momentum Z", "Its speed upwards.")
                .edits(Unit.SPEED, MOMENTUM, m -> m.momZ, (w, m, v) -> m.momZ = v);
        table.row("sector", "Sector", "subsector->sector", "The sector under its centre, where it listens for noise.")
                .shows(Unit.SECTOR, m -> m.sector);
    }

    private static void body(FieldTable<Mobj> table) {
        table.group("Body");
        table.row("radius", "Radius", "Half the width of its square box. Crushing a corpse makes it 0.")
                .edits(Unit.LENGTH, RADIUS, m -> m.radius, (w, m, v) -> m.radius = v);
        table.row("height", "Height", "Dying quarters it, crushing makes it 0, and being raised multiplies it by four.")
                .edits(Unit.LENGTH, HEIGHT, m -> m.height, (w, m, v) -> m.height = v);
        table.row("floorz", "Floor", "The highest floor that its box touched when it last moved.")
                .edits(Unit.LENGTH, m -> m.floorZ, (w, m, v) -> m.floorZ = v);
        table.row("ceilingz", "Ceiling", "The lowest ceiling that its box touched when it last moved.")
                .edits(Unit.LENGTH, m -> m.ceilingZ, (w, m, v) -> m.ceilingZ = v);
        table.row("sprite", "Sprite", "The set of pictures that its state shows.")
                .shows(Choice.numbered(Tables.SPRITES), m -> m.state.sprite());
        table.row("frame", "Frame", "The picture within that set, with A as 0.")
                .shows(Unit.COUNT, m -> m.state.frame());
    }

    private static void flags(FieldTable<Mobj> table) {
        table.group("Flags");
        table.row("flags", "All flags", "The MF_ bits as one word.")
                .edits(Unit.BITS, m -> m.flags, (w, m, v) -> w.mobjs.setFlags(m, v));
        for (FlagMeaning flag : FlagMeaning.ALL) {
            table.row(flag.doomName(), flag.label(), flag.help())
                    .edits(
                            Unit.SWITCH,
                            m -> FieldTable.bit(m.has(flag.mask())),
                            (w, m, v) -> w.mobjs.setFlags(m, FieldTable.withBit(m.flags, flag.mask(), v)));
        }
        int colours = 3 << Flags.TRANSLATION_SHIFT;
        table.row("MF_TRANSLATION", "Colour", "Two bits that recolour a player's suit. Play ignores them.")
                .chooses(
                        Choice.numbered(List.of("green", "indigo", "brown", "red")),
                        m -> (m.flags & colours) >> Flags.TRANSLATION_SHIFT,
                        (w, m, v) -> m.flags = (m.flags & ~colours) | (v << Flags.TRANSLATION_SHIFT));
    }

    private static void origin(FieldTable<Mobj> table) {
        table.group("Origin");
        table.row("type", "Type", "Its row of the mobj-type table, which all of its kind share.")
                .shows(
                        Choice.numbered(
                                MobjType.ALL.stream().map(MobjType::title).toList()),
                        m -> m.type.ordinal());
        table.row(
                        "thing",
                        "Thing number",
                        "spawnpoint",
                        "The editor's number of the map thing that it came from, or -1.")
                .shows(Unit.COUNT, m -> m.thingNumber);
        table.row("spawnx", "Start X", "spawnpoint.x", "Where the map placed it, and where it respawns.")
                .shows(Unit.COUNT, m -> m.spawnPoint.x());
        table.row("spawny", "Start Y", "spawnpoint.y", "Where the map placed it, and where it respawns.")
                .shows(Unit.COUNT, m -> m.spawnPoint.y());
        table.row("player", "Player", "Whose body it is, from 1, or 0 for nobody's.")
                .shows(Unit.COUNT, m -> m.player + 1);
        table.row("bnext", "Next in cell", "The next mobj in its blockmap cell's list.")
                .shows(Unit.MOBJ, m -> Mobj.idOf(m.nextInCell));
        table.row("bprev", "Previous in cell", "The mobj before it in its blockmap cell's list.")
                .shows(Unit.MOBJ, m -> Mobj.idOf(m.previousInCell));
    }

    /** Doom keeps a player's health twice, and the two are meant to agree. */
    private static void setHealth(World world, Mobj mobj, int health) {
        mobj.health = health;
        if (mobj.isPlayer() && world.players[mobj.player].mobj == mobj) {
            world.players[mobj.player].health = Math.max(0, health);
        }
    }

    private static void enterState(World world, Mobj mobj, int number) {
        State state = world.tables.state(number);
        if (number == StateId.NULL) {
            throw new BadInputException("entering S_NULL removes a mobj: use Remove for that");
        }
        if (state.action().forWeapon()) {
            throw new BadInputException(state.name() + " is a state of the held weapon, and its action needs one");
        }
        world.mobjs.setState(mobj, number);
    }
}
