package org.ticscope.sim.expression;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.text.Figures;

/** A function that every vocabulary has, since it needs nothing but its values. */
record Arithmetic(String name, int arguments, Function<Object[], Object> body) {
    static final Map<String, Arithmetic> ALL = List.of(
                    of("abs", Math::abs),
                    of("round", x -> Math.floor(x + 0.5)),
                    of("floor", Math::floor),
                    of("fixed", Fixed::nearest),
                    of("bam", x -> Integer.toUnsignedLong(Angle.ofDegrees(x))),
                    of("fine", x -> Angle.fine(Angle.ofDegrees(x))),
                    of("sin", x -> Fixed.toDouble(Angle.sin(Angle.ofDegrees(x)))),
                    of("cos", x -> Fixed.toDouble(Angle.cos(Angle.ofDegrees(x)))),
                    of("random-at", x -> RandomTable.at(Math.floorMod(Values.bits(x), RandomTable.SIZE))),
                    new Arithmetic("min", 2, v -> Math.min(Values.number(v[0]), Values.number(v[1]))),
                    new Arithmetic("max", 2, v -> Math.max(Values.number(v[0]), Values.number(v[1]))),
                    new Arithmetic("hex", 1, v -> Figures.hex(Values.bits(v[0]))),
                    new Arithmetic(
                            "bit-and", 2, v -> (double) Integer.toUnsignedLong(Values.bits(v[0]) & Values.bits(v[1]))),
                    new Arithmetic("decimals", 2, v -> Figures.decimal(Values.number(v[0]), Values.whole(v[1], 0, 16))))
            .stream()
            .collect(Collectors.toMap(Arithmetic::name, sum -> sum));

    private static Arithmetic of(String name, DoubleUnaryOperator operator) {
        return new Arithmetic(name, 1, values -> operator.applyAsDouble(Values.number(values[0])));
    }
}
