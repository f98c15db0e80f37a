package org.ticscope.sim.debug.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.StateRow;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.text.Spelling;

/** What follows a dot: the fields of mobjs, players, sectors and lines, of types and states, and events' operands. */
public final class Members {

    private static final Map<String, MobjType> TYPES = new HashMap<>();

    static {
        for (MobjType type : MobjType.ALL) {
            TYPES.putIfAbsent(Spelling.key(type.title()), type);
            TYPES.putIfAbsent(Spelling.key(type.doomName()), type);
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
            value = ofSubject(subject, name, scope);
        } else if (owner instanceof Position spot) {
            value = switch (name) {
                case "x" -> spot.x();
                case "y" -> spot.y();
                case "sector" -> spot.sectorIn(world);
                case "line" -> spot.nearestLine(world);
                default -> ofSubject(spot.sectorIn(world), name, scope);
            };
        } else if (owner instanceof String) {
            FieldOwner row = holderOf(owner, name, world);
            value = name.equals("number") ? (Object) (double) row.number() : ofField(row, name, scope);
        }
        if (value == null) {
            throw new BadInputException(WorldValues.show(owner, world) + " has no field called '" + name + "'"
                    + Vocabulary.hint(name, MemberNames.of(owner, world)));
        }
        return value;
    }

    public static MobjType type(String word) {
        return Optional.ofNullable(TYPES.get(Spelling.key(word)))
                .orElseThrow(() -> new BadInputException("'" + word + "' is neither a kind of thing nor a state"));
    }

    /** Who has a value's field: the state or type of that name, the sector at a place, a body's player, or itself. */
    public static FieldOwner holderOf(Object owner, String name, World world) {
        if (owner instanceof String word) {
            return (word.regionMatches(true, 0, "S_", 0, 2) ? world.tables.stateNamed(word) : Optional.<State>empty())
                    .<FieldOwner>map(state -> new StateRow(state.number()))
                    .orElseGet(() -> new TypeRow(type(word)));
        }
        if (owner instanceof Position spot) {
            return spot.sectorIn(world);
        }
        if (!(owner instanceof Subject subject)) {
            throw Values.expected("a thing or a place", owner);
        }
        Mobj mobj = subject.mobjIn(world);
        return mobj != null
                        && mobj.isPlayer()
                        && Fields.find(world, Subject.mobj(mobj.id), name).isEmpty()
                ? Subject.player(mobj.player)
                : subject;
    }

    /** The change that gives a value to a field. */
    public static FieldChange change(Object owner, String name, Object value, Scope scope) {
        World world = scope.world();
        FieldOwner holder = holderOf(owner, name, world);
        Field field = Fields.named(world, holder, name);
        if (holder instanceof TypeRow && value instanceof Double number) {
            int stored = isInUnits(holder, field, scope) ? Fixed.nearest(number) : (int) number.longValue();
            return FieldChange.of(holder, field.key(), stored);
        }
        String typed = value instanceof Subject other
                ? Integer.toString(other.number())
                : value instanceof Double number ? Figures.decimal(number, 10) : Values.plain(value);
        // An author, unlike a student, may give a state a weapon's action.
        boolean action = holder instanceof StateRow && field.unit() == Unit.CHOICE;
        return FieldChange.of(
                holder, field.key(), action ? TypedName.action(typed).ordinal() : field.parse(world, holder, typed));
    }

    private static @Nullable Object ofSubject(Subject subject, String name, Scope scope) {
        World world = scope.world();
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
                case "movedir" -> WorldValues.direction(mobj.moveDir);
                default -> null;
            };
            if (derived != null) {
                return derived;
            }
        }
        return ofField(holderOf(subject, name, world), name, scope);
    }

    private static @Nullable Object ofField(FieldOwner holder, String name, Scope scope) {
        World world = scope.world();
        Field field = Fields.find(world, holder, name).orElse(null);
        if (field == null) {
            return null;
        }
        int value = field.get(world, holder);
        boolean ofType = holder instanceof TypeRow;
        return switch (field.unit()) {
            case COUNT, TICS, LENGTH, SPEED -> isInUnits(holder, field, scope) ? Fixed.toDouble(value) : (double) value;
            case ANGLE -> Angle.toDegrees(value);
            case SWITCH -> value != 0;
            case BITS -> (double) (ofType ? value : Integer.toUnsignedLong(value));
            case CHOICE -> field.display(world, value);
            case STATE -> ofType && value == StateId.NULL ? Nothing.NONE : field.display(world, value);
            case MOBJ, THINKER -> WorldValues.thinker(value);
            case SECTOR -> value < 0 ? Nothing.NONE : Subject.sector(value);
        };
    }

    /** Whether expressions read and write this field in map units, though Doom keeps it in fixed point. */
    private static boolean isInUnits(FieldOwner holder, Field field, Scope scope) {
        return field.unit().isFixedPoint()
                && !(holder instanceof TypeRow && field.unit() == Unit.SPEED && scope.hasStoredSpeeds());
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
            case "who" -> WorldValues.thinker(event.thinker());
            case "outcome" -> event.outcome();
            case "topic" -> Topics.nameOf(event.topic());
            case "text" ->
                Optional.ofNullable(event.detail())
                        .<Object>map(detail ->
                                detail.pieces().stream().map(Detail.Piece::text).collect(Collectors.joining()))
                        .orElse(Nothing.NONE);
            default -> null;
        };
    }

    private static Object operand(Operand operand, int value, Scope scope) {
        return switch (operand.unit()) {
            case COUNT, SOUND -> (double) value;
            case BOOL -> value != 0;
            case LENGTH, RATIO -> Fixed.toDouble(value);
            case ANGLE -> Angle.toDegrees(value);
            case MOBJ, THINKER -> WorldValues.thinker(value);
            case LINE -> value < 0 ? Nothing.NONE : Subject.line(value);
            case SECTOR -> value < 0 ? Nothing.NONE : Subject.sector(value);
            case PLAYER -> Subject.player(value);
            case STATE -> scope.setting().game().content().tables().state(value).name();
            case TYPE -> MobjType.ALL.get(value).title();
            case ACTION -> Action.ALL.get(value).doomName();
            case WEAPON -> Values.wordFor(Weapon.ALL.get(value).name());
            case DIRECTION -> WorldValues.direction(value);
            case FLAGS -> (double) Integer.toUnsignedLong(value);
            case CHOICE -> Topics.choice(operand, value);
        };
    }
}
