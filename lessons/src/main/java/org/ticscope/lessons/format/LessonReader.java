package org.ticscope.lessons.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.TextPlace;

/** Reads a lesson's file: its heading, its scenes and its steps. */
final class LessonReader {
    private static final int MAX_STEPS = 100;
    private static final int MAX_SCENES = 24;
    private static final int MAX_MISTAKES = 100;
    private static final List<String> KEYS = List.of("format", "about", "minutes", "part", "vary", "solutions");

    private final String fileName;
    private final CourseFolder shelf;
    private final List<String> lines;
    private final LessonFiles files;
    private final List<Mistake> mistakes = new ArrayList<>();
    private final Map<String, Passage> heading = new HashMap<>();
    private final Map<String, SceneText> scenes = new LinkedHashMap<>();
    private final List<Term> terms = new ArrayList<>();
    private final List<LessonStep> steps = new ArrayList<>();
    private @Nullable Draft draft;
    private String title = "";
    private int next;

    /** The step that is being read. */
    private static final class Draft {
        final TextPlace origin;
        final String title;
        final List<Statement> setUp = new ArrayList<>();
        final List<Passage> text = new ArrayList<>();
        final List<Passage> afterwards = new ArrayList<>();

        @Nullable
        Statement question;

        /** True also of a question that was left out for its mistake. */
        boolean asked;

        Draft(TextPlace origin, String title) {
            this.origin = origin;
            this.title = title;
        }
    }

    LessonReader(String fileName, CourseFolder shelf, String text) {
        this.fileName = fileName;
        this.shelf = shelf;
        this.files = new LessonFiles(shelf);
        this.lines = linesOf(text);
    }

