package org.ticscope.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.run.LessonChecker;

/** The course that ships. The system property ticscope.studentIds says how many students' variants to play. */
class BuiltInCourseTest {
    private static final Course COURSE = Course.builtIn();

    @Test
    void allTwentySixLessonsRead() {
        assertThat(COURSE.mistakes()).isEmpty();
        assertThat(COURSE.lessons())
                .filteredOn(lesson -> !lesson.isAssignment())
                .hasSize(26);
    }

    @TestFactory
    Stream<DynamicTest> eachLessonIsFullAndPassesItsCheck() {
        return COURSE.lessons().stream()
                .filter(lesson -> !lesson.isAssignment())
                .map(lesson -> DynamicTest.dynamicTest(lesson.id(), () -> {
                    assertThat(lesson.steps()).hasSizeGreaterThanOrEqualTo(8);
                    assertThat(lesson.predictionCount()).isGreaterThanOrEqualTo(2);
                    assertThat(lesson.taskCount()).isPositive();
                    assertThat(lesson.hasSolutions()).isTrue();
                    assertThat(lesson.about()).isNotBlank();
                    List<LessonChecker.Report> reports =
                            LessonChecker.sampleIds(Integer.getInteger("ticscope.studentIds", 20)).parallelStream()
                                    .map(id -> LessonChecker.check(lesson, id, COURSE.glossary(), overlay -> true))
                                    .toList();
                    assertThat(reports)
                            .allSatisfy(report -> assertThat(report.mistakes())
                                    .as(report.student())
                                    .isEmpty());
                    if (reports.size() > 10) {
                        assertThat(reports.stream()
                                        .map(LessonChecker.Report::answers)
                                        .distinct())
                                .as("answers differ between students")
                                .hasSizeGreaterThan(1);
                    }
                }));
    }

    @Test
    void eachLessonHasASceneOfItsOwn() {
        assertThat(COURSE.lessons().stream()
                        .map(lesson -> lesson.scenes().values().stream()
                                .map(scene -> scene.text().strip())
                                .toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void linksBetweenLessonsLeadSomewhere() {
        COURSE.lessons().stream()
                .flatMap(lesson -> Pattern.compile("\\(lesson:([^)]*)\\)")
                        .matcher(String.join("\n", lesson.lines()))
                        .results())
                .forEach(link ->
                        assertThat(COURSE.find(link.group(1))).as(link.group()).isPresent());
    }
}
