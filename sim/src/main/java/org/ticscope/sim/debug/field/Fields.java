package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Optional;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Finds the fields of a subject. */
public final class Fields {
    public static final List<Field> MOBJ = MobjFields.list();
    public static final List<Field> PLAYER = PlayerFields.list();
    public static final List<Field> LINE = MapFields.ofLines();
    public static final List<Field> SECTOR = MapFields.ofSectors();

    private Fields() {}

    /** The subject's fields in the order to show them, or none if it is not in this world. */
    public static List<Field> of(World world, Subject subject) {
        if (!subject.existsIn(world)) {
            return List.of();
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

    /** The subject's field of this name. Refuses a subject or a field that is not there. */
    public static Field named(World world, Subject subject, String name) {
        if (!subject.existsIn(world)) {
            throw new BadInputException("there is no " + subject + " at this moment");
        }
        return find(of(world, subject), name)
                .orElseThrow(() -> new BadInputException(subject + " has no field called \"" + name + "\""));
    }
}
