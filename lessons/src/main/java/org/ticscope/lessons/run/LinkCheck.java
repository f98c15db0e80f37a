package org.ticscope.lessons.run;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.TextPlace;

/** Checks what a lesson names outside its scenes: terms, overlays, panels, images and formulas. */
public final class LinkCheck {
    private static final List<String> SCHEMES =
            List.of("thing", "moment", "control", "panel", "overlay", "term", "lesson", "https");

    private final Glossary glossary;
    private final Predicate<String> isOverlay;
    private final Collection<String> overlays;
    private final Collection<String> panels;
    /** Many ids meet the same pictures. */
    private final Map<List<String>, String> pictureFaults = new ConcurrentHashMap<>();

    public LinkCheck(Glossary glossary, Collection<String> overlays, Collection<String> panels) {
        this(glossary, overlays::contains, overlays, panels);
    }

    /** With no panels, any panel's name passes. */
    LinkCheck(Glossary glossary, Predicate<String> isOverlay, Collection<String> overlays, Collection<String> panels) {
        this.glossary = glossary;
        this.isOverlay = isOverlay;
        this.overlays = overlays;
        this.panels = panels;
    }

    /** The mistake in a link or an image of a step, at the line that has it. */
    Optional<Mistake> check(Lesson lesson, LessonStep step, String destination) {
        String scheme = destination.replaceFirst("(?s):.*", "");
        String name = destination.substring(Math.min(destination.length(), scheme.length() + 1));
        String cause = switch (scheme) {
            case "term" ->
                glossary.find(name).isPresent()
                        ? ""
                        : "the glossary has no '" + asTyped(lesson, name) + "'"
                                + Spelling.nearest(
                                                name,
                                                glossary.terms().stream()
                                                        .flatMap(term -> term.names().stream())
                                                        .toList())
                                        .map(near -> ": did you mean " + near + "?")
                                        .orElse(": add it in a 'glossary' block");
            case "overlay" ->
                isOverlay.test(name) ? "" : "there is no overlay called '" + name + "'" + Spelling.hint(name, overlays);
            case "panel" ->
                panels.isEmpty() || panels.contains(name)
                        ? ""
                        : "there is no panel called '" + name + "'" + Spelling.hint(name, panels);
            case "image" ->
                pictureFaults.computeIfAbsent(List.of(lesson.file(), name), key -> pictureFault(lesson, name));
            default ->
                SCHEMES.contains(scheme)
                        ? ""
                        : "a lesson cannot link to '" + destination + "'" + Spelling.hint(scheme, SCHEMES);
        };
        return cause.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        placeOf(lesson, step, name.isEmpty() ? scheme : name).mistake(cause));
    }

    /** The mistakes in the names that a step's statements give to overlays and panels. */
    List<Mistake> checkStatements(Lesson lesson, LessonStep step) {
        Statement question = step.question();
        return Stream.concat(step.setUp().stream(), question == null ? Stream.of() : question.body().stream())
                .flatMap(statement -> namedBy(statement)
                        .flatMap(destination -> check(lesson, step, destination).stream())
                        .map(mistake -> statement.origin().mistake(mistake.reason())))
                .toList();
    }

    private static Stream<String> namedBy(Statement statement) {
        Stream<String> names =
                Arrays.stream(statement.rest().split("[\\s,]+", -1)).filter(name -> !name.isEmpty());
        return switch (statement.word()) {
            case "overlays" -> names.filter(name -> !name.equals("none")).map(name -> "overlay:" + name);
            case "panels" -> names.filter(name -> !name.equals("none")).map(name -> "panel:" + name);
            case "show" ->
                names.limit(1).filter(name -> !name.equals(Staging.MAP)).map(name -> "panel:" + name);
            default -> Stream.of();
        };
    }

    /** A term's link has lost its spaces and capitals. */
    private static String asTyped(Lesson lesson, String key) {
        return lesson.lines().stream()
                .flatMap(line -> Prose.TERM.matcher(line).results())
                .map(term -> term.group(1))
                .filter(words -> Spelling.key(words).equals(key))
                .findFirst()
                .orElse(key);
    }

    private static String pictureFault(Lesson lesson, String destination) {
        try {
            Typeset.sourceIn(destination)
                    .ifPresentOrElse(Typeset::of, () -> lesson.files().image(destination));
            return "";
        } catch (BadInputException refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    /** The first of the step's lines that has these words, or else its title. */
    private static TextPlace placeOf(Lesson lesson, LessonStep step, String name) {
        String words = Spelling.key(Typeset.sourceIn(name)
                .map(source -> source.replace("\\displaystyle ", "")
                        .lines()
                        .findFirst()
                        .orElse(""))
                .orElse(name));
        int title = step.origin().line();
        return step.origin()
                .plus(IntStream.range(title, lesson.lines().size())
                        .takeWhile(i -> !lesson.lines().get(i).startsWith("## "))
                        .filter(i -> Spelling.key(lesson.lines().get(i)).contains(words))
                        .map(i -> i + 1 - title)
                        .findFirst()
                        .orElse(0));
    }
}
