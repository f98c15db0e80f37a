package org.ticscope.sim.expression;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.Spelling;

/**
 * The names, members and functions that expressions may use. A new one has the constants and the arithmetic. Words are
 * looked up once, as the text is read, so an unknown one is found without running anything.
 *
 * @param <S> what an expression is evaluated in
 */
public class Vocabulary<S> {
    private static final Map<String, Object> CONSTANTS =
            Map.of("yes", true, "no", false, "on", true, "off", false, "none", Nothing.NONE);

    /** What follows a dot. Its owner is never none. */
    @FunctionalInterface
    public interface Member<S> {
        Object of(Object owner, S scope);
    }

    /** A function's work. None of its values is absent. */
    @FunctionalInterface
    public interface Body<S> {
        Object apply(Object[] values, S scope);
    }

    /** A function with a grammar of its own, which reads what stands between its brackets. */
    @FunctionalInterface
    public interface Form<S> {
        Expression<S> read(Tokens tokens);
    }

    record Definition<S>(int arguments, Body<S> body) {}

    final Map<String, Definition<S>> functions = new LinkedHashMap<>();
    final Map<String, Form<S>> forms = new LinkedHashMap<>();
    private final Map<String, Expression<S>> names = new LinkedHashMap<>();
    private final Map<String, Member<S>> members = new LinkedHashMap<>();

    public Vocabulary() {
        CONSTANTS.forEach((name, value) -> names.put(name, scope -> value));
        Arithmetic.ALL.forEach((name, sum) -> defineFunction(
                name, sum.arguments(), (values, scope) -> sum.body().apply(values)));
    }

    public static boolean isConstant(String name) {
        return CONSTANTS.containsKey(name);
    }

    public final Vocabulary<S> defineName(String name, Expression<S> value) {
        names.put(name, value);
        return this;
    }

    public final Vocabulary<S> defineMember(String name, Member<S> member) {
        members.put(name, member);
        return this;
    }

    /** It takes one value or more. */
    public final Vocabulary<S> defineFunction(String name, int arguments, Body<S> body) {
        functions.put(name, new Definition<>(arguments, body));
        return this;
    }

    public final Vocabulary<S> defineForm(String name, Form<S> form) {
        forms.put(name, form);
        return this;
    }

    /** Reads a text that is one expression, or throws {@link ExpressionException}. */
    public final Parsed<S> parse(String text) {
        var tokens = new Tokens(text);
        Parsed<S> parsed = read(tokens);
        tokens.finish();
        return parsed;
    }

    /** Takes one expression from the front of the tokens. */
    public final Parsed<S> read(Tokens tokens) {
        return new Parser<>(tokens, this).read();
    }

    /** The error for a name that is none of the known ones. */
    public static String unknownName(String name, Collection<String> known) {
        return "nothing is called '" + name + "' here" + hint(name, known);
    }

    /** How to go on after such an error: a better spelling, or spaces round a minus. */
    public static String hint(String word, Collection<String> known) {
        String advice = word.contains("-") ? "; to subtract, put spaces round the minus" : "";
        boolean subtracts = known.stream().anyMatch(other -> word.startsWith(other + "-"));
        String spelling = subtracts && word.matches(".*-\\d+") ? "" : Spelling.hint(word, known);
        return spelling.isEmpty() ? advice : spelling;
    }

    // A vocabulary whose words cannot be listed beforehand overrides these.

    /** Null if it is unknown. */
    protected @Nullable Expression<S> name(String name) {
        return names.get(name);
    }

    /** Null if it is unknown. */
    protected @Nullable Member<S> member(String name) {
        return members.get(name);
    }

    /** For suggestions and completions. */
    protected Set<String> names() {
        return names.keySet();
    }

    /** For suggestions and completions after this owner and a dot. */
    protected List<String> members(Expression<S> owner) {
        return List.copyOf(members.keySet());
    }

    /** Whether a function that is given this value gives none. */
    protected boolean isAbsent(Object value, S scope) {
        return value == Nothing.NONE;
    }

    /** A number or a quoted word, as it stands in the text. */
    protected Expression<S> literal(Object value) {
        return scope -> value;
    }

    /** A vocabulary may give a sign more meanings, or report each comparison. */
    protected Expression<S> operation(Operation<S> operation) {
        return operation.plain();
    }

    /** The plus sign, for values that are not both numbers. */
    protected Object add(Object left, Object right, S scope) {
        return Values.number(left) + Values.number(right);
    }
}
