package org.ticscope.sim.extension.mind.calls;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Notebook;
import org.ticscope.mind.Orders;
import org.ticscope.mind.Self;
import org.ticscope.mind.Senses;
import org.ticscope.mind.Squad;
import org.ticscope.mind.Steering;
import org.ticscope.mind.Tactics;
import org.ticscope.mind.Terrain;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/**
 * One method of the students' API. Its interfaces are the catalogue: a call's name, parameters and answer are read from
 * there, for mind files and for both languages.
 */
public final class Call {
    /** Who carries out each of the interfaces that {@link Self} extends. */
    private static final List<Family<?>> FAMILIES = List.of(
            new Family<>(Thing.class, LiveThing.class, agent -> new LiveThing(agent, agent.mobj.id)),
            new Family<>(Senses.class, SenseCalls.class, SenseCalls::new),
            new Family<>(Orders.class, OrderCalls.class, OrderCalls::new),
            new Family<>(Steering.class, SteeringCalls.class, SteeringCalls::new),
            new Family<>(Terrain.class, TerrainCalls.class, TerrainCalls::new),
            new Family<>(Tactics.class, TacticsCalls.class, TacticsCalls::new),
            new Family<>(Squad.class, SquadCalls.class, SquadCalls::new),
            new Family<>(Notebook.class, NotebookCalls.class, NotebookCalls::new));

    /** By their Java names, in alphabetical order. */
    public static final Map<String, Call> ALL = catalogue();

    private record Family<T>(Class<T> api, Class<? extends T> type, Function<Agent, T> maker) {}

    private final Family<?> family;
    private final Method method;
    private final int arity;
    private final @Nullable Says says;

    private Call(Family<?> family, Method method) {
        this.family = family;
        this.method = method;
        this.arity = method.getParameterCount();
        try {
            says = family.type
                    .getMethod(method.getName(), method.getParameterTypes())
                    .getAnnotation(Says.class);
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static Map<String, Call> catalogue() {
        Map<String, Call> all = new TreeMap<>();
        for (Family<?> family : FAMILIES) {
            for (Method method : family.api.getDeclaredMethods()) {
                if (Modifier.isAbstract(method.getModifiers())
                        && all.put(method.getName(), new Call(family, method)) != null) {
                    throw new IllegalStateException(
                            "Python has no overloading, and two calls are named " + method.getName());
                }
            }
        }
        return Collections.unmodifiableMap(all);
    }

    /** The call of this name in any language, or all those of an interface such as "Steering". */
    public static List<Call> named(String name) {
        List<Call> family = ALL.values().stream()
                .filter(call -> call.family.api.getSimpleName().equals(name))
                .toList();
        List<Call> found = !family.isEmpty()
                ? family
                : ALL.values().stream()
                        .filter(call -> Values.same(call.method.getName(), name))
                        .toList();
        if (found.isEmpty()) {
            throw new BadInputException("there is no call named " + Token.quoted(name)
                    + Spelling.hint(
                            name,
                            Stream.concat(
                                            ALL.keySet().stream(),
                                            FAMILIES.stream().map(each -> each.api.getSimpleName()))
                                    .toList()));
        }
        return found;
    }

    /** As the API declares it. */
    public Method method() {
        return method;
    }

    /** Whether it can be asked of any thing, and not only of the monster that is thinking. */
    public boolean isAboutAThing() {
        return family.api == Thing.class;
    }

    /** A thing by its id, for use within this tic. */
    public static Thing thing(Agent agent, int id) {
        return new LiveThing(agent, id);
    }

    /**
     * Carries it out and reports it, at the agent's line. Senseless arguments throw a {@link BadInputException}.
     *
     * @param about whom a call of {@link Thing} is asked of, or null for the monster itself
     * @param arguments of the types that the method declares
     */
    // Rule MindTopic.CALL: One call
    public @Nullable Object make(Agent agent, @Nullable Thing about, @Nullable Object... arguments) {
        check(arguments);
        Probe probe = agent.world.probe;
        if (says == null || !probe.isRecording()) {
            return invoke(agent, about, arguments);
        }
        var told = new ToldCall(method.getName(), says, about == null ? 0 : about.id(), arguments, agent.fields);
        probe.detail(told);
        probe.enter(MindTopic.CALL, agent.mobj.id, agent.line);
        // > ask the world, or order the body @ EXTENSION
        Object answer = invoke(agent, about, arguments);
        told.answered(answer);
        probe.leave(MindTopic.CALL, isYes(answer));
        return answer;
    }

    /** Carries it out with no event of its own, for a caller that tells of the answer in its own way. */
    public @Nullable Object makeQuietly(Agent agent, @Nullable Thing about, @Nullable Object... arguments) {
        check(arguments);
        return invoke(agent, about, arguments);
    }

    /** Whether an answer is other than no, nothing or a refusal. */
    public boolean isYes(@Nullable Object answer) {
        return method.getReturnType() == void.class || CallValues.isYes(answer);
    }

    private void check(@Nullable Object[] arguments) {
        if (arguments.length != arity) {
            throw new BadInputException(
                    method.getName() + " takes " + English.count(arity, "value") + ", not " + arguments.length);
        }
        for (int i = 0; i < arity; i++) {
            if (arguments[i] == null && method.getParameterTypes()[i] != Object.class) {
                throw new BadInputException(method.getName() + " was given nothing, where it needs a "
                        + method.getParameterTypes()[i].getSimpleName());
            }
            if (!CallValues.isFinite(arguments[i])) {
                throw new BadInputException(
                        method.getName() + " was given " + arguments[i] + ", which is not a finite number");
            }
        }
    }

    private @Nullable Object invoke(Agent agent, @Nullable Thing about, @Nullable Object[] arguments) {
        try {
            return method.invoke(about != null && isAboutAThing() ? about : family.maker.apply(agent), arguments);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            throw thrown.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(thrown);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
