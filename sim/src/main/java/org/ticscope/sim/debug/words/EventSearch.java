package org.ticscope.sim.debug.words;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Topic;

/** A search of a run for events: {@code TOPIC [where CONDITION] [within TICS | since TIC]}. */
public final class EventSearch {
    static final Set<String> FUNCTIONS =
            Set.of("count", "happens", "first", "last", "next", "total", "highest", "lowest");

    /** How far ahead a search looks unless it says: a minute. */
    public static final int PATIENCE = 60 * World.TICS_PER_SECOND;

    private final @Nullable Topic topic;
    private final @Nullable Formula where;
    private final @Nullable Formula within;
    private final @Nullable Formula since;
    /** A routine's outcome is known only at its end. */
    private final boolean atEnd;

    private EventSearch(Tokens tokens) {
        boolean endOf = tokens.accept("end");
        if (endOf) {
            tokens.expect("of");
        }
        topic = Topics.named(tokens.name("the name of an event"));
        where = tokens.accept("where") ? Formula.read(tokens) : null;
        within = tokens.accept("within") ? Formula.read(tokens) : null;
        since = within == null && tokens.accept("since") ? Formula.read(tokens) : null;
        atEnd = endOf || (where != null && where.names().contains("outcome"));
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
        List<Cursor> reached = new ArrayList<>();
        Cursor horizon = horizon(within, scope);
        scope.moment().walk(horizon.tic(), new Budgeted(scope.budget()) {
            @Override
            public boolean endTic(World world, int tic) {
                if (Values.isTrue(condition.in(scope.lookingAt(world, world.tic)))) {
                    reached.add(Cursor.after(world.tic));
                }
                return reached.isEmpty();
            }
        });
        return new Stop(reached.isEmpty() ? horizon : reached.get(0), Nothing.NONE, !reached.isEmpty(), within != null);
    }

    private static Cursor horizon(@Nullable Formula within, Scope scope) {
        int tics = within == null ? PATIENCE : Values.whole(within.in(scope), 0, Budget.MAX_TIC);
        return Cursor.after(Math.min(Budget.MAX_TIC, scope.moment().cursor().tic() + tics));
    }

    /** Reads what stands between the brackets of one of {@link #FUNCTIONS}. */
    static Expression readCall(String function, Tokens tokens) {
        Formula measure = Set.of("total", "highest", "lowest").contains(function) ? Formula.read(tokens) : null;
        if (measure != null) {
            tokens.expect("of");
        }
        var search = new EventSearch(tokens);
        return scope -> search.answer(function, measure, scope);
    }

    private Object answer(String function, @Nullable Formula measure, Scope scope) {
        checkNames(where, scope);
        checkNames(measure, scope);
        boolean firstOnly = Set.of("happens", "first", "next").contains(function);
        var matches = new Matches(scope, measure, firstOnly);
        Moment now = scope.moment();
        if (within != null || function.equals("next")) {
            matches.between(now, horizon(within, scope));
        } else {
            Cursor from = since == null ? scope.origin() : cursorOf(since.in(scope));
            if (from.isBefore(now.cursor())) {
                matches.between(now.at(from, scope.budget()), now.cursor());
            }
        }
        TimedEvent latest = matches.latest;
        if (latest != null) {
            scope.found(latest);
        }
        var figures = matches.figures;
        return switch (function) {
            case "count" -> (double) figures.getCount();
            case "total" -> Values.finite(figures.getSum());
            case "happens" -> latest != null;
            case "highest" -> latest == null ? Nothing.NONE : figures.getMax();
            case "lowest" -> latest == null ? Nothing.NONE : figures.getMin();
            default -> latest == null ? Nothing.NONE : latest;
        };
    }

    /** The moment of an event, or the end of a tic. */
    public static Cursor cursorOf(Object value) {
        return value instanceof TimedEvent happening
                ? happening.cursor()
                : Cursor.after(Values.whole(value, 0, Budget.MAX_TIC));
    }

    private void checkNames(@Nullable Formula formula, Scope scope) {
        List<String> operands = (topic == null ? Roll.PAIN : topic)
                .operands().stream().map(Operand::name).toList();
        for (String name : formula == null ? Set.<String>of() : formula.names()) {
            if (!name.equals("it") && !Members.OF_EVERY_EVENT.contains(name) && !operands.contains(name)) {
                try {
                    scope.requireKnown(name);
                } catch (BadInputException unknown) {
                    throw new BadInputException(
                            unknown.getMessage() + "; this event has " + String.join(", ", operands)
                                    + (operands.isEmpty() ? "" : ", ") + "who and outcome",
                            unknown);
                }
            }
        }
    }

    private final class Matches extends Budgeted {
        final DoubleSummaryStatistics figures = new DoubleSummaryStatistics();

        @Nullable
        TimedEvent latest;

        private final Scope scope;
        private final @Nullable Formula measure;
        private final boolean firstOnly;
        private Cursor after = Cursor.START;
        private Cursor upTo = Cursor.START;
        private @Nullable World running;

        Matches(Scope scope, @Nullable Formula measure, boolean firstOnly) {
            super(scope.budget());
            this.scope = scope;
            this.measure = measure;
            this.firstOnly = firstOnly;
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
            return !firstOnly || latest == null;
        }

        @Override
        public void on(Event event) {
            super.on(event);
            boolean wanted = topic == null
                    ? event.kind() == EventKind.DRAW
                    : event.topic() == topic && event.kind() != (atEnd ? EventKind.ENTER : EventKind.LEAVE);
            if (wanted && running != null && (!firstOnly || latest == null)) {
                var happening = new TimedEvent(running.tic + 1, event.keep());
                if (after.isBefore(happening.cursor()) && !upTo.isBefore(happening.cursor())) {
                    visit(happening, running);
                }
            }
        }

        private void visit(TimedEvent happening, World world) {
            Scope during = scope.during(happening, world);
            scope.budget().spend(10);
            if (where != null && !Values.isTrue(where.expression().in(during))) {
                return;
            }
            latest = happening;
            Object figure =
                    measure == null ? (Object) 1.0 : measure.expression().in(during);
            figures.accept(figure == Nothing.NONE ? 0 : Values.number(figure));
        }
    }
}
