package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** Plays a lesson with no display: each answer can be worked out, each model solution passes, and doing nothing fails. */
public final class LessonChecker {
    /**
     * What came of one lesson for one student.
     *
     * @param answers by step title, what the simulation worked out
     * @param transcript all the text, with its values filled in
     */
    public record Report(
            String student,
            Map<String, String> parameters,
            Map<String, String> answers,
            List<String> transcript,
            List<String> mistakes) {}

    private static final Set<String> SCHEMES = Set.of("thing", "moment", "control", "panel", "lesson", "https");

    private final Glossary glossary;
    private final Predicate<String> isOverlay;
    private final Map<String, String> answers = new LinkedHashMap<>();
    private final List<String> transcript = new ArrayList<>();
    private final Set<String> mistakes = new LinkedHashSet<>();

    private LessonChecker(Glossary glossary, Predicate<String> isOverlay) {
        this.glossary = glossary;
        this.isOverlay = isOverlay;
    }

    /** The blank id, which gives the scenes as written, and then this many others. */
    public static List<String> sampleIds(int count) {
        return IntStream.rangeClosed(0, count)
                .mapToObj(i -> i == 0 ? "" : "student-" + i)
                .toList();
    }

    public static Report check(Lesson lesson, String student, Glossary glossary, Predicate<String> isOverlay) {
        var checker = new LessonChecker(glossary, isOverlay);
        Map<String, String> parameters = Map.of();
        try {
            Playthrough played = Playthrough.of(lesson, student);
            parameters = played.parameters();
            played.pages().forEach(checker::checkPage);
            for (String name : lesson.varied()) {
                if (!parameters.containsKey(name)) {
                    throw new TextPlace(lesson.file(), 1)
                            .mistake("'vary' names '" + name + "', which is not a parameter of any scene in use");
                }
            }
        } catch (BadInputException mistake) {
            checker.mistakes.add(String.valueOf(mistake.getMessage()));
        }
        return new Report(student, parameters, checker.answers, checker.transcript, List.copyOf(checker.mistakes));
    }

    private void checkPage(Page page) {
        LessonStep step = page.step();
        transcript.add(
                "## " + step.title() + " (" + page.stage().moment().setting().name() + ", "
                        + page.stage().moment().cursor() + ")");
        try {
            step.origin().attempt(() -> {
                read(step, "", page.text());
                checkOverlays(step, page.stage());
                PageQuestion question = page.question();
                if (question != null) {
                    read(step, "Ask: ", question.ask());
                    question.hints().forEach(hint -> read(step, "Hint: ", hint));
                }
                if (question instanceof Prediction prediction) {
                    checkPrediction(step, prediction);
                }
                if (question instanceof FreeText written) {
                    read(step, "", written.afterwards());
                }
                if (question instanceof Task task) {
                    checkTask(step, task);
                }
                return page;
            });
        } catch (Mistake mistake) {
            mistakes.add(String.valueOf(mistake.getMessage()));
        }
    }

    private void checkPrediction(LessonStep step, Prediction prediction) {
        prediction.choices().forEach(choice -> read(step, "Choice: ", choice));
        answers.put(step.title(), prediction.answerText());
        transcript.add("Answer: " + prediction.answerText() + " (decided at " + prediction.deciding() + ")");
        prediction.allReasons().forEach(reason -> read(step, "If wrong: ", reason));
        read(step, "", prediction.afterwards());
        checkOverlays(step, prediction.outcome());
    }

    private void checkTask(LessonStep step, Task task) {
        Verdict idle = task.judge(Inputs.NONE);
        if (idle.passed()) {
            throw new BadInputException("this task passes when the student does nothing");
        }
        idle.checks()
                .forEach(check -> read(
                        step,
                        "Doing nothing: " + (check.title() + " ").stripLeading(),
                        check.passed() ? Prose.plain("passes") : check.reason()));
        answers.put(step.title(), "doing nothing fails");
        task.solution().map(task::judge).ifPresent(verdict -> {
            if (!verdict.passed()) {
                throw new BadInputException("the model solution fails: " + verdict.reason());
            }
            answers.put(step.title(), "the model solution passes, and doing nothing fails");
            read(step, "", verdict.afterwards());
        });
    }

    private void checkOverlays(LessonStep step, Presentation stage) {
        stage.view().overlays().forEach(name -> checkLink(step, "overlay:" + name));
    }

    private void read(LessonStep step, String label, Prose prose) {
        if (!prose.isEmpty()) {
            transcript.add(label + Markdown.plainText(prose.markdown()));
        }
        Markdown.destinations(prose.markdown()).forEach(destination -> checkLink(step, destination));
    }

    private void checkLink(LessonStep step, String destination) {
        String scheme = destination.replaceFirst("(?s):.*", "");
        String name = destination.substring(Math.min(destination.length(), scheme.length() + 1));
        String cause = switch (scheme) {
            case "term" ->
                glossary.find(name).isPresent()
                        ? ""
                        : "the glossary has no '" + name + "': add it in a 'glossary' block";
            case "overlay" -> isOverlay.test(name) ? "" : "there is no overlay called '" + name + "'";
            case "image" -> "a lesson cannot load an image: its figures are drawn from its scenes";
            default -> SCHEMES.contains(scheme) ? "" : "a lesson cannot link to '" + destination + "'";
        };
        if (!cause.isEmpty()) {
            mistakes.add(String.valueOf(step.origin().mistake(cause).getMessage()));
        }
    }
}
