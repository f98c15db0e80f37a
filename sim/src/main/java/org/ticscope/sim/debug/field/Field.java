package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** One number of a subject: what it means, how it reads, and which values it may be given. */
public final class Field {
    /** Reaches the number in a world. */
    interface Access {
        IntSupplier reader(World world, Subject subject);

        boolean editable();

        void set(World world, Subject subject, int value);
    }

    /** The words that go with a field. */
    record Wording(String key, String group, String label, String doomName, String help) {}

    private final Wording wording;
    private final Unit unit;
    private final FieldLimits limits;
    private final Access access;

    Field(Wording wording, Unit unit, FieldLimits limits, Access access) {
        this.wording = wording;
        this.unit = unit;
        this.limits = limits;
        this.access = access;
    }

    /** The stable name that files and lessons use, such as "health" or "MF_AMBUSH". */
    public String key() {
        return wording.key();
    }
    /** The heading that it belongs under. */
    public String group() {
        return wording.group();
    }

    public String label() {
        return wording.label();
    }
    /** Its name in Doom's source. */
    public String doomName() {
        return wording.doomName();
    }

    public String help() {
        return wording.help();
    }

    public Unit unit() {
        return unit;
    }

    public boolean editable() {
        return access.editable();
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

    public int get(World world, Subject subject) {
        return reader(world, subject).getAsInt();
    }

    /** Finds the subject once, for reading the field again and again as the world runs. */
    public IntSupplier reader(World world, Subject subject) {
        return access.reader(world, subject);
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
        int value = limits.named(text).orElseGet(() -> unit.parse(world, text));
        limits.check(world, unit, value);
        return value;
    }

    /** The same for one subject, among whose own states a short name such as ATK2 is looked for. */
    public int parse(World world, Subject subject, String text) {
        Mobj mobj = unit == Unit.STATE ? subject.mobjIn(world) : null;
        return parse(world, mobj == null ? text : TypedName.stateOf(world.tables, mobj.type, text));
    }

    /** Changes the world, or refuses and changes nothing. To have it logged, give a session a {@code SetField}. */
    public void set(World world, Subject subject, int value) {
        limits.check(world, unit, value);
        access.set(world, subject, value);
    }

    @Override
    public String toString() {
        return key();
    }
}
