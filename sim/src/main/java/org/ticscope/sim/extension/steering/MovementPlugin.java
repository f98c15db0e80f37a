package org.ticscope.sim.extension.steering;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.debug.explain.ask.Answerer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Decider;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.explain.ask.Sign;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.scenario.ScenarioWords;

/** Steering and path search, in place of Doom's eight directions. */
public final class MovementPlugin implements Plugin {
    @Override
    public List<Part> parts() {
        return List.of(
                new ChangeKind("set-movement", SetMovement.class).allowedAs("movement", "choose how {who} moves"),
                new EventFamily("path-", PathTopic.class),
                new EventFamily("steering-", SteeringTopic.class, Map.of("mode", Mode.class)),
                new MovementField(),
                new ScenarioWords.Maker(MovementWords::new),
                (Answerer) MovementPlugin::answer);
    }

    /** The question is Doom's again once the monster has chosen a direction since its last steered move. */
    private static void answer(Question question, Inquiry inquiry) {
        World world = inquiry.world;
        int id = inquiry.mobj.id;
        if (question != Question.DIRECTION
                || inquiry.doing == StateGroup.SPAWN
                || !world.extensions.any()
                || Brain.conductIn(world, id) != null) {
            return;
        }
        Predicate<Event> steered =
                Sign.by(id, event -> event.topic() instanceof SteeringTopic || event.topic() instanceof PathTopic);
        inquiry.last(Sign.about(id, Routine.CHOOSE_DIRECTION).or(steered))
                .filter(last -> last.topic() != Routine.CHOOSE_DIRECTION)
                .map(last -> Decider.of(world, id).decisionAround(last).orElse(last))
                .ifPresent(move -> inquiry.say(
                        Cause.SCRIPTED,
                        move.decidingStep(),
                        "It does not use Doom's eight directions. Its last move, " + Inquiry.when(move) + ": "
                                + move.clause() + "."));
    }
}
