package org.ticscope.sim.extension.mind.file.nodes;

/** Turns an input from 0 to 1 into a score from 0 to 1. */
public record ResponseCurve(Shape shape, double parameter) {
    /** By their keywords, each with the parameter that it has if none is given. */
    public enum Shape {
        LINEAR(1),
        /** The parameter is the exponent. */
        POWER(2),
        /** An S through the middle. The parameter is its steepness. */
        LOGISTIC(10),
        /** 0 below the parameter, and 1 from there on. */
        STEP(0.5),
        /** 1 in the middle. The parameter is how far to each side it has fallen to a half. */
        BELL(0.2);

        public final double usual;

        Shape(double usual) {
            this.usual = usual;
        }
    }

    public double at(double x) {
        return switch (shape) {
            case LINEAR -> x;
            case POWER -> StrictMath.pow(x, parameter);
            // Stretched to meet 0 and 1, so that it can still rule an option out.
            case LOGISTIC -> (logistic(x) - logistic(0)) / (logistic(1) - logistic(0));
            case STEP -> x >= parameter ? 1 : 0;
            case BELL -> StrictMath.pow(0.5, StrictMath.pow((x - 0.5) / parameter, 2));
        };
    }

    private double logistic(double x) {
        return 1 / (1 + StrictMath.exp(-parameter * (x - 0.5)));
    }
}
