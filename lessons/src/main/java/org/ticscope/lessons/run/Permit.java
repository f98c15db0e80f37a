package org.ticscope.lessons.run;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Members;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/**
 * One thing that a task lets the student do.
 *
 * @param kind "move", "set", "spawn", "drive", or the name of another kind of change
 * @param owner the subject, or the word for a type, a state or a mind, that it is limited to; none for any
 * @param field for "set", the field
 */
public record Permit(String kind, Object owner, String field) {

    /** Reads what follows "allow": a kind, and then any number of things, with commas between them. */
    static List<Permit> read(String text, Scope scope) {
        var tokens = new Tokens(text);
        String word = tokens.name("what to allow");
        String kind = word.equals("drive") || word.equals("set")
                ? word
                : kindCalled(word).name();
        if (!tokens.hasNext() && !kind.equals("set")) {
            return List.of(new Permit(kind, Nothing.NONE, ""));
        }
        return Arrays.stream(tokens.rest().split(",", -1))
                .map(String::strip)
                .map(item -> switch (kind) {
                    case "set" -> ofField(item, scope);
                    case "set-mind" -> new Permit(kind, MindEdits.named(item, scope.world()), "");
                    case "spawn" -> new Permit(kind, Members.type(item).title(), "");
                    default ->
                        new Permit(
                                kind,
                                Subject.mobj(
                                        WorldValues.mobj(Formula.parse(item).in(scope), scope.world()).id),
                                "");
                })
                .toList();
    }

    private static ChangeKind kindCalled(String word) {
        return ChangeKinds.ALL.values().stream()
                .filter(kind -> kind.word().equals(word))
                .findAny()
                .orElseGet(() -> ChangeKinds.named(word));
    }

    private static Permit ofField(String item, Scope scope) {
        if (item.equals("random-index")) {
            return new Permit("set", Nothing.NONE, item);
        }
        int dot = item.lastIndexOf('.');
        if (dot < 0) {
            throw new BadInputException("write this as 'allow set THING.FIELD'");
        }
        // Reading the field shows that there is one.
        Formula.parse(item).in(scope);
        Object owner = Formula.parse(item.substring(0, dot)).in(scope);
        String field = item.substring(dot + 1).strip();
        FieldOwner holder = Members.holderOf(owner, field, scope.world());
        return new Permit(
                "set",
                holder instanceof Subject ? holder : owner,
                Fields.named(scope.world(), holder, field).key());
    }

    boolean covers(Change change, World world) {
        return switch (kind) {
            case "drive" -> false;
            case "set" -> coversSetting(change, world);
            case "set-mind" ->
                MindEdits.TEXTS.nameWrittenBy(change).filter(this::isFor).isPresent();
            case "spawn" ->
                change instanceof SpawnMobj spawn && isFor(spawn.type().title());
            default ->
                movedBy(change) != 0
                        ? kind.equals("move") && isFor(Subject.mobj(movedBy(change)))
                        : ChangeKinds.named(kind).type().isInstance(change) && isFor(Subject.mobj(change.mobj()));
        };
    }

    /** The mobj that a change puts somewhere else, or 0. */
    static int movedBy(Change change) {
        if (change instanceof SetField set
                && set.subject().kind() == Subject.Kind.MOBJ
                && List.of("x", "y").contains(set.field())) {
            return set.subject().number();
        }
        return change instanceof MoveMobj move ? move.mobj() : 0;
    }

    private boolean isFor(Object target) {
        return owner == Nothing.NONE || owner.equals(target);
    }

    private boolean coversSetting(Change change, World world) {
        return owner == Nothing.NONE
                ? change instanceof SetRandomIndex
                : change instanceof FieldChange set
                        && set.owner().equals(holder(world))
                        && set.key().equals(field);
    }

    /** Whose field may be set. */
    public FieldOwner holder(World world) {
        return owner instanceof Subject subject ? subject : Members.holderOf(owner, field, world);
    }

    /** For the student: "move the player". */
    public String describe(World world) {
        String who = owner == Nothing.NONE ? "anything" : WorldValues.show(owner, world);
        return switch (kind) {
            case "drive" -> "drive the player";
            case "set-mind" -> owner == Nothing.NONE ? "write a mind" : "write the mind " + owner;
            case "set" -> owner == Nothing.NONE ? "set the random index" : "set " + label(world) + " of " + who;
            default -> {
                String deed = ChangeKinds.named(kind).permits();
                yield deed.isEmpty()
                        ? kind.replace('-', ' ') + (owner == Nothing.NONE ? "" : " for " + who)
                        : deed.replace("{who}", who);
            }
        };
    }

    /** The field that may be set, as it stands in a world. */
    public String valueIn(World world) {
        if (owner == Nothing.NONE) {
            return Integer.toString(world.randomIndex);
        }
        FieldOwner holder = holder(world);
        return Fields.find(world, holder, field)
                .map(found -> found.display(world, holder))
                .orElse("");
    }

    /** The change that gives that field a value which the student has typed. */
    public Change changeTo(String typed, World world) {
        if (owner == Nothing.NONE) {
            double index = Unit.COUNT.parse(world, typed);
            return new SetRandomIndex(Values.whole(index, 0, 255), world.extensions.randomIndex);
        }
        return FieldChange.parse(world, holder(world), field, typed);
    }

    /** The inspector's field that may be set, if it is one of those. */
    public Optional<Field> fieldIn(World world) {
        return owner instanceof Subject subject ? Fields.find(world, subject, field) : Optional.empty();
    }

    public String label(World world) {
        return fieldIn(world).map(Field::label).orElse(field.replace('-', ' '));
    }
}
