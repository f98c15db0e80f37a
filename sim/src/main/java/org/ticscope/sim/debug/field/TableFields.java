package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;

/**
 * The fields of mobjinfo_t and state_t. They are read as play reads them, and set as a DeHackEd patch would set them,
 * before fast monsters are applied.
 */
public final class TableFields {
    /** A type's fields are grouped by which mobjs feel a change. In this group, play reads the type each time. */
    public static final String ALL_AT_ONCE = "All at once";

    public static final List<Field> TYPE = ofTypes(Unit.COUNT);
    public static final List<Field> STATE = ofStates();
    private static final String NEW_ONES = "Only new ones";
    /** Doom keeps a missile's speed in fixed point, and a walker's whole. */
    private static final List<Field> MISSILE_TYPE = ofTypes(Unit.SPEED);

    private TableFields() {}

    static List<Field> of(World world, FieldOwner owner) {
        if (owner instanceof TypeRow row) {
            return (world.tables.info(row.type()).flags() & Flags.MISSILE) != 0 ? MISSILE_TYPE : TYPE;
        }
        return STATE;
    }

    /** Finds a column by its key, label or name in DeHackEd, ignoring case, spaces and hyphens. */
    public static Optional<Field> find(List<Field> columns, String name) {
        String wanted = Spelling.key(name);
        return columns.stream()
                .filter(field -> Stream.of(field.key(), field.label(), field.doomName())
                        .map(Spelling::key)
                        .anyMatch(wanted::equals))
                .findFirst();
    }

    /** The field into which a mobj copies this column of its type when it spawns. */
    public static Optional<Field> copyInMobj(Field column) {
        return column.group().equals(NEW_ONES)
                ? find(Fields.MOBJ, column.key().replace("spawn-", ""))
                : Optional.empty();
    }

    /** A column's value in any tables, such as Doom's own. */
    public static int read(Tables tables, FieldOwner owner, String key) {
        if (owner instanceof TypeRow row) {
            return tables.info(row.type()).get(constant(MobjField.class, key));
        }
        State state = tables.state(owner.number());
        return switch (key) {
            case "tics" -> state.tics();
            case "next" -> state.next();
            default -> state.action().ordinal();
        };
    }

