package org.ticscope.sim.extension.mind.file.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;

/** The words for lists. */
final class ItemWords {
    private ItemWords() {}

    static void defineIn(MindVocabulary words) {
        words.defineForm("list", tokens -> {
            List<Expression<Thought>> parts = new ArrayList<>();
            if (!tokens.peek().equals(")")) {
                do {
                    parts.add(words.read(tokens).expression());
                } while (tokens.accept(","));
            }
            return listOf(parts);
        });
        words.defineFunction("item", 2, (values, thought) -> item(values[0], Values.number(values[1])));
        words.defineName("it", thought -> thought.item);
        words.defineForm("where", tokens -> {
            Expression<Thought> list = words.read(tokens).expression();
            tokens.expect(",");
            Expression<Thought> test = words.read(tokens, Boolean.class);
            return new Sorts.Known(List.class, thought -> where(list.in(thought), test, thought));
        });
        words.defineForm("best", tokens -> {
            Expression<Thought> list = words.read(tokens).expression();
            tokens.expect(",");
            Expression<Thought> score = words.read(tokens, Double.class);
            return thought -> best(list.in(thought), score, thought);
        });
    }

    static Expression<Thought> listOf(List<Expression<Thought>> parts) {
        List<Expression<Thought>> kept = List.copyOf(parts);
        return new Sorts.Known(List.class, thought -> {
            List<Object> values = new ArrayList<>(kept.size());
            kept.forEach(part -> values.add(part.in(thought)));
            return joined(values, thought);
        });
    }

    /** Lists are spread out and none is left out, so no value can grow without limit. */
    static Object joined(List<Object> values, Thought thought) {
        List<Object> all = new ArrayList<>();
        for (Object value : values) {
            all.addAll(MindValues.itemsOf(value));
            if (all.size() > MindValues.LONGEST_LIST) {
                throw new BadInputException("a list may hold " + MindValues.LONGEST_LIST + " items, and no more");
            }
        }
        thought.spend(all.size());
        return new MindValues.Items(Collections.unmodifiableList(all));
    }

    /** From 1. */
    static Object item(Object list, double number) {
        List<Object> all = MindValues.itemsOf(list);
        return number >= 1 && number < all.size() + 1 ? all.get((int) number - 1) : Nothing.NONE;
    }

    private static Object where(Object list, Expression<Thought> test, Thought thought) {
        return new MindValues.Items(MindValues.itemsOf(list).stream()
                .filter(item -> Values.isTrue(about(item, test, thought)))
                .toList());
    }

    private static Object best(Object list, Expression<Thought> score, Thought thought) {
        Object best = Nothing.NONE;
        double highest = Double.NEGATIVE_INFINITY;
        for (Object item : MindValues.itemsOf(list)) {
            Object value = about(item, score, thought);
            if (value != Nothing.NONE && Values.number(value) > highest) {
                highest = Values.number(value);
                best = item;
            }
        }
        return best;
    }

    private static Object about(Object item, Expression<Thought> question, Thought thought) {
        thought.spend(1);
        Object outer = thought.item;
        thought.item = item;
        Object answer = question.in(thought);
        thought.item = outer;
        return answer;
    }
}
