package org.ticscope.lessons.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.EarlierEditions;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Worth;
import org.ticscope.lessons.run.FreeText;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Prose;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** Marks one student's work on one lesson. Each answer is played on the text, and in the variant, that it was given in. */
final class LessonMarker {
    final List<String> problems = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    private final Grader grader;
    private final Lesson today;
    private final Work work;
    private final String student;
    private final UnaryOperator<String> keyOf;
    private final Map<String, Work.Given> answers;
    private final Map<List<String>, Playthrough> played = new HashMap<>();
    private @Nullable List<QuestionMark> marked;

    LessonMarker(Grader grader, Lesson today, Work work, String student, UnaryOperator<String> keyOf) {
        this.grader = grader;
        this.today = today;
        this.work = work;
        this.student = student;
        this.keyOf = keyOf;
        this.answers = work.standingAnswers();
    }

    /** The questions of the edition on which most was done, and any others that were answered. */
    List<QuestionMark> questions() {
        if (marked == null) {
            marked = mark();
        }
        return marked;
    }

    double total() {
        return questions().stream().mapToDouble(QuestionMark::points).sum();
    }

    Presentation decidingMoment(String step, int check) {
        Page page = pageOf(step);
        SavedInputs saved = work.attempts().get(step);
        if (page.question() instanceof Prediction prediction) {
            return prediction.revealed().at(prediction.outcome().moment(), prediction.deciding());
        }
        if (!(page.question() instanceof Task task) || saved == null) {
            return page.stage().at(page.stage().moment(), null);
        }
        Inputs attempt = saved.toInputs();
        List<Verdict.Check> checks = check < 0
                ? List.of()
                : grader.programs.judge(task, attempt, why -> {}).checks();
        if (check < 0 || check >= checks.size()) {
            return page.stage().at(task.startWith(attempt), null);
        }
        Presentation replay = checks.get(check).replay();
        return replay.at(replay.moment(), checks.get(check).deciding());
    }

    private List<QuestionMark> mark() {
        noteEditions();
        Lesson usual = usualEdition();
        Map<String, QuestionMark> marks = new LinkedHashMap<>();
        usual.steps().stream()
                .filter(step -> step.question() != null)
                .forEach(step ->
                        marks.put(step.id(), QuestionMark.blank(today.id(), step, grader.points.of(usual, step))));
        for (String id : work.markedSteps()) {
            Lesson text = editionOf(id);
            LessonStep step = text.steps().stream()
                    .filter(each -> each.id().equals(id) && each.question() != null)
                    .findFirst()
                    .orElse(null);
            if (step == null) {
                problems.add(
                        today.id() + ": the work on '" + id + "' is not marked, since the lesson has no such question");
                continue;
            }
            String place =
                    marks.containsKey(id) ? id : retitled(step, text, usual).orElse(id);
            QuestionMark mark = guarded(QuestionMark.blank(today.id(), step, grader.points.of(text, step)));
            // Of two answers to a retitled prediction, the one on the older text came first.
            boolean isOutdone = marks.containsKey(place)
                    && marks.get(place).isAnswered()
                    && (step.isPrediction() ? text == today : text != today);
            if (!isOutdone) {
                marks.put(place, mark);
            }
        }
        return List.copyOf(marks.values());
    }

    private void noteEditions() {
        List<Optional<Lesson>> texts = work.markedSteps().stream()
                .map(step -> grader.editions.withChecksum(checksumOf(step)))
                .toList();
        if (texts.stream().anyMatch(Optional::isEmpty)) {
            problems.add(today.id()
                    + " was done on a different text of the lesson, and is marked on today's, which may be unfair."
                    + " Put the text that was given out in the course's folder '" + EarlierEditions.FOLDER + "'");
        } else if (texts.stream().flatMap(Optional::stream).anyMatch(text -> text != today)) {
            notes.add(today.id() + " was marked on the earlier edition that the student took");
        }
        if (work.doneAs() != null) {
            notes.add(today.id() + " was done " + Work.underId(work.doneAs()) + ", and is marked in that variant");
        }
        if (work.first() != null) {
            notes.add(today.id() + " was started again, and the first answers are marked");
        }
    }

    private Lesson usualEdition() {
        List<Lesson> texts = work.markedSteps().stream().map(this::editionOf).toList();
        return texts.stream()
                .max(Comparator.<Lesson>comparingLong(text ->
                                texts.stream().filter(other -> other == text).count())
                        .thenComparing(text -> text == today))
                .orElse(today);
    }

