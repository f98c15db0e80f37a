package org.ticscope.sim.extension.mind.file.words;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Operation;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Token;

/** The words of one mind file: every call that answers something, and then the file's own names, which hide those. */
public final class MindVocabulary extends Vocabulary<Thought> {
    /** How many definitions may stand on one another. */
    private static final int DEEPEST_DEFINITION = 8;

    private final List<String> remembered = new ArrayList<>();
    private final Map<String, Integer> depths = new HashMap<>();
    private int deepestUsed;

    public MindVocabulary() {
        ItemWords.defineIn(this);
        definePoints();
        defineName("true", literal(true));
        defineName("false", literal(false));
        defineName("me", new Sorts.Known(Thing.class, thought -> new MindValues.ThingId(thought.agent.mobj.id)));
        PartWords.namesFor(Object.class).forEach(name -> defineMember(name, PartWords.member(name)));
        Catalogue.QUESTIONS.forEach((name, call) -> {
            Class<?> sort = Sorts.of(call.method().getGenericReturnType());
            defineForm(name, tokens -> new Sorts.Known(sort, readValues(name, call, tokens)));
            if (call.method().getParameterCount() == 0) {
                defineName(name, new Sorts.Known(sort, new Invocation(call, List.of(), List.of())));
            }
        });
    }

    private void definePoints() {
        defineFunction("point", 2, (values, thought) -> new Point(Values.number(values[0]), Values.number(values[1])));
        defineFunction("along", 1, (values, thought) -> Point.along(Values.number(values[0])));
        defineFunction("distance", 2, (values, thought) -> {
            Point from = MindValues.point(values[0], thought);
            Point to = MindValues.point(values[1], thought);
            return from == null || to == null ? Nothing.NONE : Values.finite(from.distanceTo(to));
        });
        defineFunction("with-length", 2, (values, thought) -> {
            Point vector = MindValues.point(values[0], thought);
            return vector == null ? Nothing.NONE : vector.withLength(Values.number(values[1]));
        });
    }

    /** The blackboard's names, in the order of their places on it. */
    public List<String> remembered() {
        return Collections.unmodifiableList(remembered);
    }

    /** Whether the file itself has given this name. */
    public boolean owns(String name) {
        return depths.containsKey(name);
    }

    public int ownNames() {
        return depths.size();
    }

    /** Gives a name the next place on the blackboard. */
    public void remember(String name) {
        int place = remembered.size();
        remembered.add(name);
        depths.put(name, 0);
        defineName(name, thought -> {
            Object value = thought.blackboard[place];
            if (thought.isHeard() && (value instanceof Boolean || value == Nothing.NONE)) {
                thought.report(
                        NodeTopic.REMARK,
                        thought.agent.line,
                        new Telling().name(name).say(" is ").value(value, thought.agent.world));
            }
            return value;
        });
    }

    /** Names the expression that comes next. The name is known even if that has a mistake, so it is reported once. */
    public void define(String name, int line, Tokens tokens) {
        Expression<Thought> meaning = thought -> Nothing.NONE;
        deepestUsed = 0;
        try {
            tokens.expect("=");
            meaning = read(tokens).expression();
            if (deepestUsed == DEEPEST_DEFINITION) {
                deepestUsed = 0;
                throw new BadInputException(
                        "definitions may stand on one another " + DEEPEST_DEFINITION + " deep at most");
            }
        } finally {
            Expression<Thought> read = meaning;
            depths.put(name, deepestUsed + 1);
            defineName(name, new Sorts.Known(Sorts.of(read), thought -> workOut(name, line, read, thought)));
        }
    }

