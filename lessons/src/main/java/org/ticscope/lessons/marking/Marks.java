package org.ticscope.lessons.marking;

import java.util.List;
import java.util.Map;

/**
 * What one file earned. A question is worth one point.
 *
 * @param points by lesson id; empty if the file could not be read
 * @param problems why the file, or a part of it, could not be marked
 * @param notes what else the lecturer should know
 */
public record Marks(
        String file, String student, Map<String, Double> points, List<String> problems, List<String> notes) {
    public double total() {
        return points.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public String status() {
        return points.isEmpty() ? "unreadable" : problems.isEmpty() ? "marked" : "marked in part";
    }
}
