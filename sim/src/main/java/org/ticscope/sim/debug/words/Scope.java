package org.ticscope.sim.debug.words;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** What an expression can see: a moment, the lesson's variables and, in a "where", one event. */
public final class Scope {
    private static final Map<String, Function<Scope, Object>> WORDS = Map.ofEntries(
            Map.entry("player", scope -> WorldValues.thinker(Mobj.idOf(scope.world().players[0].mobj))),
            Map.entry("tic", scope -> (double) scope.tic),
            Map.entry("random-index", scope -> (double) scope.world().randomIndex),
            Map.entry("thinkers", scope -> (double) scope.world().level.thinkers.size()),
            Map.entry("blockmap-width", scope -> (double) scope.world().level.grid.width),
            Map.entry("blockmap-height", scope -> (double) scope.world().level.grid.height),
            Map.entry("halted", scope -> scope.moment().halt().isPresent()));

    /** It travels with a lesson's variables, under a name that no lesson can write. */
    private static final String FORMAT = "lesson format";

    private final Setting setting;
    private final @Nullable Moment moment;
    private final Map<String, Object> variables;
    private final Cursor origin;
    private final Budget budget;
    private final @Nullable World running;
    private final @Nullable TimedEvent event;
    private final int tic;
    private @Nullable TimedEvent witness;

    /** Searches of the past begin at the origin unless they say otherwise. */
    public Scope(Moment moment, Map<String, Object> variables, Cursor origin, Budget budget) {
        this(
                moment.setting(),
                moment,
                variables,
                origin,
                budget,
                null,
                null,
                moment.cursor().tic());
    }

    /** A world that belongs to no lesson, and so has no variables and no bound on its work. */
    static Scope of(Setting setting, World world, int tic) {
        return new Scope(setting, null, Map.of(), Cursor.START, new Budget(Long.MAX_VALUE), world, null, tic);
    }

    private Scope(
            Setting setting,
            @Nullable Moment moment,
            Map<String, Object> variables,
            Cursor origin,
            Budget budget,
            @Nullable World running,
            @Nullable TimedEvent event,
            int tic) {
        this.tic = tic;
        this.setting = setting;
        this.moment = moment;
        this.variables = variables;
        this.origin = origin;
        this.budget = budget;
        this.running = running;
        this.event = event;
    }

    /** The variables with which a lesson in this format begins. */
    public static Map<String, Object> firstVariables(int format) {
        return Map.of("event", Nothing.NONE, FORMAT, format);
    }

    /** Format 1 gave a missile's speed as Doom stores it, and its lessons keep their meaning. */
    boolean hasStoredSpeeds() {
        return variables.get(FORMAT) instanceof Integer format && format == 1;
    }

    /** The same names in another world of this scene, where events cannot be searched for. */
    public Scope lookingAt(World world, int ticThere) {
        return new Scope(setting, moment, variables, origin, budget, world, null, ticThere);
    }

    Scope during(TimedEvent happening, World world) {
        return new Scope(setting, moment, variables, origin, budget, world, happening, happening.tic());
    }

    public World world() {
        return running == null ? moment().world() : running;
    }

    /** The latest event that a search in this scope found. */
    public @Nullable TimedEvent witness() {
        return witness;
    }

    void found(TimedEvent happening) {
        witness = happening;
    }

    public Moment moment() {
        if (running != null || moment == null) {
            throw new BadInputException(
                    "a search for events cannot stand inside 'where' or 'until': give it a name first, with 'let'");
        }
        return moment;
    }

    Setting setting() {
        return setting;
    }

    Cursor origin() {
        return origin;
    }

    Budget budget() {
        return budget;
    }

    @Nullable
    TimedEvent event() {
        return event;
    }

    /** Whether a lesson may not use this name for a variable. */
    public static boolean isReserved(String name) {
        return WORDS.containsKey(name) || Vocabulary.isConstant(name) || WorldValues.DIRECTIONS.contains(name);
    }

    Object valueOf(String name) {
        if (event != null && name.equals("it")) {
            return event;
        }
        Object operand = event == null || name.equals("player") ? null : Members.ofEvent(event, name, this);
        if (operand != null) {
            return operand;
        }
        Function<Scope, Object> word = WORDS.get(name);
        if (word != null) {
            return word.apply(this);
        }
        Object variable = variables.get(name);
        if (variable != null) {
            return variable;
        }
        return setting().meaningOf(name).orElseGet(() -> {
            requireKnown(name, List.of());
            return name;
        });
    }

    /** The names to offer here. */
    List<String> names() {
        return Stream.of(variables.keySet(), setting.names(), WORDS.keySet(), WorldValues.DIRECTIONS)
                .flatMap(Collection::stream)
                .filter(name -> !name.equals(FORMAT) && (moment != null || !name.equals("halted")))
                .toList();
    }

    boolean knows(String name) {
        return (isReserved(name) && (moment != null || !name.equals("halted")))
                || variables.containsKey(name)
                || setting.meaningOf(name).isPresent();
    }

    /** The operands are those of the event that the name is used with, if there is one. */
    void requireKnown(String name, List<String> operands) {
        if (!operands.contains(name) && !knows(name)) {
            throw new BadInputException(unknown(name, operands));
        }
    }

    String unknown(String name, List<String> operands) {
        String message = Vocabulary.unknownName(
                name, Stream.concat(operands.stream(), names().stream()).toList());
        return operands.isEmpty() || message.endsWith("?")
                ? message
                : message + "; this event has " + English.listed(operands, "and");
    }
}
