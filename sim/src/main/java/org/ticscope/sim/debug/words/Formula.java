package org.ticscope.sim.debug.words;

import java.util.List;
import java.util.Set;
import org.ticscope.sim.expression.Parsed;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Vocabulary;

/** An expression in a lesson. Its names are checked as it is evaluated, since the lesson's variables come and go. */
public record Formula(Parsed<Scope> parsed) {
    static final Vocabulary<Scope> WORDS = new LessonWords();

    private static final class LessonWords extends WorldVocabulary {
        LessonWords() {
            for (String function : EventSearch.FUNCTIONS) {
                defineForm(function, tokens -> EventSearch.readCall(function, tokens));
            }
        }
    }

    public static Formula parse(String text) {
        return new Formula(WORDS.parse(text));
    }

    /** Takes one expression from the front of the tokens. */
    public static Formula read(Tokens tokens) {
        return new Formula(WORDS.read(tokens));
    }

    public Set<String> names() {
        return parsed.names().keySet();
    }

    /** A misspelt name is found even in a branch that is not taken. */
    public Object in(Scope scope) {
        names().forEach(name -> scope.requireKnown(name, List.of()));
        return parsed.in(scope);
    }

    /** Whether its value is written out in the lesson rather than worked out. */
    public boolean isConstant() {
        return !parsed.callsAnything()
                && names().stream()
                        .allMatch(name -> WorldValues.DIRECTIONS.contains(name) || Vocabulary.isConstant(name));
    }
}
