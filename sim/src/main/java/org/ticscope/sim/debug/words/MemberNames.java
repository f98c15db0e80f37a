package org.ticscope.sim.debug.words;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Operand;

/** The names that {@link Members} answers to, for checking, suggesting and completing. */
public final class MemberNames {
    private static final List<String> OF_MOBJ = List.of("id", "alive", "place", "group", "doing", "column", "row");
    private static final List<String> OF_PLACE = List.of("x", "y", "sector", "line");
    private static final List<String> OF_EVENT = List.of("tic", "who", "outcome", "topic", "text");
    private static final List<Field> OF_SUBJECTS = Stream.of(
                    Fields.MOBJ, Fields.EXTRA, Fields.PLAYER, Fields.SECTOR, Fields.LINE, Fields.SECTOR_THINKER)
            .flatMap(List::stream)
            .toList();
    private static final List<Field> OF_ROWS =
            Stream.concat(TableFields.TYPE.stream(), TableFields.STATE.stream()).toList();

    private MemberNames() {}

    /** Whether anything at all has such a member. */
    static boolean exists(String name) {
        return Fields.find(OF_SUBJECTS, name).isPresent()
                || TableFields.find(OF_ROWS, name).isPresent()
                || all().contains(name);
    }

    static List<String> all() {
        return join(OF_MOBJ, keys(OF_SUBJECTS), OF_PLACE, List.of("number"), keys(OF_ROWS), ofAnyEvent());
    }

    static List<String> ofAnyEvent() {
        return join(
                OF_EVENT,
                Topics.names().stream()
                        .flatMap(name -> EventPattern.namesOf(Topics.named(name)).stream())
                        .filter(name -> !name.equals("it"))
                        .toList());
    }

    /** Those of one value. Where it is none, and might later be anything, all of them. */
    static List<String> of(Object owner, World world) {
        if (owner instanceof TimedEvent happening) {
            return join(
                    happening.event().topic().operands().stream()
                            .map(Operand::name)
                            .toList(),
                    OF_EVENT);
        }
        if (owner instanceof Position) {
            return join(OF_PLACE, keys(Fields.SECTOR));
        }
        if (owner instanceof String) {
            return join(List.of("number"), keys(Fields.of(world, Members.holderOf(owner, "", world))));
        }
        if (owner instanceof Subject subject && subject.existsIn(world)) {
            Mobj mobj = subject.mobjIn(world);
            return mobj == null
                    ? join(List.of("id"), keys(Fields.of(world, subject)))
                    : join(
                            OF_MOBJ,
                            keys(Fields.MOBJ),
                            keys(Fields.EXTRA),
                            keys(mobj.isPlayer() ? Fields.PLAYER : List.of()));
        }
        return owner instanceof Double || owner instanceof Boolean ? List.of() : all();
    }

    /** One line for each sort of owner, with its fields. */
    public static List<String> reference() {
        return List.of(
                "a mobj: " + String.join(", ", join(OF_MOBJ, keys(Fields.EXTRA), keys(Fields.MOBJ))),
                "the player, besides: " + Fields.keys(Fields.PLAYER),
                "a place: " + String.join(", ", OF_PLACE) + ", and those of its sector",
                "a sector: id, " + Fields.keys(Fields.SECTOR),
                "a line: id, " + Fields.keys(Fields.LINE),
                "a type: number, " + Fields.keys(TableFields.TYPE),
                "a state: number, " + Fields.keys(TableFields.STATE),
                "an event: " + String.join(", ", OF_EVENT) + ", and its operands");
    }

    private static List<String> keys(List<Field> fields) {
        return fields.stream().map(Field::key).toList();
    }

    @SafeVarargs
    private static List<String> join(List<String>... lists) {
        Set<String> all = new LinkedHashSet<>();
        for (List<String> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }
}
