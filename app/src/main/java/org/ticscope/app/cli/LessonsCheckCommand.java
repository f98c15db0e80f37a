package org.ticscope.app.cli;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.LinkCheck;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons check}. */
@Command(
        name = "check",
        description = "Plays lessons with no display: each model solution must pass, and doing nothing must fail.")
final class LessonsCheckCommand extends Subcommand {
    private static final int MAX_IDS = 1000;

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description =
                    "A folder, a zip, one file, or a built-in lesson's number. The built-in course if none is given.")
    private @Nullable String place;

    @Option(names = "--ids", paramLabel = "N", description = "Also play the variants of N made-up student ids.")
    int ids;

    @Option(names = "--student", paramLabel = "ID", description = "Play this student's variant.")
    private @Nullable String student;

    @Option(names = "--answers", description = "Print the answers that the simulation worked out.")
    boolean answers;

    @Option(names = "--text", description = "Print all the text, with its values filled in.")
    boolean text;

    @Option(
            names = "--run-code",
            description = "Run each assignment's starters, which must fail, and its solutions, which must pass.")
    boolean runCode;

    @Override
    public Integer call() {
        if (ids < 0 || ids > MAX_IDS) {
            throw new BadInputException("--ids must be from 0 to " + MAX_IDS + ".");
        }
        Course course = LessonsCommand.courseAt(place);
        Set<String> overlays = Features.overlays().stream().map(Overlay::name).collect(Collectors.toSet());
        var links = new LinkCheck(course.glossary(), overlays, List.of());
        course.mistakes().forEach(mistake -> out().println("FAIL " + mistake));
        course.drafts()
                .forEach(draft -> LessonChecker.check(draft, "", links)
                        .mistakes()
                        .forEach(mistake -> out().println("FAIL " + mistake)));
        boolean sound = course.mistakes().isEmpty();
        for (Lesson lesson : course.lessons()) {
            sound &= print(
                    lesson,
                    LessonChecker.checkAll(
                            lesson, student == null ? LessonChecker.sampleIds(ids) : List.of(student), links, runCode));
        }
        return sound ? Cli.OK : Cli.CHECK_FAILED;
    }

    private boolean print(Lesson lesson, List<LessonChecker.Report> reports) {
        boolean sound = reports.stream().allMatch(report -> report.mistakes().isEmpty());
        out().printf(
                        "%-4s %s: %s, %s, %s%s%n",
                        sound ? "ok" : "FAIL",
                        lesson.id(),
                        English.count(lesson.steps().size(), "step"),
                        English.count(lesson.predictionCount(), "prediction"),
                        English.count(lesson.taskCount(), "task"),
                        sound ? shown(lesson) : "");
        Set<String> told = new HashSet<>();
        for (LessonChecker.Report report : reports) {
            String who =
                    report.student().isEmpty() ? "" : " (for " + report.student() + ", " + report.parameters() + ")";
            report.mistakes().stream().filter(told::add).forEach(mistake -> out().println("     " + mistake + who));
        }
        if (answers) {
            printAnswers(reports);
        }
        if (text) {
            reports.get(0).transcript().forEach(line -> out().println((line.startsWith("## ") ? "\n" : "") + line));
        }
        out().flush();
        return sound;
    }

    private String shown(Lesson lesson) {
        if (lesson.taskCount() == 0) {
            return "";
        }
        if (lesson.isAssignment() && !runCode) {
            return "; doing nothing fails, and its programs run only with --run-code";
        }
        return (lesson.hasSolutions() ? "; model solutions pass, " : "; no model solutions, ")
                + (lesson.isAssignment() ? "starters fail" : "doing nothing fails");
    }

    private void printAnswers(List<LessonChecker.Report> reports) {
        Map<String, Map<String, Integer>> tallies = new LinkedHashMap<>();
        reports.forEach(report -> report.answers()
                .forEach((step, answer) -> tallies.computeIfAbsent(step, any -> new LinkedHashMap<>())
                        .merge(answer, 1, Integer::sum)));
        tallies.forEach((step, tally) -> out().println("     " + step + ": "
                + tally.entrySet().stream()
                        .map(entry -> entry.getKey() + (reports.size() > 1 ? " (x" + entry.getValue() + ")" : ""))
                        .collect(Collectors.joining(" | "))));
    }
}
