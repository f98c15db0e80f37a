package org.ticscope.lessons.run;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Members;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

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
                : Members.change(
                        Formula.parse(left.substring(0, dot)).in(scope),
                        left.substring(dot + 1).strip(),
                        value,
                        scope);
    }

    /** A change of any listed kind, from a value for each of its parts. A last part that is a list takes all that are left. */
    public static Change of(String kindName, List<Object> values) {
        Class<? extends Change> kind = ChangeKinds.named(kindName).type();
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
                case "angle" -> Angle.ofDegrees(WorldValues.degrees(value));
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

    /** One line for each kind of edit, with its parts. */
    public static List<String> reference() {
        return ChangeKinds.ALL.keySet().stream().sorted().map(Changes::describe).toList();
    }

    private static String describe(String kindName) {
        return kindName + " "
                + Arrays.stream(ChangeKinds.named(kindName).type().getRecordComponents())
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
