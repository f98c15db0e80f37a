package org.ticscope.sim.debug.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;

/** What follows a dot: the fields of mobjs, players, sectors and lines, of types and states, and events' operands. */
public final class Members {
    static final Set<String> OF_EVERY_EVENT = Set.of("tic", "who", "outcome", "topic");

    private static final Map<String, MobjType> TYPES = new HashMap<>();

    static {
        for (MobjType type : MobjType.ALL) {
            TYPES.putIfAbsent(Values.key(type.title()), type);
            TYPES.putIfAbsent(Values.key(type.doomName()), type);
        }
    }

    private Members() {}

    static Object of(Object owner, String name, Scope scope) {
        World world = scope.world();
        Object value = null;
        if (owner == Nothing.NONE) {
            value = owner;
        } else if (owner instanceof TimedEvent happening) {
            value = ofEvent(happening, name, scope);
        } else if (owner instanceof Subject subject) {
            value = ofSubject(subject, name, world);
        } else if (owner instanceof Position spot) {
            value = switch (name) {
                case "x" -> spot.x();
                case "y" -> spot.y();
                case "sector" -> spot.sectorIn(world);
                case "line" -> spot.nearestLine(world);
                default -> ofSubject(spot.sectorIn(world), name, world);
            };
        } else if (owner instanceof String word) {
            value = ofWord(word, name, scope);
        }
        if (value == null) {
            throw new BadInputException(Values.show(owner, world) + " has no field called '" + name + "'");
        }
        return value;
    }

    /** A column of the state or the type of this name, or null if a state has no such column. */
    private static @Nullable Object ofWord(String word, String name, Scope scope) {
        World world = scope.world();
        Optional<State> state = stateNamed(word, world);
        return state.isPresent() ? ofState(state.get(), name, world) : ofType(type(word), name, scope);
    }

    public static Optional<State> stateNamed(String word, World world) {
        return word.regionMatches(true, 0, "S_", 0, 2) ? world.tables.stateNamed(word) : Optional.empty();
    }

    public static MobjType type(String word) {
        return Optional.ofNullable(TYPES.get(Values.key(word)))
                .orElseThrow(() -> new BadInputException("'" + word + "' is neither a kind of thing nor a state"));
    }

    /** The subject that has a field: itself, or the player whose body it is. */
    public static Subject holderOf(Subject subject, String name, World world) {
        Mobj mobj = subject.mobjIn(world);
        return mobj != null && mobj.isPlayer() && Fields.find(Fields.MOBJ, name).isEmpty()
                ? Subject.player(mobj.player)
                : subject;
    }

    private static @Nullable Object ofSubject(Subject subject, String name, World world) {
        if (name.equals("id")) {
            return (double) subject.number();
        }
        Mobj mobj = subject.mobjIn(world);
        if (name.equals("alive")) {
            return mobj != null && !mobj.removed && mobj.health > 0;
        }
        if (!subject.existsIn(world)) {
            return Nothing.NONE;
        }
        if (mobj != null) {
            Object derived = switch (name) {
                case "place" -> Position.of(mobj);
                case "group" -> new StateGroups(world.tables).of(mobj).title();
                case "doing" -> new StateGroups(world.tables).of(mobj).doing();
                case "column" -> (double) world.level.grid.column(mobj.x);
                case "row" -> (double) world.level.grid.row(mobj.y);
                case "movement" -> Values.wordFor(Movement.modeOf(world, mobj).name());
                case "movedir" -> Values.direction(mobj.moveDir);
                default -> null;
            };
            if (derived != null) {
                return derived;
            }
        }
        Subject holder = holderOf(subject, name, world);
        return Fields.find(Fields.of(world, holder), name)
                .map(field -> read(field, field.get(world, holder), world))
                .orElse(null);
    }

    private static Object read(Field field, int value, World world) {
        return switch (field.unit()) {
            case COUNT, TICS -> (double) value;
            case LENGTH, SPEED -> Fixed.toDouble(value);
            case ANGLE -> Angle.toDegrees(value);
            case SWITCH -> value != 0;
            case BITS -> (double) Integer.toUnsignedLong(value);
            case CHOICE, STATE -> field.display(world, value);
            case MOBJ, THINKER -> Values.thinker(value);
            case SECTOR -> value < 0 ? Nothing.NONE : Subject.sector(value);
        };
    }

