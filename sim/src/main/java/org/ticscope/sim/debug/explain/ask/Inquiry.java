package org.ticscope.sim.debug.explain.ask;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** One question about one mobj at one moment, and the reasons found so far. */
public final class Inquiry {
    final EventFinder archive;
    final Cursor now;
    public final World world;
    public final Mobj mobj;
    public final StateGroup doing;

    private final List<Answer.Reason> reasons = new ArrayList<>();

    Inquiry(EventFinder archive, Cursor asked, int id) {
        this.archive = archive;
        now = archive.endOfTurn(asked);
        world = archive.run().worldAt(now);
        Mobj found = world.level.mobj(id);
        if (found == null) {
            throw new BadInputException("there is no mobj " + id + " at " + asked);
        }
        mobj = found;
        doing = new StateGroups(world.tables).of(mobj);
    }

    List<Answer.Reason> reasons() {
        return reasons;
    }

    /** Gives the reply that fits every question, if one does. */
    boolean isSettledBeforehand(Question question) {

        if (!Decider.of(world, mobj.id).isMonster()) {
            boolean fired = question == Question.TARGET && mobj.has(Flags.MISSILE);
            say(
                    Cause.NOT_A_MONSTER,
                    fired
                            ? "A missile's target is not what it flies at, but who fired it."
                            : "It is not a monster: it never looks for anyone or chases them.");
        } else if (mobj.health <= 0) {
            lastAbout(Fact.KILLED)
                    .ifPresentOrElse(
                            death -> say(
                                    Cause.DEAD,
                                    death,
                                    "It is dead: "
                                            + (death.operand("source") == 0
                                                    ? "it was killed "
                                                    : death.story().nameOf(death.operand("source")) + " killed it ")
                                            + when(death) + "."),
                            () -> say(Cause.DEAD, "It has no health left."));
        }
        List<Answerer> answerers = new ArrayList<>(Plugins.parts(Answerer.class));
        answerers.sort(Comparator.comparing(Answerer::speaksLast));
        for (Answerer answerer : answerers) {
            if (reasons.isEmpty()) {
                answerer.answer(question, this);
            }
        }
        return !reasons.isEmpty();
    }

    public Optional<Step> last(Predicate<Event> sign) {
        return archive.last(sign, now);
    }

    /** The latest such event in a tic before a step's. */
    public Optional<Step> lastBefore(Predicate<Event> sign, Step later) {
        return archive.last(sign, Cursor.after(later.cursor().tic() - 1));
    }

    public Optional<Step> lastAbout(Topic topic) {
        return last(Sign.about(mobj.id, topic));
    }

    /** The last call of a routine of this mobj, known by a test that it always makes. */
    Optional<Step> lastCallWith(Topic test, Cursor upTo) {
        return archive.last(Sign.by(mobj.id, test), upTo).flatMap(Step::parent);
    }

    public void say(Cause cause, Step evidence, String text) {
        reasons.add(new Answer.Reason(cause, text, evidence.cursor()));
    }

    public void say(Cause cause, String text) {
        reasons.add(new Answer.Reason(cause, text, now));
    }

    void say(Cause cause, Cursor link, String text) {
        reasons.add(new Answer.Reason(cause, text, link));
    }

    /** Blames the last edit, for a value that no event accounts for. */
    void sayEdited(String text) {
        last(Sign.any(EditTopic.EDIT))
                .ifPresentOrElse(edit -> say(Cause.EDITED, edit, text), () -> say(Cause.EDITED, text));
    }

    /** Replies that it is asleep, and goes on to why. */
    void sayAsleep(String consequence) {
        lastCallWith(Rule.SECTOR_HEARD_NOISE, now)
                .ifPresentOrElse(
                        look -> say(Cause.ASLEEP, look.decidingStep(), "It is asleep, " + consequence + "."),
                        () -> say(Cause.ASLEEP, "It is asleep, " + consequence + "."));
        new WhyAsleep(this).answer();
    }

    public static String when(Step step) {
        return "in tic " + step.cursor().tic();
    }

    /** What a failed test of sight, facing, range or chance comes down to. */
    static Cause causeOf(Step test) {
        if (!(test.topic() instanceof Rule rule)) {
            return test.topic() == Fact.LOOK_SKIPPED ? Cause.LOOK_SKIPPED : Cause.SCRIPTED;
        }
        return switch (rule) {
            case REJECT_FORBIDS -> Cause.REJECT;
            case IN_FRONT, CLOSE_BEHIND -> Cause.FACING_AWAY;
            case PLAYER_ALIVE -> Cause.PLAYER_DEAD;
            case HAS_LIVE_TARGET -> Cause.NO_TARGET;
            case HAS_MELEE_ATTACK, HAS_RANGED_ATTACK -> Cause.NO_SUCH_ATTACK;
            case JUST_ATTACKED -> Cause.JUST_ATTACKED;
            case WITHIN_REACH -> Cause.OUT_OF_REACH;
            case FREE_TO_FIRE -> Cause.MOVE_COUNT;
            case HAS_REACTED -> Cause.REACTION_TIME;
            case WITHIN_VILE_RANGE -> Cause.TOO_FAR;
            case PREFERS_TO_PUNCH -> Cause.TOO_CLOSE;
            case DRAW_ALLOWS_FIRE -> Cause.UNLUCKY_DRAW;
            default -> Cause.SIGHT_BLOCKED;
        };
    }
}
