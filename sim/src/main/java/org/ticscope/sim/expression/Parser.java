package org.ticscope.sim.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Spelling;

/** Reads an expression, from the loosest operator down. Signs and words are looked up here, and never as it runs. */
final class Parser<S> {
    @FunctionalInterface
    private interface OnNumbers {
        Object apply(double a, double b);
    }

    private final Tokens tokens;
    private final Vocabulary<S> vocabulary;
    private final Map<String, Integer> names = new LinkedHashMap<>();
    private boolean calls;

    Parser(Tokens tokens, Vocabulary<S> vocabulary) {
        this.tokens = tokens;
        this.vocabulary = vocabulary;
    }

    Parsed<S> read() {
        Expression<S> expression = either();
        return new Parsed<>(expression, Collections.unmodifiableMap(names), calls);
    }

    private Expression<S> either() {
        return tokens.nested(() -> {
            Expression<S> all = both();
            while (tokens.accept("or")) {
                Expression<S> left = all;
                Expression<S> right = both();
                all = scope -> Values.isTrue(left.in(scope)) || Values.isTrue(right.in(scope));
            }
            return all;
        });
    }

    private Expression<S> both() {
        Expression<S> all = negation();
        while (tokens.accept("and")) {
            Expression<S> left = all;
            Expression<S> right = negation();
            all = scope -> Values.isTrue(left.in(scope)) && Values.isTrue(right.in(scope));
        }
        return all;
    }

    private Expression<S> negation() {
        if (tokens.accept("not")) {
            Expression<S> inner = tokens.nested(this::negation);
            return scope -> !Values.isTrue(inner.in(scope));
        }
        return chain(
                List.of("=", "!=", "<", "<=", ">", ">="),
                () -> chain(List.of("+", "-"), () -> chain(List.of("*", "/", "%"), this::signed)));
    }

    private Expression<S> chain(List<String> signs, Supplier<Expression<S>> operand) {
        int start = tokens.position();
        Expression<S> all = operand.get();
        while (signs.contains(tokens.peek())) {
            all = joined(all, tokens.since(start), operand);
        }
        return all;
    }

    private Expression<S> joined(Expression<S> left, String leftText, Supplier<Expression<S>> operand) {
        String sign = tokens.peek();
        tokens.accept(sign);
        int start = tokens.position();
        Expression<S> right = operand.get();
        return vocabulary.operation(new Operation<>(left, leftText, sign, right, tokens.since(start), workOf(sign)));
    }

    private Operation.Work<S> workOf(String sign) {
        return switch (sign) {
            case "=" -> (a, b, scope) -> Values.same(a, b);
            case "!=" -> (a, b, scope) -> !Values.same(a, b);
            case "<" -> numeric((a, b) -> a < b);
            case "<=" -> numeric((a, b) -> a <= b);
            case ">" -> numeric((a, b) -> a > b);
            case ">=" -> numeric((a, b) -> a >= b);
            case "+" -> sum(vocabulary);
            case "-" -> numeric((a, b) -> a - b);
            case "*" -> numeric((a, b) -> a * b);
            case "/" -> numeric((a, b) -> a / b);
            default -> numeric((a, b) -> a - b * Math.floor(a / b));
        };
    }

    private static <S> Operation.Work<S> numeric(OnNumbers sign) {
        return (a, b, scope) -> a == Nothing.NONE || b == Nothing.NONE
                ? Nothing.NONE
                : Values.finite(sign.apply(Values.number(a), Values.number(b)));
    }

    private static <S> Operation.Work<S> sum(Vocabulary<S> words) {
        return (a, b, scope) ->
                a == Nothing.NONE || b == Nothing.NONE ? Nothing.NONE : Values.finite(words.add(a, b, scope));
    }

    private Expression<S> signed() {
        if (tokens.peek().equals("-")) {
            return joined(vocabulary.literal(0.0), "", () -> tokens.nested(this::signed));
        }
        Expression<S> all = primary();
        while (tokens.accept(".")) {
            all = memberOf(all);
        }
        return all;
    }