    /** The step that stands in the same place in another edition, if each has a title that the other edition lacks. */
    private static Optional<String> retitled(LessonStep step, Lesson text, Lesson other) {
        return other.steps().stream()
                .skip(text.steps().indexOf(step))
                .limit(1)
                .filter(twin -> twin.question() != null
                        && twin.isTask() == step.isTask()
                        && twin.isFreeText() == step.isFreeText())
                .map(LessonStep::id)
                .filter(id -> text.steps().stream().noneMatch(own -> own.id().equals(id)))
                .findFirst();
    }

    private String checksumOf(String step) {
        Work.Given given = answers.get(step);
        return given == null ? work.editionOf(step) : given.checksum();
    }

    private Lesson editionOf(String step) {
        return grader.editions.withChecksum(checksumOf(step)).orElse(today);
    }

    /** The page as the student had it. The file's name, as they had it, helped to choose their variant. */
    private Page pageOf(String step) {
        Work.Given given = answers.get(step);
        String variant = given == null ? work.variantFor(student) : Objects.requireNonNullElse(given.doneAs(), student);
        return played
                .computeIfAbsent(
                        List.of(checksumOf(step), variant),
                        key -> Playthrough.of(editionOf(step).named(work.lesson()), student, keyOf.apply(variant)))
                .pages()
                .stream()
                .filter(page -> page.step().id().equals(step))
                .findFirst()
                .orElseThrow(() -> new BadInputException("the lesson has no step '" + step + "'"));
    }

    /** Whatever one attempt does to the simulation, the rest are still marked. */
    private QuestionMark guarded(QuestionMark blank) {
        try {
            return judged(blank);
        } catch (RuntimeException | StackOverflowError failure) {
            String why = failure instanceof BadInputException
                    ? String.valueOf(failure.getMessage())
                    : "it could not be played (" + failure + ")";
            problems.add(today.id() + ", " + blank.title() + ": " + why);
            return blank.notMarked(why);
        }
    }

    private QuestionMark judged(QuestionMark blank) {
        Page page = pageOf(blank.step());
        Work.Given given = answers.get(blank.step());
        SavedInputs attempt = work.attempts().get(blank.step());
        if (page.question() instanceof Prediction prediction && given != null) {
            boolean right = prediction.isRight(given.answer());
            return blank.answered(plain(prediction.ask()), inWords(prediction, given.answer()))
                    .earning(
                            right ? 1 : 0,
                            right
                                    ? ""
                                    : English.joined(
                                            " ",
                                            "The answer is: "
                                                    + Markdown.plainText(prediction.answerText())
                                                            .replaceFirst("(?<![.?!])$", "."),
                                            plain(prediction.reasonAgainst(given.answer()))),
                            List.of());
        }
        if (page.question() instanceof FreeText written && given != null) {
            return blank.answered(
                    plain(written.ask()),
                    given.answer().substring(0, Math.min(given.answer().length(), FreeText.MAX_LENGTH)));
        }
        if (page.question() instanceof Task task && attempt != null) {
            return judged(
                    blank.answered(plain(task.ask()), ""),
                    page.step().worth(),
                    grader.programs.judge(
                            task,
                            attempt.toInputs(),
                            why -> problems.add(today.id() + ", " + blank.title() + ": " + why)));
        }
        throw new BadInputException("this work is for another kind of question");
    }

    private QuestionMark judged(QuestionMark asked, Worth worth, Verdict verdict) {
        String refusal = verdict.refusal();
        if (refusal != null) {
            notes.add(today.id() + ", " + asked.title() + ": " + refusal);
            return asked.earning(0, refusal, List.of());
        }
        List<QuestionMark.CheckMark> checks = new ArrayList<>();
        for (Verdict.Check check : verdict.checks()) {
            int index = checks.size();
            checks.add(new QuestionMark.CheckMark(
                    check.title(),
                    worth.isHidden(index),
                    check.passed(),
                    worth.shareOf(index),
                    ProgramMarking.reasonOf(check),
                    check.deciding().tic(),
                    check.figure()));
        }
        double share = checks.stream()
                .filter(QuestionMark.CheckMark::passed)
                .mapToDouble(QuestionMark.CheckMark::share)
                .sum();
        return asked.earning(verdict.passed() ? 1 : share, "", List.copyOf(checks));
    }

    private static String inWords(Prediction prediction, String answer) {
        return switch (prediction.form()) {
            case CHOICE -> plain(prediction.choices().get((int) Values.number(prediction.read(answer)) - 1));
            case CLICK, PATH, ROOMS -> "(on the map)";
            default -> answer;
        };
    }

    private static String plain(Prose prose) {
        return Markdown.plainText(prose.markdown());
    }
}
