package org.ticscope.app.features.breakpoints;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.OnAction;
import org.ticscope.sim.debug.breakpoint.OnCrossing;
import org.ticscope.sim.debug.breakpoint.OnEvent;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.OnLongTrace;
import org.ticscope.sim.debug.breakpoint.OnState;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.watch.OnCondition;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/**
 * One entry of the form's "break when" list, which turns what was typed into a trigger.
 *
 * @param example what to show in the empty text box, or "" if it needs none
 */
record TriggerKind(String words, Scope scope, String example, Maker maker) {
    /** What a recipe has to be told about. */
    enum Scope {
        MOBJ,
        FIELD,
        NOTHING,
        EXPRESSION
    }

    /** What the form holds. */
    record Entry(
            World world,
            @Nullable Subject subject,
            @Nullable Field field,
            OnField.Condition condition,
            String text) {
        int mobj() {
            if (subject == null) {
                return Trigger.ANY;
            }
            Mobj mobj = subject.mobjIn(world);
            if (mobj == null) {
                throw new BadInputException("Select a mobj, or choose anything.");
            }
            return mobj.id;
        }
    }

    /** Makes the trigger, or refuses with the reason. */
    interface Maker {
        Trigger make(Entry entry);
    }

    static final List<TriggerKind> ALL = Stream.concat(
                    Arrays.stream(OnEvent.What.values())
                            .map(what -> new TriggerKind(
                                    what.words(), Scope.MOBJ, "", entry -> new OnEvent(entry.mobj(), what))),
                    Stream.of(
                            new TriggerKind("crosses the line", Scope.MOBJ, "41, or any", TriggerKind::crossing),
                            new TriggerKind("enters the state", Scope.MOBJ, "S_POSS_ATK1", TriggerKind::state),
                            new TriggerKind("runs the action", Scope.MOBJ, "A_Chase", TriggerKind::action),
                            new TriggerKind("has a field", Scope.FIELD, "value", TriggerKind::field),
                            new TriggerKind("makes a trace longer than", Scope.NOTHING, "128", TriggerKind::longTrace),
                            new TriggerKind(
                                    "this expression holds:",
                                    Scope.EXPRESSION,
                                    "",
                                    entry -> new OnCondition(entry.text()))))
            .toList();

    /** With a line selected, anything that crosses it counts. */
    private static Trigger crossing(Entry entry) {
        Subject subject = entry.subject();
        boolean onLine = subject != null && subject.kind() == Subject.Kind.LINE;
        int mobj = onLine ? Trigger.ANY : entry.mobj();
        String text = entry.text().strip();
        if (text.isEmpty() || text.equalsIgnoreCase("any")) {
            return new OnCrossing(mobj, subject != null && onLine && text.isEmpty() ? subject.number() : Line.NONE);
        }
        int line = Unit.COUNT.parse(entry.world(), text);
        if (!Subject.line(line).existsIn(entry.world())) {
            throw new BadInputException(
                    "There is no line " + line + ": the last is " + (entry.world().level.map.lines.length - 1) + ".");
        }
        return new OnCrossing(mobj, line);
    }

    private static Trigger state(Entry entry) {
        return new OnState(
                entry.mobj(), Fields.find(Fields.MOBJ, "state").orElseThrow().parse(entry.world(), entry.text()));
    }

    private static Trigger action(Entry entry) {
        Action action = Action.named(entry.text().strip())
                .orElseThrow(() -> new BadInputException(
                        "There is no action called \"" + entry.text().strip() + "\"."));
        if (action.forWeapon()) {
            throw new BadInputException(
                    action.doomName() + " belongs to the held weapon: watch the player's weapon state instead.");
        }
        return new OnAction(entry.mobj(), action);
    }

    private static Trigger field(Entry entry) {
        Subject subject = entry.subject();
        Field field = entry.field();
        if (subject == null || field == null) {
            throw new BadInputException("Select the mobj, line or sector whose field to watch.");
        }
        return new OnField(
                subject,
                field.key(),
                entry.condition(),
                entry.condition() == OnField.Condition.CHANGES ? 0 : field.parse(entry.world(), entry.text()));
    }

    private static Trigger longTrace(Entry entry) {
        return new OnLongTrace(entry.text().isBlank() ? 128 : Unit.COUNT.parse(entry.world(), entry.text()));
    }
}
