package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.scenario.Parameter;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Spelling;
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

    /**
     * A draft as far as it plays.
     *
     * @param solutions how each model solution fared, by its step's place
     * @param mistakes in the order of their lines
     */
    public record Review(List<Page> pages, Map<TextPlace, Verdict> solutions, List<Mistake> mistakes) {}

    private final Lesson lesson;
    private final LinkCheck links;
    private final Map<String, String> answers = new LinkedHashMap<>();
    private final Map<TextPlace, Verdict> solutions = new HashMap<>();
    private final List<String> transcript = new ArrayList<>();
    private final Map<String, Mistake> mistakes = new LinkedHashMap<>();

    private boolean runsCode;

    private LessonChecker(Lesson lesson, LinkCheck links) {
        this.lesson = lesson;
        this.links = links;
    }

    /** The blank id, which gives the scenes as written, and then this many others. */
    public static List<String> sampleIds(int count) {
        return IntStream.rangeClosed(0, count)
                .mapToObj(i -> i == 0 ? "" : "student-" + i)
                .toList();
    }

    public static Report check(Lesson lesson, String student, Glossary glossary, Predicate<String> isOverlay) {
        return check(lesson, student, new LinkCheck(glossary, isOverlay, List.of(), List.of()));
    }

    public static Report check(Lesson lesson, String student, LinkCheck links) {
        return check(lesson, student, links, false);
    }

    /** A report for each id. With {@code runsCode}, an assignment's starters and solutions are run. */
    public static List<Report> checkAll(Lesson lesson, List<String> students, LinkCheck links, boolean runsCode) {
        if (!lesson.varied().isEmpty()) {
            return students.parallelStream()
                    .map(student -> check(lesson, student, links, runsCode))
                    .toList();
        }
        // The id chooses nothing, so every student's runs are these.
        Report all = check(lesson, students.get(0), links, runsCode);
        return students.stream()
                .map(student -> new Report(student, all.parameters(), all.answers(), all.transcript(), all.mistakes()))
                .toList();
    }

    private static Report check(Lesson lesson, String student, LinkCheck links, boolean runsCode) {
        var checker = new LessonChecker(lesson, links);
        checker.runsCode = runsCode;
        Map<String, String> parameters =
                checker.play(student, false).map(Playthrough::parameters).orElse(Map.of());
        return new Report(
                student,
                parameters,
                checker.answers,
                checker.transcript,
                checker.inOrder().stream()
                        .map(mistake -> String.valueOf(mistake.getMessage()))
                        .toList());
    }

    /** The same, keeping the pages as the window shows them. */
    public static Review review(Lesson lesson, String student, LinkCheck links) {
        var checker = new LessonChecker(lesson, links);
        return new Review(
                checker.play(student, true).map(Playthrough::pages).orElse(List.of()),
                checker.solutions,
                checker.inOrder());
    }

    private Optional<Playthrough> play(String student, boolean byName) {
        var top = new TextPlace(lesson.file(), 1);
        lesson.steps().forEach(step -> links.checkStatements(lesson, step).forEach(this::note));
        try {
            Playthrough played = top.attempt(() -> Playthrough.ofDraft(lesson, student, byName, this::note));
            // A step that failed may have been the one to open the parameter's scene.
            boolean allScenesOpened = mistakes.isEmpty();
            played.pages().forEach(this::checkPage);
            lesson.varied().stream()
                    .filter(name -> allScenesOpened && !played.parameters().containsKey(name))
                    .forEach(name ->
                            note(top.mistake("'vary' names '" + name + "', which is not a parameter of any scene in use"
                                    + Spelling.hint(name, parameterNames(played)))));
            return Optional.of(played);
        } catch (Mistake mistake) {
            note(mistake);
            return Optional.empty();
        }
    }

    private static List<String> parameterNames(Playthrough played) {
        return played.pages().stream()
                .flatMap(page -> page.stage().moment().setting().scenario().parameters().stream())
                .map(Parameter::name)
                .toList();
    }

    private void note(Mistake mistake) {
        mistakes.putIfAbsent(String.valueOf(mistake.getMessage()), mistake);
    }

    private List<Mistake> inOrder() {
        return mistakes.values().stream()
                .sorted(Comparator.comparingInt(mistake -> mistake.place().line()))
                .toList();
    }

    private void checkPage(Page page) {
        LessonStep step = page.step();
        transcript.add(
                "## " + step.title() + " (" + page.stage().moment().setting().name() + ", "
                        + page.stage().moment().cursor() + ")");
        try {
            step.origin().attempt(() -> {
                read(step, "", page.text());

                Optional.ofNullable(page.stage().sliders()).ifPresent(Sliders::tryTheEnds);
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
            note(mistake);
        }
    }

    private void checkPrediction(LessonStep step, Prediction prediction) {
        prediction.choices().forEach(choice -> read(step, "Choice: ", choice));
        answers.put(step.title(), prediction.answerText());
        transcript.add("Answer: " + prediction.answerText() + " (decided at " + prediction.deciding() + ")");
        prediction.allReasons().forEach(reason -> read(step, "If wrong: ", reason));
        read(step, "", prediction.afterwards());
        Optional.ofNullable(prediction.outcome().sliders()).ifPresent(Sliders::tryTheEnds);
    }

    private void checkTask(LessonStep step, Task task) {
        if (step.setUp().stream().anyMatch(statement -> statement.word().equals("slider"))) {
            throw new BadInputException(
                    "a step with a task cannot have a slider: 'allow set' gives the task a number to drag");
        }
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
        if (task.program().isPresent()) {
            checkPrograms(step, task, task.program().get());
            return;
        }
        task.solution().map(task::judge).ifPresent(verdict -> {
            solutions.put(step.origin(), verdict);
            if (!verdict.passed()) {
                throw new BadInputException("the model solution fails: " + verdict.reason());
            }
            answers.put(step.title(), "the model solution passes, and doing nothing fails");
            read(step, "", verdict.afterwards());
        });
    }

    private void checkPrograms(LessonStep step, Task task, ProgramTask assignment) {
        if (lesson.steps().stream().filter(LessonStep::isAssignment).count() > 1) {
            throw new BadInputException("a lesson may set one program, and this sets more");
        }
        if (!runsCode) {
            return;
        }
        List<String> found = new ArrayList<>();
        for (MindSource starter : assignment.starters()) {
            Verdict verdict = run(task, starter);
            if (verdict.passed()) {
                throw new BadInputException("the starter " + starter.name() + " passes every check");
            }
            verdict.checks().stream()
                    .flatMap(check -> check.replay().moment().halt().stream())
                    .findFirst()
                    .ifPresent(halt -> {
                        throw new BadInputException("the starter " + starter.name() + " does not run: " + halt);
                    });
            found.add("starter " + starter.name() + " fails "
                    + verdict.checks().stream().filter(check -> !check.passed()).count() + " of "
                    + verdict.checks().size());
        }
        for (MindSource solution : assignment.solutions()) {
            Verdict verdict = run(task, solution);
            if (!verdict.passed()) {
                throw new BadInputException("the model solution " + solution.name() + " fails: " + verdict.reason());
            }
            read(step, "", verdict.afterwards());
            found.add("solution " + solution.name() + " passes"
                    + verdict.figure().stream()
                            .mapToObj(figure -> " and scores " + Figures.decimal(figure, 1))
                            .collect(Collectors.joining()));
        }
        answers.put(step.title(), String.join("; ", found));
    }

    private static Verdict run(Task task, MindSource program) {
        Programs.allow(program);
        return task.judge(ProgramTask.attemptWith(program));
    }

    private void read(LessonStep step, String label, Prose prose) {
        if (!prose.isEmpty()) {
            transcript.add(label + Markdown.plainText(prose.markdown()));
        }
        Markdown.destinations(prose.markdown())
                .forEach(destination -> links.check(lesson, step, destination).ifPresent(this::note));
    }
}
