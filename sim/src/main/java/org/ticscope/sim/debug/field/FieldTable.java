package org.ticscope.sim.debug.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Lists the fields of one kind of owner, a row at a time. */
public final class FieldTable<T> {
    /** Writes a value that has been checked. */
    @FunctionalInterface
    public interface Setter<T> {
        void set(World world, T owner, int value);
    }

    private final BiFunction<World, FieldOwner, T> finder;
    private final List<Field> fields = new ArrayList<>();
    private String group = "";

    FieldTable(BiFunction<World, FieldOwner, T> finder) {
        this.finder = finder;
    }

    void group(String heading) {
        group = heading;
    }

    /** A field whose key is its name in Doom's source. */
    public Row row(String key, String label, String help) {
        return row(key, label, key, help);
    }

    public Row row(String key, String label, String doomName, String help) {
        return new Row(key, label, doomName, help);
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
    public final class Row {
        private final String key;
        private final String label;
        private final String doomName;
        private final String help;
        private @Nullable ToIntBiFunction<World, String> parser;

        private Row(String key, String label, String doomName, String help) {
            this.key = key;
            this.label = label;
            this.doomName = doomName;
            this.help = help;
        }

        /** For a field that is typed in a way of its own. */
        Row parsedBy(ToIntBiFunction<World, String> reading) {
            parser = reading;
            return this;
        }

        void shows(Unit unit, ToIntFunction<T> getter) {
            add(unit, FieldLimits.NONE, (world, owner) -> getter.applyAsInt(owner), null);
        }

        void shows(List<Choice> choices, ToIntFunction<T> getter) {
            add(Unit.CHOICE, FieldLimits.oneOf(choices), (world, owner) -> getter.applyAsInt(owner), null);
        }

        void edits(Unit unit, ToIntFunction<T> getter, Setter<T> setter) {
            add(unit, FieldLimits.NONE, (world, owner) -> getter.applyAsInt(owner), setter);
        }

        void edits(Unit unit, FieldLimits limits, ToIntFunction<T> getter, Setter<T> setter) {
            add(unit, limits, (world, owner) -> getter.applyAsInt(owner), setter);
        }

        void chooses(List<Choice> choices, ToIntFunction<T> getter, Setter<T> setter) {
            add(Unit.CHOICE, FieldLimits.oneOf(choices), (world, owner) -> getter.applyAsInt(owner), setter);
        }

        void switches(Predicate<T> getter, BiConsumer<T, Boolean> setter) {
            edits(
                    Unit.SWITCH,
                    owner -> bit(getter.test(owner)),
                    (world, owner, value) -> setter.accept(owner, value != 0));
        }

        /** The general form, for a number that is kept elsewhere in the world. With no setter it is only shown. */
        public void add(Unit unit, FieldLimits limits, ToIntBiFunction<World, T> getter, @Nullable Setter<T> setter) {
            var access = new Field.Access(
                    (world, owner) -> {
                        T found = finder.apply(world, owner);
                        return () -> getter.applyAsInt(world, found);
                    },
                    setter == null ? null : (world, owner, value) -> setter.set(world, living(world, owner), value),
                    parser);
            fields.add(new Field(key, group, label, doomName, help, unit, limits, access));
        }

        private T living(World world, FieldOwner owner) {
            T found = finder.apply(world, owner);
            if (found instanceof Thinker thinker && thinker.removed) {
                throw new BadInputException(owner + " has been removed");
            }
            return found;
        }
    }
}
