package org.ticscope.sim.extension.mind.file.words;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Operation;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.expression.Vocabulary;

/** The signs as a mind file has them: comparisons explain themselves, and sums work on points, words and lists too. */
final class Signs {
    /** By sign: how to say that it holds, and that it does not. */
    private static final Map<String, List<String>> COMPARISONS = Map.of(
            "=", List.of("is", "is not"),
            "!=", List.of("is not", "is"),
            "<", List.of("is less than", "is not less than"),
            "<=", List.of("is at most", "is more than"),
            ">", List.of("is more than", "is not more than"),
            ">=", List.of("is at least", "is less than"));

    private Signs() {}

    static Expression<Thought> of(Operation<Thought> operation) {
        List<String> words = COMPARISONS.get(operation.sign());
        if (words != null) {
            return new Sorts.Known(Boolean.class, thought -> compare(operation, words, thought));
        }
        boolean numbers = Sorts.of(operation.left()) == Double.class && Sorts.of(operation.right()) == Double.class;
        return new Sorts.Known(numbers ? Double.class : Object.class, thought -> calculate(operation, thought));
    }

    private static Object compare(Operation<Thought> operation, List<String> words, Thought thought) {
        thought.spend(1);
        Object left = operation.left().in(thought);
        Object right = operation.right().in(thought);
        boolean holds = Values.isTrue(operation.work().on(left, right, thought));
        if (thought.isHeard()) {
            var told = new Telling();
            boolean unknown = (left == Nothing.NONE || right == Nothing.NONE)
                    && !operation.sign().matches("!?=");
            told.say(tell(operation.leftText(), left, told, thought) ? ", " : " ");
            told.say(unknown ? "cannot be compared with" : words.get(holds ? 0 : 1))
                    .say(" ");
            tell(operation.rightText(), right, told, thought);
            thought.probe.detail(told);
            thought.probe.test(NodeTopic.COMPARISON, holds, thought.agent.mobj.id, thought.agent.line);
        }
        return holds;
    }

    /** "health, 14", or just "30". True if it gave both the text and the value. */
    private static boolean tell(String text, Object value, Telling told, Thought thought) {
        boolean isLiteral = text.matches("-?[\\d.]+|\"[^\"]*\"") || Vocabulary.isConstant(text);
        if (isLiteral) {
            told.name(text);
        } else {
            told.name(text).say(", ").value(value, thought.agent.world);
        }
        return !isLiteral;
    }

    private static Object calculate(Operation<Thought> operation, Thought thought) {
        thought.spend(1);
        Object left = operation.left().in(thought);
        Object right = operation.right().in(thought);
        if (left instanceof Double && right instanceof Double) {
            return operation.work().on(left, right, thought);
        }
        if (operation.sign().equals("+") && (left instanceof MindValues.Items || right instanceof MindValues.Items)) {
            return ItemWords.joined(List.of(left, right), thought);
        }
        if (operation.sign().equals("+") && (left instanceof String || right instanceof String)) {
            String text = MindValues.text(left, thought.agent.world) + MindValues.text(right, thought.agent.world);
            return text.length() > MindValues.LONGEST_TEXT ? text.substring(0, MindValues.LONGEST_TEXT) : text;
        }
        if (left == Nothing.NONE || right == Nothing.NONE) {
            return Nothing.NONE;
        }
        Point point = onPoints(operation, left, right, thought);
        if (point == null) {
            return Nothing.NONE;
        }
        Values.finite(point.length());
        return point;
    }

    private static @Nullable Point onPoints(Operation<Thought> operation, Object left, Object right, Thought thought) {
        String sign = operation.sign();
        if (operation.leftText().isEmpty()) {
            return scaled(right, -1, thought);
        }
        if (sign.equals("*") && left instanceof Double factor) {
            return scaled(right, factor, thought);
        }
        if (sign.equals("*") || sign.equals("/")) {
            return scaled(left, sign.equals("*") ? Values.number(right) : 1 / Values.number(right), thought);
        }
        if (sign.equals("%") || left instanceof Double || right instanceof Double) {
            throw Values.expected(
                    "a number", MindValues.text(left instanceof Double ? right : left, thought.agent.world));
        }
        Point first = MindValues.point(left, thought);
        Point second = scaled(right, sign.equals("+") ? 1 : -1, thought);
        return first == null || second == null ? null : first.plus(second);
    }

    private static @Nullable Point scaled(Object value, double factor, Thought thought) {
        Point point = MindValues.point(value, thought);
        return point == null ? null : point.times(factor);
    }
}
