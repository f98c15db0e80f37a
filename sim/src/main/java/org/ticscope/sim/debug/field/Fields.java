package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Spelling;

/** The catalogue: the fields of every subject, type and state. */
public final class Fields {
    public static final List<Field> MOBJ = MobjFields.list();
    public static final List<Field> PLAYER = PlayerFields.list();
    public static final List<Field> LINE = MapFields.ofLines();
    public static final List<Field> SECTOR = MapFields.ofSectors();
    /** What plug-ins add to a mobj. */
    public static final List<Field> EXTRA = MobjFields.extras();

    /** Those of doors, lifts, lights and the like, taken together. */
    public static final List<Field> SECTOR_THINKER = SectorThinkerFields.all();

    private Fields() {}

    /** The owner's fields in the order to show them, or none if it is not in this world. */
    public static List<Field> of(World world, FieldOwner owner) {
        if (!owner.existsIn(world)) {
            return List.of();
        }
        if (!(owner instanceof Subject subject)) {
            return TableFields.of(world, owner);
        }
        return switch (subject.kind()) {
            case MOBJ -> MOBJ;
            case PLAYER -> PLAYER;
            case LINE -> LINE;
            case SECTOR -> SECTOR;
            case SECTOR_THINKER -> SectorThinkerFields.of(world.level.thinkers.find(subject.number()));
        };
    }

    /** Finds a field by its key, label or Doom's name, in any case. */
    public static Optional<Field> find(List<Field> fields, String name) {
        return fields.stream()
                .filter(field -> field.key().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> fields.stream()
                        .filter(field -> field.label().equalsIgnoreCase(name)
                                || field.doomName().equalsIgnoreCase(name))
                        .findFirst());
    }

    /** The owner's field of this name, whether Doom's or a plug-in's. */
    public static Optional<Field> find(World world, FieldOwner owner, String name) {
        List<Field> fields = of(world, owner);
        return owner instanceof Subject
                ? find(fields, name).or(() -> owner.mobjIn(world) == null ? Optional.empty() : find(EXTRA, name))
                : TableFields.find(fields, name);
    }

    /** The same, refusing an owner or a field that is not there. */
    public static Field named(World world, FieldOwner owner, String name) {
        return find(world, present(world, owner), name)
                .orElseThrow(() -> new BadInputException(owner + " has no field called \"" + name + "\""
                        + Spelling.hint(
                                name, of(world, owner).stream().map(Field::key).toList())));
    }

    /** The fields' keys, with commas between them. */
    public static String keys(List<Field> fields) {
        return fields.stream().map(Field::key).collect(Collectors.joining(", "));
    }

    static FieldOwner present(World world, FieldOwner owner) {
        if (!owner.existsIn(world)) {
            throw new BadInputException("there is no " + owner + " at this moment");
        }
        return owner;
    }
}
