package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/**
 * One number of a subject, a type or a state: what it means, how it reads, and which values it may be given.
 *
 * @param key the stable name that files and lessons use, such as "health" or "MF_AMBUSH"
 * @param group the heading that it belongs under
 * @param doomName its name in Doom's source, or for a type's field in DeHackEd
 */
public record Field(
        String key,
        String group,
        String label,
        String doomName,
        String help,
        Unit unit,
        FieldLimits limits,
        Access access) {
    /** Reaches the number in a world. With no setter it is only shown, and with no parser its unit reads it. */
    record Access(
            BiFunction<World, FieldOwner, IntSupplier> reader,
            FieldTable.@Nullable Setter<FieldOwner> setter,
            @Nullable ToIntBiFunction<World, String> parser) {}

    public boolean editable() {
        return access.setter != null;
    }

    /** The values to offer in a list: empty unless the unit is a choice or a state. */
    public List<Choice> choices(World world) {
        if (unit != Unit.STATE) {
            return limits.choices();
        }
        return Choice.numbered(IntStream.range(0, world.tables.stateCount())
                .mapToObj(n -> world.tables.state(n).name())
                .toList());
    }

    public int get(World world, FieldOwner owner) {
        return reader(world, owner).getAsInt();
    }

    /** Finds the owner once, for reading the field again and again as the world runs. */
    public IntSupplier reader(World world, FieldOwner owner) {
        return access.reader.apply(world, Fields.present(world, owner));
    }

    /** Its present value for people. */
    public String display(World world, FieldOwner owner) {
        return display(world, get(world, owner));
    }

    /** A value for people, without the unit's suffix. */
    public String display(World world, int value) {
        return limits.choices().stream()
                .filter(choice -> choice.value() == value)
                .map(Choice::name)
                .findFirst()
                .orElseGet(() -> unit.display(world, value));
    }

    public String raw(int value) {
        return unit.raw(value);
    }

    /** Reads a value in its display form, or in hex as Doom stores it. A bad one is refused with the reason. */
    public int parse(World world, String text) {
        int value = access.parser != null
                ? access.parser.applyAsInt(world, text.strip())
                : limits.named(text).orElseGet(() -> unit.parse(world, text));
        limits.check(world, label, unit, value);
        return value;
    }

    /** The same for one owner, among whose own states a short name such as ATK2 is looked for. */
    public int parse(World world, FieldOwner owner, String text) {
        return parse(world, unit == Unit.STATE ? TypedName.stateOf(world, owner, text) : text);
    }

    /** Changes the world, or refuses and changes nothing. To have it logged, give a session a {@code FieldChange}. */
    public void set(World world, FieldOwner owner, int value) {
        limits.check(world, label, unit, value);
        if (access.setter == null) {
            throw new BadInputException(label + " can be read but not set");
        }
        access.setter.set(world, Fields.present(world, owner), value);
    }

    @Override
    public String toString() {
        return key;
    }
}
