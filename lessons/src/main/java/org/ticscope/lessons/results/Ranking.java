package org.ticscope.lessons.results;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.sim.text.Figures;

/** A class in the order of its scores on one lesson's {@code rank-by} checks. */
public record Ranking(String lesson, List<Place> places) {
    /** Equal scores share a rank. */
    public record Place(int rank, String student, double score) {
        public List<String> cells() {
            return List.of(Integer.toString(rank), student, Figures.decimal(score, PLACES));
        }
    }

    private static final int PLACES = 1;

    /** One for each lesson in which somebody has a score. A file that a later one has superseded is left out. */
    public static List<Ranking> of(List<Lesson> lessons, List<Score> all) {
        return lessons.stream()
                .map(lesson -> new Ranking(lesson.title(), placesIn(lesson, all)))
                .filter(ranking -> !ranking.places.isEmpty())
                .toList();
    }

    private static List<Place> placesIn(Lesson lesson, List<Score> all) {
        List<Place> unranked = all.stream()
                .filter(marks -> !marks.isSuperseded())
                .flatMap(marks ->
                        scoreOf(marks.in(lesson.id())).map(score -> new Place(0, marks.student(), score)).stream())
                .toList();
        return unranked.stream()
                .map(own -> new Place(
                        1
                                + (int) unranked.stream()
                                        .filter(other -> other.score > own.score)
                                        .count(),
                        own.student,
                        own.score))
                .sorted(Comparator.comparingInt(Place::rank).thenComparing(Place::student))
                .toList();
    }

    /** Rounded as it is shown, so that two which read the same are equal. */
    private static Optional<Double> scoreOf(List<QuestionMark> questions) {
        return questions.stream()
                .flatMap(question -> question.checks().stream())
                .flatMap(check -> Stream.ofNullable(check.figure()))
                .reduce(Double::sum)
                .map(sum -> Math.round(sum * Math.pow(10, PLACES)) / Math.pow(10, PLACES));
    }

    public String title() {
        return "Ranking for " + lesson;
    }
}