    static List<String> linesOf(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                // Text that is pasted from a web page brings no-break spaces.
                .replace('\u00A0', ' ')
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    /** Reads a sound lesson, or throws its first mistake. */
    Lesson read() {
        LessonDraft read = readDraft();
        if (!read.mistakes().isEmpty()) {
            throw read.mistakes().get(0);
        }
        return Objects.requireNonNull(read.lesson());
    }

    /** Leaves out each block that has a mistake, and reads on. */
    LessonDraft readDraft() {
        try {
            readHeading();
            while (next < lines.size() && mistakes.size() < MAX_MISTAKES) {
                noting(this::readLine);
            }
            noting(this::finishStep);
            return new LessonDraft(finish(), List.copyOf(mistakes));
        } catch (Mistake last) {
            mistakes.add(last);
            return new LessonDraft(null, List.copyOf(mistakes));
        }
    }

    private void noting(Runnable reading) {
        try {
            reading.run();
        } catch (Mistake mistake) {
            mistakes.add(mistake);
        }
    }

    private Lesson finish() {
        if (title.isEmpty() || steps.isEmpty()) {
            throw at(0).mistake("a lesson needs a title ('# Title') and at least one step ('## Step')");
        }
        if (scenes.isEmpty()) {
            throw at(0).mistake("a lesson needs a scene: add a block that begins '```scene NAME'");
        }
        Passage minutes = value("minutes", "10");
        if (!minutes.text().matches("\\d{1,3}")) {
            mistakes.add(minutes.origin().mistake("minutes must be a whole number"));
            minutes = new Passage(at(0), "10");
        }

        return new Lesson(
                fileName.replaceFirst("(?i)\\.md$", ""),
                shelf.nameOf(fileName),
                Integer.parseInt(value("format", "").text()),
                title,
                value("about", "").text(),
                Integer.parseInt(minutes.text()),
                part(),
                Arrays.stream(value("vary", "").text().split("[\\s,]+", -1))
                        .filter(name -> !name.isEmpty())
                        .toList(),
                !heading.containsKey("solutions"),
                Collections.unmodifiableMap(scenes),
                List.copyOf(terms),
                List.copyOf(steps),
                lines,
                files);
    }

    private Part part() {
        Passage part = value("part", "foundations");
        try {
            return part.origin().attempt(() -> Values.constant(Part.values(), part.text()));
        } catch (Mistake mistake) {
            mistakes.add(mistake);
            return Part.values()[0];
        }
    }

    private Passage value(String key, String otherwise) {
        return heading.getOrDefault(key, new Passage(at(0), otherwise));
    }

    private void readHeading() {
        while (next < lines.size() && lines.get(next).isEmpty()) {
            next++;
        }
        TextPlace opening = at(next);
        if (next == lines.size() || !lines.get(next++).equals("---")) {
            throw at(0).mistake("a lesson begins with the lines '---', 'format: " + Lesson.FORMAT + "' and '---'");
        }
        List<Mistake> unknown = new ArrayList<>();
        for (; next < lines.size() && !lines.get(next).equals("---"); next++) {
            String[] pair = lines.get(next).split(":", 2);
            if (pair.length == 2 && KEYS.contains(pair[0].strip())) {
                heading.put(pair[0].strip(), new Passage(at(next), pair[1].strip()));
            } else if (unknown.size() < MAX_MISTAKES && !lines.get(next).isEmpty()) {
                unknown.add(at(next).mistake(
                                "expected 'about:', 'minutes:', 'part:' or 'vary:'" + Spelling.hint(pair[0], KEYS)));
            }
        }
        Passage format = value("format", "");
        if (!format.text().matches("[1-9]\\d{0,5}")) {
            throw format.origin().mistake("the heading needs the line 'format: " + Lesson.FORMAT + "'");
        }
        if (Integer.parseInt(format.text()) > Lesson.FORMAT) {
            throw format.origin()
                    .mistake("this lesson is in format " + format.text() + " and this Ticscope reads up to "
                            + Lesson.FORMAT + ", so it needs a newer Ticscope");
        }
        if (next++ == lines.size()) {
            throw opening.mistake("the heading is never closed: add a line that says '---'");
        }
        mistakes.addAll(unknown);
    }

    private void readLine() {
        TextPlace origin = at(next);
        String line = lines.get(next++);
        if (line.startsWith("```")) {
            readFence(origin, line);
        } else if (line.startsWith("## ")) {
            noting(this::finishStep);
            draft = new Draft(origin, line.substring(3).strip());
        } else if (line.startsWith("# ") && title.isEmpty()) {
            title = line.substring(2).strip();
        } else if (draft != null || !line.isEmpty()) {
            addText(origin, line);
        }
    }

    private void addText(TextPlace origin, String text) {
        Draft step = requireStep(origin);
        (step.asked ? step.afterwards : step.text).add(new Passage(origin, text));
    }

    private void readFence(TextPlace origin, String opening) {
        int first = next;
        while (next < lines.size() && !lines.get(next).equals("```")) {
            next++;
        }
        if (next == lines.size()) {
            throw origin.mistake("this block is never closed: add a line that says '```'");
        }
        List<String> body = lines.subList(first, next++);
        String[] words = opening.substring(3).strip().split("\\s+", -1);
        // In format 1, a block of this name shows as code.
        boolean isCode = words[0].equals("write") && value("format", "").text().equals("1");
        switch (isCode ? "" : words[0]) {
            case "scene" -> addScene(origin, words.length > 1 ? words[1] : "main", body);
            case "glossary" -> terms.addAll(Term.readAll(origin.plus(1), body));
            case "do", "predict", "task", "write" -> {
                Draft step = requireStep(origin);
                if (step.asked) {
                    throw origin.mistake("this step has asked its question: begin another with '## Title'");
                }
                List<Statement> statements = BlockReader.read(origin.plus(1), body, files);
                if (words[0].equals("do")) {
                    step.setUp.addAll(statements);
                } else {
                    var question = new Statement(origin, next, words[0], "", statements);
                    try {
                        QuestionShape.check(question, !heading.containsKey("solutions"));
                        step.question = question;
                    } finally {
                        step.asked = true;
                    }
                }
            }
            default -> addText(origin, String.join("\n", lines.subList(first - 1, next)));
        }
    }

    private void addScene(TextPlace origin, String name, List<String> body) {
        if (!name.matches("[a-z][a-z0-9-]*") || scenes.containsKey(name) || scenes.size() == MAX_SCENES) {
            throw origin.mistake("each of at most " + MAX_SCENES
                    + " scenes needs a name of its own, made of a to z, digits and hyphens");
        }
        String text = String.join("\n", body);
        if (text.strip().startsWith("built-in ")) {
            String builtIn = text.strip().substring("built-in ".length()).strip();
            scenes.put(
                    name,
                    new SceneText(
                            builtIn,
                            Scenarios.builtInText(builtIn)
                                    .orElseThrow(() -> origin.mistake("the built-in scenarios are "
                                            + String.join(", ", Scenarios.builtInNames())))));
        } else {
            scenes.put(name, files.scene(origin, body.isEmpty() ? List.of("") : body));
        }
    }

    private Draft requireStep(TextPlace origin) {
        if (draft == null) {
            throw origin.mistake("this belongs in a step: put '## Title' above it");
        }
        return draft;
    }

    private void finishStep() {
        if (draft != null) {
            String id = draft.title
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}]+", " ")
                    .strip()
                    .replace(' ', '-');
            if (id.isEmpty()
                    || steps.size() == MAX_STEPS
                    || steps.stream().anyMatch(step -> step.id().equals(id))) {
                throw draft.origin.mistake("each of at most " + MAX_STEPS
                        + " steps needs a title of its own, since answers are kept under it");
            }
            steps.add(new LessonStep(
                    draft.origin,
                    id,
                    draft.title,
                    List.copyOf(draft.setUp),
                    List.copyOf(draft.text),
                    draft.question == null ? null : Worth.stripped(draft.question),
                    List.copyOf(draft.afterwards),
                    draft.question == null ? Worth.USUAL : Worth.of(draft.question)));
        }
    }

    private TextPlace at(int index) {
        return new TextPlace(shelf.nameOf(fileName), index + 1);
    }
}
