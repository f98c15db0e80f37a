package org.ticscope.lessons.run;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.edit.SetStateField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Members;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.Values;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** Turns a lesson's edit statements into changes. */
public final class Changes {
    private Changes() {}

    /** Reads {@code OWNER.FIELD = VALUE}. */
    static Change set(String text, Scope scope) {
        int equals = text.indexOf('=');
        String left = equals < 0 ? "" : text.substring(0, equals).strip();
        int dot = left.lastIndexOf('.');
        if (dot < 0 && !left.equals("random-index")) {
            throw new BadInputException("write this as 'set THING.FIELD = VALUE'");
        }
        Object value = Formula.parse(text.substring(equals + 1)).in(scope);
        World world = scope.world();
        return dot < 0
                ? new SetRandomIndex(Values.whole(value, 0, 255), world.extensions.randomIndex)
                : set(
                        Formula.parse(left.substring(0, dot)).in(scope),
                        left.substring(dot + 1).strip(),
                        value,
                        scope);
    }

    /** Gives a value to a field of a subject, of the sector at a place, or of a state or a type that is named by a word. */
    private static Change set(Object owner, String field, Object value, Scope scope) {
        World world = scope.world();
        if (owner instanceof String word) {
            Optional<State> state = Members.stateNamed(word, world);
            return state.isPresent()
                    ? setState(state.get(), field, value, world)
                    : setType(Members.type(word), field, value, scope);
        }
        Subject subject = subjectOf(owner, field, world);
        String typed;
        if (value instanceof Subject other) {
            typed = Integer.toString(other.number());
        } else if (field.equals("angle") || value instanceof Double) {
            typed = Figures.decimal(Values.degrees(value), 10);
        } else {
            typed = Values.plain(value);
        }
        return SetField.parse(world, subject, field, typed);
    }

    static Subject subjectOf(Object owner, String field, World world) {
        return Prose.onTheMap(owner) instanceof Position spot
                ? spot.sectorIn(world)
                : Members.holderOf((Subject) owner, field, world);
    }

    private static Change setState(State state, String field, Object value, World world) {
        SetStateField.Part part = Values.constant(SetStateField.Part.values(), field);
        return new SetStateField(
                state.number(),
                part,
                switch (part) {
                    case TICS -> Values.whole(value, -1, 1_000_000);
                    case NEXT -> stateNumber(value, world);
                    case ACTION ->
                        Action.named(Values.plain(value))
                                .orElseGet(() -> Values.constant(Action.values(), Values.plain(value)))
                                .ordinal();
                });
    }

    private static Change setType(MobjType type, String name, Object value, Scope scope) {
        MobjField field = Values.constant(MobjField.values(), name);
        if (field.isState()) {
            return new SetTypeField(type, field, stateNumber(value, scope.world()));
        }
        return new SetTypeField(
                type,
                field,
                Members.isInUnits(type, field, scope)
                        ? Fixed.nearest(Values.number(value))
                        : (int) (long) Values.number(value));
    }

    private static int stateNumber(Object value, World world) {
        return Values.plain(value).equals("none")
                ? StateId.NULL
                : Members.stateNamed(Values.text(value), world)
                        .orElseThrow(() -> Values.expected("the name of a state", value))
                        .number();
    }

    static Class<? extends Change> kind(String name) {
        Class<? extends Change> kind = ChangeKinds.ALL.get(name);
        if (kind == null) {
            throw new BadInputException("there is no kind of edit called '" + name + "'; there are "
                    + String.join(", ", new TreeSet<>(ChangeKinds.ALL.keySet())));
        }
        return kind;
    }

    /** A change of any listed kind, from a value for each of its parts. A last part that is a list takes all that are left. */
    public static Change of(String kindName, List<Object> values) {
        Class<? extends Change> kind = kind(kindName);
        RecordComponent[] parts = kind.getRecordComponents();
        boolean endsInList = parts.length > 0 && parts[parts.length - 1].getType() == List.class;
        if (endsInList ? values.size() < parts.length - 1 : values.size() != parts.length) {
            throw new BadInputException("write this as 'edit " + describe(kindName) + "'");
        }
        Object[] arguments = new Object[parts.length];
        Arrays.setAll(
                arguments,
                i -> parts[i].getType() == List.class
                        ? values.subList(i, values.size()).stream()
                                .map(value -> Values.whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE))
                                .toList()
                        : convert(parts[i], values.get(i)));
        try {
            return kind.getDeclaredConstructor(
                            Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(arguments);
        } catch (InvocationTargetException refusal) {
            throw new BadInputException(
                    String.valueOf(refusal.getTargetException().getMessage()), refusal);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(kind + " is not a public record", e);
        }
    }

    private static Object convert(RecordComponent part, Object value) {
        Class<?> type = part.getType();
        if (type == int.class) {
            if (value instanceof Subject subject) {
                return subject.number();
            }
            return switch (part.getName()) {
                case "x", "y" -> Fixed.nearest(Values.number(value));
                case "angle" -> Angle.ofDegrees(Values.degrees(value));
                default -> Values.whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
            };
        }
        if (type == boolean.class) {
            return Values.isTrue(value);
        }
        if (type == MobjType.class) {
            return Members.type(Values.text(value));
        }
        if (type.isEnum()) {
            return Values.constant(type.getEnumConstants(), Values.text(value));
        }
        if (!type.isInstance(value)) {
            throw Values.expected("a value for '" + part.getName() + "'", value);
        }
        return value;
    }

    /** The mobj that a change of any kind is aimed at, or 0. */
    static int mobjOf(Change change) {
        for (RecordComponent part : change.getClass().getRecordComponents()) {
            try {
                if (part.getName().equals("mobj") && part.getAccessor().invoke(change) instanceof Integer id) {
                    return id;
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(change.getClass() + " is not a public record", e);
            }
        }
        return 0;
    }

    /** One line for each kind of edit, with its parts. */
    public static List<String> reference() {
        return ChangeKinds.ALL.keySet().stream().sorted().map(Changes::describe).toList();
    }

    private static String describe(String kindName) {
        return kindName + " "
                + Arrays.stream(kind(kindName).getRecordComponents())
                        .map(part -> {
                            Object[] constants = part.getType().getEnumConstants();
                            return constants == null || constants.length > 50
                                    ? part.getName().toUpperCase(Locale.ROOT)
                                    : Arrays.stream(constants)
                                            .map(each -> '"' + Values.wordFor(each.toString()) + '"')
                                            .collect(Collectors.joining("|"));
                        })
                        .collect(Collectors.joining(", "));
    }
}
