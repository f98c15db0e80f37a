package org.ticscope.sim.extension.ailist;

import java.util.List;
import java.util.Map;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.debug.explain.Quoter;
import org.ticscope.sim.debug.explain.ask.Answerer;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.BodyTopic;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.scenario.ScenarioWords;

/** Perfect Dark's AI lists. */
public final class ListsPlugin implements Plugin {
    @Override
    public List<Part> parts() {
        return List.of(
                new ChangeKind("set-lists", SetLists.class).allowedAs("lists", "write the AI lists"),
                new ChangeKind("give-list", GiveList.class),
                new ChangeKind("start-cutscene", StartCutscene.class),
                new ChangeKind("set-pad", SetPad.class),
                new ChangeKind("set-path", SetPath.class),
                new ChangeKind("set-role", SetRole.class),
                new Trigger.Kind("list-command", OnListCommand.class),
                new EventFamily("list-", ListTopic.class, Map.of("register", ListTopic.Register.class)),
                // Lessons know the body's events by these names, whatever gives it its orders.
                new EventFamily("list-", BodyTopic.class, Map.of("activity", Activity.class)),
                new Mark.Notable(ListTopic.SOFT_LOCK, true, "soft lock", "An AI list loops without yielding"),
                new Mark.Notable(ListTopic.MESSAGE, false, "message", "An AI list shows a message"),
                new ScenarioWords.Maker(ListSections::new),
                new ListFileGift(),
                (Quoter) ListQuotes::in,
                (Answerer) ListAnswers::answer);
    }
}
