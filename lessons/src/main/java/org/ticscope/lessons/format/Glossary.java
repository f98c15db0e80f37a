package org.ticscope.lessons.format;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.TextPlace;

/** Terms by any of their names, singular or plural. */
public final class Glossary {
    private final Map<String, Term> byName = new HashMap<>();

    private Glossary(List<Term> terms) {
        terms.forEach(term -> term.names().forEach(name -> byName.put(Spelling.key(name), term)));
    }

    public static Glossary builtIn() {
        return new Glossary(Term.readAll(
                new TextPlace("glossary.txt", 1),
                CourseFolder.BUILT_IN.read("glossary.txt").orElseThrow().lines().toList()));
    }

    /** With more terms, which take the place of any that have the same name. */
    public Glossary plus(List<Term> terms) {
        var larger = new Glossary(terms);
        byName.forEach(larger.byName::putIfAbsent);
        return larger;
    }

    public Optional<Term> find(String word) {
        String key = Spelling.key(word);
        return Stream.of(key, key.replaceFirst("s$", ""), key.replaceFirst("es$", ""))
                .filter(byName::containsKey)
                .findFirst()
                .map(byName::get);
    }

    public List<Term> terms() {
        return byName.values().stream()
                .distinct()
                .sorted(Comparator.comparing(Term::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }
}
