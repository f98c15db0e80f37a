package org.ticscope.sim.extension.mind.file.words;

import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.extension.mind.calls.Call;

/** A call with the expressions for its values. */
public final class Invocation implements Expression<Thought> {
    private final Call call;
    private final Type[] types;
    private final List<Expression<Thought>> arguments;
    private final List<String> texts;
    private final boolean isPlain;

    Invocation(Call call, List<Expression<Thought>> arguments, List<String> texts) {
        this.call = call;
        this.types = call.method().getGenericParameterTypes();
        this.arguments = List.copyOf(arguments);
        this.texts = List.copyOf(texts);
        this.isPlain = Catalogue.isPlain(call);
    }

    public Call call() {
        return call;
    }

    /** What it answers, or none if a value that it needs is none. */
    @Override
    public Object in(Thought thought) {
        @Nullable Object[] values = values(thought);
        return values == null ? Nothing.NONE : MindValues.fromCall(make(thought, null, values));
    }

    /** Carries it out. False for a refusal or a no, and if a value that it needs is none. */
    public boolean succeeds(Thought thought) {
        @Nullable Object[] values = values(thought);
        return values != null && call.isYes(make(thought, null, values));
    }

    /** For a call that takes no values and can be asked of any thing. */
    Object about(Thing thing, Thought thought) {
        return MindValues.fromCall(make(thought, thing, new Object[0]));
    }

    private @Nullable Object make(Thought thought, @Nullable Thing about, @Nullable Object[] values) {
        thought.spend(isPlain ? 1 : Thought.WORK_PER_CALL);
        return isPlain ? call.makeQuietly(thought.agent, about, values) : call.make(thought.agent, about, values);
    }

    private @Nullable Object @Nullable [] values(Thought thought) {
        @Nullable Object[] values = new Object[types.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = MindValues.toCall(arguments.get(i).in(thought), types[i], thought);
            if (values[i] == null && types[i] != Object.class) {
                if (thought.isHeard()) {
                    thought.report(
                            NodeTopic.REMARK,
                            thought.agent.line,
                            new Telling().name(texts.get(i)).say(" is none"));
                }
                return null;
            }
        }
        return values;
    }
}
