package org.ticscope.sim.debug.words;

import java.util.Set;

/** An expression with the names that it uses, so that a misspelt one is found even in a branch that is not taken. */
public record Formula(Expression expression, Set<String> names, boolean callsAnything) {
    public static Formula parse(String text) {
        var tokens = new Tokens(text);
        Formula formula = read(tokens);
        tokens.finish();
        return formula;
    }

    /** Takes one expression from the front of the tokens. */
    public static Formula read(Tokens tokens) {
        return new Parser(tokens).formula();
    }

    public Object in(Scope scope) {
        names.forEach(scope::requireKnown);
        return expression.in(scope);
    }

    /** Whether its value is written out in the lesson rather than worked out. */
    public boolean isConstant() {
        return !callsAnything
                && names.stream()
                        .allMatch(name -> Values.DIRECTIONS.contains(name)
                                || Set.of("yes", "no", "on", "off").contains(name));
    }
}
