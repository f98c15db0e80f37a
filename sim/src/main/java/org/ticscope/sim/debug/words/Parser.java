package org.ticscope.sim.debug.words;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Reads an expression, from the loosest operator down. */
final class Parser {
    private final Tokens tokens;
    private final Set<String> names = new LinkedHashSet<>();
    private boolean calls;

    Parser(Tokens tokens) {
        this.tokens = tokens;
    }

    Formula formula() {
        Expression expression = either();
        return new Formula(expression, names, calls);
    }

    private Expression either() {
        return tokens.nested(() -> {
            Expression all = both();
            while (tokens.accept("or")) {
                Expression left = all;
                Expression right = both();
                all = scope -> Values.isTrue(left.in(scope)) || Values.isTrue(right.in(scope));
            }
            return all;
        });
    }

    private Expression both() {
        Expression all = negation();
        while (tokens.accept("and")) {
            Expression left = all;
            Expression right = negation();
            all = scope -> Values.isTrue(left.in(scope)) && Values.isTrue(right.in(scope));
        }
        return all;
    }

    private Expression negation() {
        if (tokens.accept("not")) {
            Expression inner = tokens.nested(this::negation);
            return scope -> !Values.isTrue(inner.in(scope));
        }
        return chain(
                List.of("=", "!=", "<", "<=", ">", ">="),
                () -> chain(List.of("+", "-"), () -> chain(List.of("*", "/", "%"), this::signed)));
    }

    private Expression chain(List<String> signs, Supplier<Expression> operand) {
        Expression all = operand.get();
        while (signs.contains(tokens.peek())) {
            String sign = tokens.peek();
            tokens.accept(sign);
            Expression left = all;
            Expression right = operand.get();
            all = scope -> Values.finite(apply(sign, left.in(scope), right.in(scope), scope));
        }
        return all;
    }

    private static Object apply(String sign, Object left, Object right, Scope scope) {
        if (sign.equals("=") || sign.equals("!=")) {
            return Values.same(left, right) == sign.equals("=");
        }
        if (left == Nothing.NONE || right == Nothing.NONE) {
            return Nothing.NONE;
        }
        if (right instanceof Position offset && sign.equals("+")) {
            Position from = Values.spot(left, scope.world());
            return new Position(from.x() + offset.x(), from.y() + offset.y());
        }
        double a = Values.number(left);
        double b = Values.number(right);
        return switch (sign) {
            case "<" -> a < b;
            case "<=" -> a <= b;
            case ">" -> a > b;
            case ">=" -> a >= b;
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            default -> a - b * Math.floor(a / b);
        };
    }

    private Expression signed() {
        if (tokens.accept("-")) {
            Expression inner = tokens.nested(this::signed);
            return scope -> apply("-", 0.0, inner.in(scope), scope);
        }
        Expression all = primary();
        while (tokens.accept(".")) {
            Expression owner = all;
            String member = tokens.name("the name of a field");
            calls = true;
            all = scope -> Members.of(owner.in(scope), member, scope);
        }
        return all;
    }

    private Expression primary() {
        String token = tokens.peek();
        if (tokens.accept("(")) {
            Expression inner = either();
            tokens.expect(")");
            return inner;
        }
        if (token.startsWith("\"") || (!token.isEmpty() && Character.isDigit(token.charAt(0)))) {
            tokens.accept(token);
            Object value = literal(token);
            return scope -> value;
        }
        String name = tokens.name("a value");
        if (!tokens.accept("(")) {
            names.add(name);
            return scope -> scope.valueOf(name);
        }
        calls = true;
        Expression call = EventSearch.FUNCTIONS.contains(name) ? EventSearch.readCall(name, tokens) : call(name);
        tokens.expect(")");
        return call;
    }

    private static Object literal(String token) {
        if (token.startsWith("\"")) {
            return token.substring(1, token.length() - 1);
        }
        return Values.finite(
                token.startsWith("0x") ? (double) Long.parseLong(token.substring(2), 16) : Double.parseDouble(token));
    }

    private Expression call(String name) {
        List<Expression> arguments = new ArrayList<>();
        do {
            arguments.add(either());
        } while (tokens.accept(","));
        return Functions.call(name, arguments);
    }
}
