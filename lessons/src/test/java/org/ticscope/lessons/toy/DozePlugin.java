package org.ticscope.lessons.toy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.lessons.format.Part;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.debug.explain.Quoter;
import org.ticscope.sim.debug.explain.ask.Answerer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.field.ExtraFields;
import org.ticscope.sim.debug.field.FieldLimits;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.scenario.LineWords;
import org.ticscope.sim.scenario.ScenarioWords;
import org.ticscope.sim.scenario.ThingSetUp;

/** A toy with one part of every sort. Its brain keeps a monster dozing for some tics, and then hands it back to Doom. */
public final class DozePlugin implements Plugin {
    @Override
    public List<Part> parts() {
        return List.of(
                new ChangeKind("lull", Lull.class).allowedAs("lullaby", "sing {who} to sleep"),
                new Trigger.Kind("stir", OnStir.class),
                new EventFamily("toy-", DozeTopic.class),
                new Mark.Notable(DozeTopic.STIRRED, false, "stirs", "A dozer stirs"),
                new ScenarioWords.Maker(DozeWords::new),
                (Quoter) worlds ->
                        (style, event, value) -> event.is(DozeTopic.DOZE) && style.equals("snore") ? "zzz" : null,
                (ExtraFields) table -> table.row("doze", "Doze", "doze", "The tics that it has left to doze.")
                        .add(Unit.TICS, FieldLimits.NONE, (world, mobj) -> Dozers.left(world, mobj.id), null),
                (Answerer) DozePlugin::answer);
    }

    private static void answer(Question question, Inquiry inquiry) {
        if (Dozers.left(inquiry.world, inquiry.mobj.id) > 0) {
            inquiry.lastAbout(DozeTopic.DOZE)
                    .ifPresent(doze -> inquiry.say(Cause.SCRIPTED, doze, "It " + doze.clause() + "."));
        }
    }

    private record Dozers(Map<Integer, Integer> ticsLeft) implements Brain {
        static void lull(World world, Mobj mobj, int tics) {
            world.extensions
                    .obtain(Dozers.class, () -> new Dozers(new HashMap<>()))
                    .ticsLeft
                    .put(mobj.id, tics);
        }

        static int left(World world, int mobj) {
            Dozers dozers = world.extensions.find(Dozers.class);
            return dozers == null ? 0 : dozers.ticsLeft.getOrDefault(mobj, 0);
        }

        @Override
        public boolean act(World world, Mobj mobj, Action action) {
            int left = left(world, mobj.id);
            if (left > 0) {
                world.probe.enter(DozeTopic.DOZE, mobj.id, left);
                world.probe.leave(DozeTopic.DOZE);
            }
            return left > 0;
        }

        @Override
        public void afterTurn(World world, Mobj mobj) {
            if (ticsLeft.containsKey(mobj.id) && ticsLeft.merge(mobj.id, -1, Integer::sum) <= 0) {
                release(mobj);
                world.probe.note(DozeTopic.STIRRED, mobj.id, 0);
            }
        }

        @Override
        public Conduct conductOf(int mobj) {
            return ticsLeft.containsKey(mobj) ? new Conduct("dozing", false, 0) : null;
        }

        @Override
        public void release(Mobj mobj) {
            ticsLeft.remove(mobj.id);
        }

        @Override
        public Extension copy() {
            return new Dozers(new HashMap<>(ticsLeft));
        }

        @Override
        public String reason() {
            return ticsLeft.isEmpty() ? "" : "monsters doze";
        }
    }

    /** The edit. */
    public record Lull(int mobj, int tics) implements Change {
        @Override
        public void apply(World world) {
            Dozers.lull(world, Targets.mobj(world, mobj), Targets.checkRange("the tics", tics, 1, 1000));
        }

        @Override
        public String describe(World world) {
            return "Lull " + Subject.mobj(mobj).title(world);
        }
    }

    /** The breakpoint. */
    public record OnStir(int mobj) implements Trigger {
        @Override
        public TriggerWatch arm(Game game) {
            return (world, event) -> event.is(DozeTopic.STIRRED) && Trigger.concerns(event, mobj);
        }

        @Override
        public String describe(World world) {
            return Trigger.who(world, mobj) + " stirs";
        }

        @Override
        public boolean namesSomething() {
            return mobj != ANY;
        }
    }

    private static final class DozeWords implements ScenarioWords {
        private boolean used;

        @Override
        public ThingSetUp readThingOption(LineWords words) {
            if (!words.accept("dozes")) {
                return null;
            }
            used = true;
            int tics = words.integer("the tics", 1, 1000);
            return (world, mobj, cast) -> Dozers.lull(world, mobj, tics);
        }

        @Override
        public boolean isUsed() {
            return used;
        }
    }
}
