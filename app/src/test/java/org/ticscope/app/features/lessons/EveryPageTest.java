package org.ticscope.app.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.Legibility;
import org.ticscope.lessons.format.Lesson;

/**
 * Walks the built-in course at 1366 by 768: each page before and after a wrong answer, and the recap, in both type sizes.
 * {@code -Dticscope.lessons=REGEX} keeps to the lessons whose ids it finds.
 */
class EveryPageTest extends LessonWindow {
    /** Each fault, with the first page that has it. */
    private final Map<String, String> faults = new TreeMap<>();

    @Test
    void noTextIsClippedOrTooSmall() {
        openWindow();
        Pattern wanted = Pattern.compile(System.getProperty("ticscope.lessons", ""));
        List<Lesson> lessons = room.course().lessons().stream()
                .filter(lesson -> wanted.matcher(lesson.id()).find())
                .toList();
        assertThat(lessons).isNotEmpty();
        // Restyling the window is slow, so each size has a whole walk, as a student of its own.
        for (boolean large : new boolean[] {false, true}) {
            act(() -> {
                bench.theme().largeTypeProperty().set(large);
                room.setStudent(large ? "large" : "");
            });
            lessons.forEach(this::walk);
        }
        assertThat(faults.entrySet().stream()
                        .map(fault -> fault.getKey() + " (" + fault.getValue() + ")")
                        .collect(Collectors.joining("\n")))
                .isEmpty();
    }

    private void walk(Lesson lesson) {
        onFx(() -> room.open(lesson));
        waitUntil(() -> room.lesson() != null && room.lesson().lesson().id().equals(lesson.id()));
        for (int i = 0; i <= lesson.steps().size(); i++) {
            int index = i;
            String page = lesson.id() + " page " + (i + 1);
            look(page, () -> room.goTo(index));
            if (room.visit() instanceof PredictionVisit visit) {
                look(page + " answered", () -> visit.answer(Answers.wrong(visit.prediction)));
            } else if (room.visit() instanceof TaskVisit visit) {
                look(page + " checked", visit::check);
            }
        }
    }

    private void look(String page, Runnable action) {
        onFx(action);
        waitUntil(this::skipsToTheEnd);
        settle();
        fromFx(() -> Legibility.faultsIn(shell.stage().getScene(), bench.theme().leastText()))
                .forEach((fault, text) -> faults.putIfAbsent(fault, page + ": " + text));
    }
}