    private Expression<S> memberOf(Expression<S> owner) {
        calls = true;
        tokens.offer(() -> vocabulary.members(owner));
        int start = tokens.position();
        String name = tokens.name("the name of a field");
        Vocabulary.Member<S> member = vocabulary.member(name);
        if (member == null) {
            throw tokens.mistake(
                    start,
                    "there is no field called '" + name + "'" + Vocabulary.hint(name, vocabulary.members(owner)));
        }
        return scope -> {
            Object value = owner.in(scope);
            return value == Nothing.NONE ? value : member.of(value, scope);
        };
    }

    private Expression<S> primary() {
        String token = tokens.peek();
        if (tokens.accept("(")) {
            Expression<S> inner = either();
            tokens.expect(")");
            return inner;
        }
        if (token.startsWith("\"") || (!token.isEmpty() && Character.isDigit(token.charAt(0)))) {
            tokens.accept(token);
            return vocabulary.literal(literal(token));
        }
        tokens.offer(vocabulary::names);
        tokens.offer(() -> functionNames().stream().map(name -> name + "(").toList());
        int start = tokens.position();
        String name = tokens.name("a value");
        return tokens.peek().equals("(") ? call(name, start) : named(name, start);
    }

    private static Object literal(String token) {
        if (token.startsWith("\"")) {
            return token.substring(1, token.length() - 1);
        }
        return Values.finite(
                token.startsWith("0x") ? (double) Long.parseLong(token.substring(2), 16) : Double.parseDouble(token));
    }

    private Expression<S> named(String name, int start) {
        Expression<S> value = vocabulary.name(name);
        if (value == null) {
            throw tokens.mistake(
                    start,
                    functionNames().contains(name)
                            ? "'" + name + "' is a function, so it needs brackets"
                            : Vocabulary.unknownName(name, vocabulary.names()));
        }
        names.putIfAbsent(name, start);
        return value;
    }

    private Expression<S> call(String name, int start) {
        calls = true;
        if (!functionNames().contains(name)) {
            throw tokens.mistake(start, "there is no function '" + name + "'" + Spelling.hint(name, functionNames()));
        }
        tokens.expect("(");
        Vocabulary.Form<S> form = vocabulary.forms.get(name);
        if (form != null) {
            Expression<S> read = form.read(tokens);
            tokens.expect(")");
            return read;
        }
        Vocabulary.Definition<S> function = vocabulary.functions.get(name);
        if (function != null) {
            return applied(function.body(), arguments(name, function.arguments(), start), vocabulary);
        }
        List<Expression<S>> parts = arguments(name, 3, start);
        return scope -> parts.get(Values.isTrue(parts.get(0).in(scope)) ? 1 : 2).in(scope);
    }

    private List<Expression<S>> arguments(String function, int count, int start) {
        List<Expression<S>> arguments = new ArrayList<>();
        do {
            arguments.add(either());
        } while (tokens.accept(","));
        tokens.expect(")");
        if (arguments.size() != count) {
            throw tokens.mistake(
                    start, "'" + function + "' takes " + English.count(count, "value") + ", not " + arguments.size());
        }
        return arguments;
    }

    private static <S> Expression<S> applied(
            Vocabulary.Body<S> body, List<Expression<S>> arguments, Vocabulary<S> words) {
        return scope -> {
            Object[] values = new Object[arguments.size()];
            boolean absent = false;
            for (int i = 0; i < values.length; i++) {
                values[i] = arguments.get(i).in(scope);
                absent |= words.isAbsent(values[i], scope);
            }
            return absent ? Nothing.NONE : body.apply(values, scope);
        };
    }

    /** "if" is the language's own, since it works out only the value that it gives. */
    private List<String> functionNames() {
        return Stream.of(List.of("if"), vocabulary.functions.keySet(), vocabulary.forms.keySet())
                .flatMap(each -> each.stream())
                .toList();
    }
}