    /** The reverse of {@link English#hyphenated}. */
    public static <E extends Enum<E>> E constant(Class<E> columns, String key) {
        return Enum.valueOf(columns, key.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static List<Field> ofTypes(Unit speed) {
        var table = new FieldTable<MobjType>((world, owner) -> ((TypeRow) owner).type());
        var column = new Columns(table, speed);
        table.group(ALL_AT_ONCE);
        column.add(MobjField.SPEED, "Speed", "Units a step for a walker, and units a tic for a missile.");
        column.add(MobjField.PAIN_CHANCE, "Pain chance", "A hit causes pain when a draw of 0 to 255 is below this.");
        column.add(MobjField.MASS, "Mass", "Knockback is divided by it.");
        column.add(MobjField.DAMAGE, "Impact damage", "A missile or a charge deals 1 to 8 times this.");
        table.group(NEW_ONES);
        column.add(
                MobjField.SPAWN_HEALTH,
                "Spawn health",
                "The type's value is read again for an extreme death and a resurrection.");
        column.add(MobjField.REACTION_TIME, "Reaction time", "Chase calls before its first ranged attack.");
        column.add(
                MobjField.RADIUS,
                "Radius",
                "The type's value is read again for melee reach and the arch-vile's search.");
        column.add(MobjField.HEIGHT, "Height", "Death quarters the mobj's own copy.");
        column.add(MobjField.FLAGS, "Flags", "A number, or names joined by +. A resurrection copies them again.");
        table.group(ALL_AT_ONCE);
        column.add(MobjField.SPAWN_STATE, "Spawn state", "Where it starts, and where it returns with no target.");
        column.add(MobjField.SEE_STATE, "See state", "Where it goes on waking.");
        column.add(MobjField.MELEE_STATE, "Melee state", "S_NULL for no melee attack.");
        column.add(MobjField.MISSILE_STATE, "Missile state", "S_NULL for no ranged attack.");
        column.add(MobjField.PAIN_STATE, "Pain state", "Where it goes when the pain draw succeeds.");
        column.add(MobjField.DEATH_STATE, "Death state", "Where it goes on dying, or a missile on hitting.");
        column.add(
                MobjField.EXTREME_DEATH_STATE,
                "Extreme death state",
                "Used when health falls below minus the spawn health.");
        column.add(MobjField.RAISE_STATE, "Raise state", "S_NULL if no arch-vile can raise it.");
        column.add(MobjField.SEE_SOUND, "Waking sound", "A sound with variants costs a random draw.");
        column.add(MobjField.ATTACK_SOUND, "Attack sound", "Played as a melee attack or a charge begins.");
        column.add(MobjField.PAIN_SOUND, "Pain sound", "Played by A_Pain.");
        column.add(MobjField.DEATH_SOUND, "Death sound", "A sound with variants costs a random draw.");
        column.add(MobjField.ACTIVE_SOUND, "Roaming sound", "Having one costs a random draw at each step.");
        table.group("On level load");
        column.add(MobjField.EDITOR_NUMBER, "Editor number", "The number by which a map places it, or -1.");
        return table.fields();
    }

    private record Columns(FieldTable<MobjType> table, Unit speed) {
        void add(MobjField column, String label, String help) {
            Unit unit = switch (column) {
                case RADIUS, HEIGHT -> Unit.LENGTH;
                case SPEED -> speed;
                case FLAGS -> Unit.BITS;
                default -> column.isState() ? Unit.STATE : Unit.COUNT;
            };
            FieldLimits limits = switch (column) {
                case MASS -> FieldLimits.between(1, Integer.MAX_VALUE);
                case RADIUS -> MobjFields.RADIUS;
                case HEIGHT -> MobjFields.HEIGHT;
                default ->
                    column.isSound()
                            ? FieldLimits.oneOf(Choice.numbered(
                                    Sound.ALL.stream().map(Sound::doomName).toList()))
                            : FieldLimits.NONE;
            };
            table.row(English.hyphenated(column), label, column.dehackedName(), help)
                    .parsedBy((world, text) -> parse(world, column, unit, text))
                    .add(
                            unit,
                            limits,
                            (w, type) -> w.tables.info(type).get(column),
                            (w, type, v) -> w.setBaseTables(w.baseTables()
                                    .with(w.baseTables().info(type).with(column, v))));
        }
    }

    private static int parse(World world, MobjField column, Unit unit, String text) {
        if (unit == Unit.BITS) {
            return TypedName.flagWord(text);
        }
        if (column.isSound() && !text.matches("\\d+")) {
            return Sound.ALL.stream()
                    .filter(each -> each.doomName().equalsIgnoreCase(text)
                            || each.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("there is no sound called \"" + text + "\"; - means none"))
                    .ordinal();
        }
        // A number too large to be in units is the stored one, as a DeHackEd patch has it.
        boolean stored = unit.isFixedPoint() && text.matches("\\d{5,10}") && Long.parseLong(text) >= Fixed.of(1);
        return (stored ? Unit.COUNT : unit).parse(world, text);
    }

    private static List<Field> ofStates() {
        var table = new FieldTable<FieldOwner>((world, owner) -> owner);
        table.row("tics", "Tics", "How long it lasts, or -1 for ever.")
                .add(
                        Unit.TICS,
                        FieldLimits.between(-1, 1_000_000),
                        (w, s) -> read(w.tables, s, "tics"),
                        change(State::withTics));
        table.row("next", "Next", "nextstate", "The state that follows it.")
                .add(Unit.STATE, FieldLimits.NONE, (w, s) -> read(w.tables, s, "next"), change(State::withNext));
        table.row("action", "Action", "What a mobj does on entering it.")
                .parsedBy((world, text) -> mobjAction(text).ordinal())
                .add(
                        Unit.CHOICE,
                        FieldLimits.oneOf(Choice.numbered(
                                Action.ALL.stream().map(Action::doomName).toList())),
                        (w, s) -> read(w.tables, s, "action"),
                        change((state, v) -> state.withAction(Action.ALL.get(v))));
        return table.fields();
    }

    private static FieldTable.Setter<FieldOwner> change(BiFunction<State, Integer, State> with) {
        return (w, s, v) ->
                w.setBaseTables(w.baseTables().with(with.apply(w.baseTables().state(s.number()), v)));
    }

    private static Action mobjAction(String name) {
        Action action = TypedName.action(name);
        if (action.forWeapon()) {
            throw new BadInputException(action.doomName() + " is a weapon's action, which a mobj cannot run");
        }
        return action;
    }
}
