package org.ticscope.app.features.decision;

import java.util.Set;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.sim.debug.explain.Row;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** How a row is marked, in the tree and on the map alike. A tick means that the thinker may go on, and a cross that it is refused. */
enum Tone {
    GOES_ON(Ink.PASS, Symbol.TICK),
    REFUSED(Ink.FAIL, Symbol.CROSS),
    RANDOM(Ink.RANDOM, Symbol.HEXAGON),
    DEED(Ink.ACCENT, Symbol.DOT),
    FORK(Ink.ACCENT, Symbol.DIAMOND),
    QUIET(Ink.MUTED, Symbol.DOTS);

    /** Tests that are named for the obstacle. */
    private static final Set<Topic> OBSTACLES = Set.of(
            Rule.REJECT_FORBIDS,
            Rule.WALL_BLOCKS_SIGHT,
            Rule.CLOSED_GAP_BLOCKS_SIGHT,
            Rule.WAITS_IN_AMBUSH,
            Rule.JUST_ATTACKED,
            Rule.PREFERS_TO_PUNCH,
            Rule.TOO_MANY_SOULS,
            Rule.THING_IS_SOLID,
            Rule.SAME_SPECIES,
            Rule.LINE_IS_WALL,
            Rule.LINE_IS_IMPASSABLE,
            Rule.LINE_BLOCKS_MONSTERS,
            Rule.LINE_STOPS_SLIDE,
            Rule.LINE_STOPS_AIM,
            Rule.LINE_STOPS_SHOT,
            Rule.LINE_STOPS_USE,
            Rule.IMMUNE_TO_BLAST,
            Rule.PLAYER_INVULNERABLE,
            Rule.CHARGE_IGNORES_PAIN,
            Rule.USED_FROM_BEHIND,
            Rule.DOOR_IS_SECRET,
            Rule.PLANE_BACKS_OFF,
            Rule.HIT_THE_SKY);

    /** Tests that choose between two ways, neither of them a refusal. */
    private static final Set<Topic> FORKS = Set.of(
            Rule.AXES_SWAPPED_BY_CHANCE,
            Rule.VERTICAL_GAP_LARGER,
            Rule.SWEEPS_ANTICLOCKWISE,
            Rule.JUST_HIT,
            Rule.OVERKILL,
            Rule.STATE_OVER,
            Rule.WAIT_OVER,
            Rule.REACHED_FLOOR,
            Rule.FALLS_FORWARD,
            Rule.FLOATS_TO_TARGET,
            Rule.KEEPS_FIRING_BLIND,
            Rule.MISSILE_AT_ITS_HEIGHT,
            Rule.IN_FIRST_STANDING_STATE);

    /** Routines that put a question. */
    private static final Set<Topic> QUESTIONS = Set.of(
            Routine.LOOK_FOR_PLAYERS,
            Routine.CHECK_SIGHT,
            Routine.CHECK_MELEE,
            Routine.CHECK_MISSILE,
            Routine.CHOOSE_DIRECTION,
            Routine.TRY_DIRECTION,
            Routine.STEP,
            Routine.FIND_CORPSE,
            Routine.TRY_MOVE,
            Routine.CHECK_POSITION,
            Routine.TELEPORT_MOVE,
            Routine.AIM);

    private final Ink ink;
    private final Symbol symbol;

    Tone(Ink ink, Symbol symbol) {
        this.ink = ink;
        this.symbol = symbol;
    }

    static Tone of(Row row) {
        return row instanceof Step step && !step.isBookkeeping() ? ofEvent(step) : QUIET;
    }

    static Tone ofEvent(Step step) {
        Topic topic = step.topic();
        Tone verdict = step.outcome() == OBSTACLES.contains(topic) ? REFUSED : GOES_ON;
        return switch (step.kind()) {
            case DRAW -> RANDOM;
            case TEST -> FORKS.contains(topic) ? FORK : verdict;
            default -> QUESTIONS.contains(topic) || (!step.outcome() && topic != Routine.TRACE) ? verdict : DEED;
        };
    }

    Ink ink() {
        return ink;
    }

    Symbol symbol() {
        return symbol;
    }
}