    // Rule NodeTopic.DEFINITION: A name that the mind defines
    private static Object workOut(String name, int line, Expression<Thought> meaning, Thought thought) {
        thought.spend(1);
        int caller = thought.agent.line;
        thought.agent.line = line;
        Telling told = thought.isHeard() ? new Telling().name(name).say(" is ") : null;
        if (told != null) {
            thought.probe.detail(told);
        }
        thought.probe.enter(NodeTopic.DEFINITION, thought.agent.mobj.id, line);
        // > work out its expression @ EXTENSION
        Object value = meaning.in(thought);
        if (told != null) {
            told.value(value, thought.agent.world);
        }
        thought.probe.leave(NodeTopic.DEFINITION, value != Nothing.NONE && !value.equals(false));
        thought.agent.line = caller;
        return value;
    }

    /** Takes one expression, and refuses it if it plainly cannot give what is wanted. */
    public Expression<Thought> read(Tokens tokens, Type wanted) {
        int start = tokens.position();
        Expression<Thought> expression = read(tokens).expression();
        Class<?> found = Sorts.of(expression);
        if (!Sorts.fits(found, wanted)) {
            String advice = Sorts.of(wanted) != Boolean.class
                    ? ""
                    : found == List.class ? ": ask whether its .count > 0" : ": compare it with something";
            throw tokens.mistake(
                    start,
                    Token.quoted(tokens.since(start)) + " is " + Sorts.nameOf(found) + ", where "
                            + Sorts.nameOf(Sorts.of(wanted)) + " is needed" + advice);
        }
        return expression;
    }

    /**
     * A call's values, up to a closing bracket or the end. If the last is a list, its items may be written out. A force's
     * weight follows the word "weight", and may be left out.
     */
    public Invocation readValues(String name, Call call, Tokens tokens) {
        Type[] types = call.method().getGenericParameterTypes();
        boolean isForce = Catalogue.isForce(call);
        int needed = types.length - (isForce ? 1 : 0);
        boolean spreads = needed > 0 && types[needed - 1] instanceof ParameterizedType;
        List<Expression<Thought>> values = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        boolean hasValues = tokens.hasNext()
                && !tokens.peek().equals(")")
                && !(isForce && tokens.peek().equals("weight"));
        if (needed > 0 && !tokens.hasNext()) {
            tokens.offer(this::names);
            tokens.offer(() -> Catalogue.QUESTIONS.keySet().stream()
                    .filter(word -> !names().contains(word))
                    .map(word -> word + "(")
                    .toList());
        }
        for (boolean more = hasValues; more; more = tokens.accept(",")) {
            int start = tokens.position();
            int index = spreads ? Math.min(values.size(), needed - 1) : values.size();
            values.add(read(tokens, index < types.length ? types[index] : Object.class));
            texts.add(tokens.since(start));
        }
        if (spreads && values.size() > needed) {
            List<Expression<Thought>> items = values.subList(needed - 1, values.size());
            Expression<Thought> list = ItemWords.listOf(items);
            items.clear();
            values.add(list);
        }
        if (isForce && values.size() == needed) {
            values.add(tokens.accept("weight") ? read(tokens, Double.class) : literal(1.0));
            texts.add("its weight");
        }
        if (values.size() != types.length) {
            List<String> sorts = Arrays.stream(types)
                    .limit(needed)
                    .map(type -> Sorts.nameOf(Sorts.of(type)))
                    .toList();
            throw new BadInputException(
                    "'" + name + "' takes " + (needed == 0 ? "no values" : English.listed(sorts, "and"))
                            + (needed > 1 ? ", with commas between" : ""));
        }
        return new Invocation(call, values, texts);
    }

    @Override
    protected @Nullable Expression<Thought> name(String name) {
        deepestUsed = Math.max(deepestUsed, depths.getOrDefault(name, 0));
        return super.name(name);
    }

    @Override
    protected List<String> members(Expression<Thought> owner) {
        return PartWords.namesFor(Sorts.of(owner));
    }

    @Override
    protected Expression<Thought> literal(Object value) {
        return new Sorts.Known(value.getClass(), thought -> value);
    }

    @Override
    protected Expression<Thought> operation(Operation<Thought> operation) {
        return Signs.of(operation);
    }
}
