package org.ticscope.sim.debug.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/** A search of a run for events: {@code TOPIC [where CONDITION] [within TICS | since TIC]}. */
public final class EventSearch {
    static final List<String> FUNCTIONS =
            List.of("count", "happens", "first", "last", "next", "total", "highest", "lowest");

    /** How far ahead a search looks unless it says: a minute. */
    public static final int PATIENCE = 60 * World.TICS_PER_SECOND;

    private final EventPattern pattern;
    private final @Nullable Formula within;
    private final @Nullable Formula since;

    private EventSearch(Tokens tokens) {
        pattern = EventPattern.read(tokens, operands -> Formula.WORDS);
        within = tokens.accept("within") ? Formula.read(tokens) : null;
        since = within == null && tokens.accept("since") ? Formula.read(tokens) : null;
    }

    /**
     * Where "run until" stops.
     *
     * @param reached false if the time ran out
     * @param limited whether the lesson gave a time limit of its own
     */
    public record Stop(Cursor cursor, Object event, boolean reached, boolean limited) {}

    /** Reads what follows "run until", an event or else a condition to test after each tic, and finds it. */
    public static Stop until(Tokens tokens, Scope scope) {
        boolean isEvent = tokens.peek().equals("end")
                || (tokens.peekSecond().equals("within") && Topics.exists(tokens.peek()))
                || tokens.peekSecond().equals("where")
                || (tokens.peekSecond().isEmpty() && !tokens.peek().equals("halted"));
        if (!isEvent) {
            return untilTrue(Formula.read(tokens), tokens.accept("within") ? Formula.read(tokens) : null, scope);
        }
        var search = new EventSearch(tokens);
        Object found = search.answer("next", null, scope);
        boolean limited = search.within != null;
        return found instanceof TimedEvent happening
                ? new Stop(happening.cursor(), found, true, limited)
                : new Stop(horizon(search.within, scope), found, false, limited);
    }

    private static Stop untilTrue(Formula condition, @Nullable Formula within, Scope scope) {
        Cursor horizon = horizon(within, scope);
        Optional<Cursor> reached = firstTicWhere(there -> Values.isTrue(condition.in(there)), horizon.tic(), scope);
        return new Stop(reached.orElse(horizon), Nothing.NONE, reached.isPresent(), within != null);
    }

    /** The end of the first tic after the scope's moment, and up to the last, at which a test holds. */
    public static Optional<Cursor> firstTicWhere(Predicate<Scope> test, int lastTic, Scope scope) {
        List<Cursor> reached = new ArrayList<>();
        scope.moment().walk(lastTic, new Budgeted(scope.budget()) {
            @Override
            public boolean marksOnly() {
                return true;
            }

            @Override
            public boolean endTic(World world, int tic) {
                if (test.test(scope.lookingAt(world, world.tic))) {
                    reached.add(Cursor.after(world.tic));
                }
                return reached.isEmpty();
            }
        });
        return reached.stream().findFirst();
    }

    private static Cursor horizon(@Nullable Formula within, Scope scope) {
        int tics = within == null ? PATIENCE : Values.whole(within.in(scope), 0, Moment.MAX_TIC);
        return Cursor.after(Math.min(Moment.MAX_TIC, scope.moment().cursor().tic() + tics));
    }

    /** Reads what stands between the brackets of one of {@link #FUNCTIONS}. */
    static Expression<Scope> readCall(String function, Tokens tokens) {
        Parsed<Scope> measure = EventTally.readMeasure(function, tokens, Formula.WORDS);
        var search = new EventSearch(tokens);
        return scope -> search.answer(function, measure, scope);
    }

    private Object answer(String function, @Nullable Parsed<Scope> measure, Scope scope) {
        List<String> operands = EventPattern.namesOf(pattern.topic());
        Stream.concat(Stream.ofNullable(pattern.where()), Stream.ofNullable(measure))
                .flatMap(part -> part.names().keySet().stream())
                .forEach(name -> scope.requireKnown(name, operands));
        var tally = new EventTally(function, pattern, measure);
        var matches = new Matches(scope, tally);
        Moment now = scope.moment();
        if (within != null || function.equals("next")) {
            matches.between(now, horizon(within, scope));
        } else {
            Cursor from = since == null ? scope.origin() : cursorOf(since.in(scope));
            if (from.isBefore(now.cursor())) {
                matches.between(now.at(from, scope.budget()), now.cursor());
            }
        }
        TimedEvent latest = tally.latest();
        if (latest != null) {
            scope.found(latest);
        }
        return tally.answer();
    }

    /** The moment of an event, or the end of a tic. */
    public static Cursor cursorOf(Object value) {
        return value instanceof TimedEvent happening
                ? happening.cursor()
                : Cursor.after(Values.whole(value, 0, Moment.MAX_TIC));
    }

    private static final class Matches extends Budgeted {
        private final Scope scope;
        private final EventTally tally;
        private Cursor after = Cursor.START;
        private Cursor upTo = Cursor.START;
        private @Nullable World running;

        Matches(Scope scope, EventTally tally) {
            super(scope.budget());
            this.scope = scope;
            this.tally = tally;
        }

        void between(Moment from, Cursor to) {
            after = from.cursor();
            upTo = to;
            from.walk(to.tic(), this);
        }

        @Override
        public void beginTic(World world, int tic) {
            super.beginTic(world, tic);
            running = world;
        }

        @Override
        public boolean endTic(World world, int tic) {
            return !tally.isSettled();
        }

        @Override
        public void on(Event event) {
            super.on(event);
            if (running != null && tally.wants(event)) {
                var happening = new TimedEvent(running.tic + 1, event.keep());
                if (after.isBefore(happening.cursor()) && !upTo.isBefore(happening.cursor())) {
                    tally.visit(happening, running, scope);
                }
            }
        }
    }
}
