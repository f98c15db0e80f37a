package org.ticscope.sim.debug.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Lists the fields of one kind of subject, a row at a time. */
final class FieldTable<T> {
    /** Writes a value that has been checked. */
    @FunctionalInterface
    interface Setter<T> {
        void set(World world, T owner, int value);
    }

    private final BiFunction<World, Subject, T> finder;
    private final List<Field> fields = new ArrayList<>();
    private String group = "";

    FieldTable(BiFunction<World, Subject, T> finder) {
        this.finder = finder;
    }

    void group(String heading) {
        group = heading;
    }

    Row row(String key, String label, String doomName, String help) {
        return new Row(new Field.Wording(key, group, label, doomName, help));
    }

    List<Field> fields() {
        return List.copyOf(fields);
    }

    static int bit(boolean on) {
        return on ? 1 : 0;
    }

    static int withBit(int word, int mask, int on) {
        return on == 0 ? word & ~mask : word | mask;
    }

    /** A field that has its words, and is added when it is told how to reach its number. */
    final class Row {
        private final Field.Wording wording;

        private Row(Field.Wording wording) {
            this.wording = wording;
        }

        void shows(Unit unit, ToIntFunction<T> getter) {
            add(unit, FieldLimits.NONE, getter, null);
        }

        void shows(List<Choice> choices, ToIntFunction<T> getter) {
            add(Unit.CHOICE, FieldLimits.oneOf(choices), getter, null);
        }

        void edits(Unit unit, ToIntFunction<T> getter, Setter<T> setter) {
            add(unit, FieldLimits.NONE, getter, setter);
        }

        void edits(Unit unit, FieldLimits limits, ToIntFunction<T> getter, Setter<T> setter) {
            add(unit, limits, getter, setter);
        }

        void chooses(List<Choice> choices, ToIntFunction<T> getter, Setter<T> setter) {
            add(Unit.CHOICE, FieldLimits.oneOf(choices), getter, setter);
        }

        void switches(Predicate<T> getter, BiConsumer<T, Boolean> setter) {
            edits(
                    Unit.SWITCH,
                    owner -> bit(getter.test(owner)),
                    (world, owner, value) -> setter.accept(owner, value != 0));
        }

        private void add(Unit unit, FieldLimits limits, ToIntFunction<T> getter, @Nullable Setter<T> setter) {
            fields.add(new Field(wording, unit, limits, new Field.Access() {
                @Override
                public IntSupplier reader(World world, Subject subject) {
                    T owner = find(world, subject);
                    return () -> getter.applyAsInt(owner);
                }

                @Override
                public boolean editable() {
                    return setter != null;
                }

                @Override
                public void set(World world, Subject subject, int value) {
                    if (setter == null) {
                        throw new BadInputException(wording.label() + " can be read but not set");
                    }
                    T owner = find(world, subject);
                    if (owner instanceof Thinker thinker && thinker.removed) {
                        throw new BadInputException(subject + " has been removed");
                    }
                    setter.set(world, owner, value);
                }
            }));
        }

        private T find(World world, Subject subject) {
            if (!subject.existsIn(world)) {
                throw new BadInputException("there is no " + subject + " at this moment");
            }
            return finder.apply(world, subject);
        }
    }
}
