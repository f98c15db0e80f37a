package org.ticscope.lessons.marking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one file earned. A question is worth one point.
 *
 * @param points by lesson id; empty if the file could not be read
 * @param problems why the file, or a part of it, could not be marked
 * @param notes what else the lecturer should know
 */
public record Score(
        String file, String student, Map<String, Double> points, List<String> problems, List<String> notes) {
    static Score unreadable(String file, String why) {
        return new Score(file, "", Map.of(), List.of(why), List.of());
    }

    Score withNote(String note) {
        return new Score(
                file,
                student,
                points,
                problems,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** Takes each lesson from whichever marking of the same file gives it more, and says so. */
    Score orBetter(Score earlierVariant) {
        Score best = new Score(file, student, new LinkedHashMap<>(points), problems, notes);
        for (Map.Entry<String, Double> lesson : earlierVariant.points.entrySet()) {
            if (lesson.getValue() > points.getOrDefault(lesson.getKey(), 0.0)) {
                best.points.put(lesson.getKey(), lesson.getValue());
                best = best.withNote(lesson.getKey() + " was marked on the variant that Ticscope 1.0.0 gave this id");
            }
        }
        return best;
    }

    public double total() {
        return points.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    String status() {
        return points.isEmpty() ? "unreadable" : problems.isEmpty() ? "marked" : "marked in part";
    }
}