    private static @Nullable Object ofState(State state, String name, World world) {
        return switch (name) {
            case "tics" -> (double) state.tics();
            case "next" -> world.tables.state(state.next()).name();
            case "action" -> state.action().doomName();
            case "number" -> (double) state.number();
            default -> null;
        };
    }

    private static Object ofType(MobjType type, String name, Scope scope) {
        World world = scope.world();
        if (name.equals("number")) {
            return (double) type.dehackedNumber();
        }
        MobjField field = Values.constant(MobjField.values(), name);
        int value = world.tables.info(type).get(field);
        if (field.isState()) {
            return value == StateId.NULL
                    ? Nothing.NONE
                    : world.tables.state(value).name();
        }
        return isInUnits(type, field, scope) ? Fixed.toDouble(value) : (double) value;
    }

    /** One line for each sort of owner, with its fields. */
    public static List<String> reference() {
        return List.of(
                "a mobj: id, alive, place, group, doing, column, row, movement, " + keys(Fields.MOBJ),
                "the player, besides: " + keys(Fields.PLAYER),
                "a place: x, y, sector, line, and those of its sector",
                "a sector: id, " + keys(Fields.SECTOR),
                "a line: id, " + keys(Fields.LINE),
                "a type: number, "
                        + MobjField.ALL.stream()
                                .map(field -> Values.wordFor(field.name()))
                                .collect(Collectors.joining(", ")),
                "a state: number, tics, next, action",
                "an event: tic, who, outcome, topic, and its operands");
    }

    private static String keys(List<Field> fields) {
        return fields.stream().map(Field::key).collect(Collectors.joining(", "));
    }

    /** Whether a lesson reads and writes this column of a type in map units, though Doom keeps it in fixed point. */
    public static boolean isInUnits(MobjType type, MobjField column, Scope scope) {
        Unit unit = Unit.ofColumn(column, scope.world().tables.info(type));
        return unit.isFixedPoint() && !(unit == Unit.SPEED && scope.hasStoredSpeeds());
    }

    static @Nullable Object ofEvent(TimedEvent happening, String name, Scope scope) {
        Event event = happening.event();

        for (Operand operand : event.topic().operands()) {
            if (operand.name().equals(name)) {
                return operand(operand, event.get(name), scope);
            }
        }
        if (name.equals("outcome") && event.kind() == EventKind.ENTER) {
            throw new BadInputException("a routine has its outcome only at its end: search for 'end of "
                    + Topics.nameOf(event.topic()) + "'");
        }
        return switch (name) {
            case "tic" -> (double) happening.tic();
            case "who" -> Values.thinker(event.thinker());
            case "outcome" -> event.outcome();
            case "topic" -> Topics.nameOf(event.topic());
            default -> null;
        };
    }

    private static Object operand(Operand operand, int value, Scope scope) {
        return switch (operand.unit()) {
            case COUNT, SOUND -> (double) value;
            case BOOL -> value != 0;
            case LENGTH, RATIO -> Fixed.toDouble(value);
            case ANGLE -> Angle.toDegrees(value);
            case MOBJ, THINKER -> Values.thinker(value);
            case LINE -> value < 0 ? Nothing.NONE : Subject.line(value);
            case SECTOR -> value < 0 ? Nothing.NONE : Subject.sector(value);
            case PLAYER -> Subject.player(value);
            case STATE -> scope.setting().game().content().tables().state(value).name();
            case TYPE -> MobjType.ALL.get(value).title();
            case ACTION -> Action.ALL.get(value).doomName();
            case WEAPON -> Values.wordFor(Weapon.ALL.get(value).name());
            case DIRECTION -> Values.direction(value);
            case FLAGS -> (double) Integer.toUnsignedLong(value);
            case CHOICE -> Topics.choice(operand, value);
        };
    }
}
