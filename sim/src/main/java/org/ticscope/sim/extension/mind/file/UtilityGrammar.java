package org.ticscope.sim.extension.mind.file;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.nodes.ConsiderationNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.OptionNode;
import org.ticscope.sim.extension.mind.file.nodes.ResponseCurve;
import org.ticscope.sim.extension.mind.file.nodes.ResponseCurve.Shape;
import org.ticscope.sim.extension.mind.file.words.Thought;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** The lines under a {@code utility}. */
record UtilityGrammar(MindReader reader, TreeGrammar nodes) {
    private static final double LEAST_PARAMETER = 0.001;
    private static final double MOST_PARAMETER = 1000;

    List<MindNode> children(MindLine utility) {
        return nodes.parts(utility, Map.of("option", this::option), false);
    }

    private @Nullable MindNode option(MindLine line) {
        reader.requireChildren(line);
        List<MindNode> children = nodes.parts(line, Map.of("consider", this::consideration), true);
        return reader.parse(
                line,
                tokens -> new OptionNode(
                        reader.head(line),
                        tokens.name("the option's name"),
                        reader.numberAfter("weight", 1, tokens),
                        children));
    }

    private @Nullable MindNode consideration(MindLine line) {
        reader.refuseChildren(line);
        return reader.parse(line, tokens -> {
            Expression<Thought> input = reader.words.read(tokens).expression();
            Expression<Thought> from = reader.numberAfter("from", 0, tokens);
            Expression<Thought> to = reader.numberAfter("to", 1, tokens);
            return new ConsiderationNode(reader.head(line), input, from, to, curve(tokens));
        });
    }

    private static ResponseCurve curve(Tokens tokens) {
        if (!tokens.accept("curve")) {
            if (tokens.hasNext()) {
                throw tokens.expected("'from … to …', 'curve' or the end of the line");
            }
            return new ResponseCurve(Shape.LINEAR, Shape.LINEAR.usual);
        }
        tokens.offer(
                () -> Arrays.stream(Shape.values()).map(English::hyphenated).toList());
        Shape shape = Values.constant(Shape.values(), tokens.name("the shape of a curve"));
        String typed = tokens.peek();
        if (shape == Shape.LINEAR || !typed.matches("[\\d.]+")) {
            return new ResponseCurve(shape, shape.usual);
        }
        tokens.accept(typed);
        double parameter = Double.parseDouble(typed);
        if (parameter < LEAST_PARAMETER || parameter > MOST_PARAMETER) {
            throw new BadInputException(
                    "a curve's number is from " + LEAST_PARAMETER + " to " + Values.plain(MOST_PARAMETER));
        }
        return new ResponseCurve(shape, parameter);
    }
}
