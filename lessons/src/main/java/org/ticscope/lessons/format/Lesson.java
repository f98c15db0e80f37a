package org.ticscope.lessons.format;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A lesson that has been read.
 *
 * @param id its file's name without ".md"
 * @param format the version of the format that it was written in
 * @param varied the scene parameters that a student's id chooses
 * @param scenes by name, in the order of the file
 * @param lines the file, without trailing spaces
 */
public record Lesson(
        String id,
        String file,
        int format,
        String title,
        String about,
        int minutes,
        Part part,
        List<String> varied,
        boolean hasSolutions,
        Map<String, SceneText> scenes,
        List<Term> terms,
        List<LessonStep> steps,
        List<String> lines) {
    public static final String FILE_EXTENSION = ".md";
    static final int FORMAT = 2;
    static final String NO_SOLUTIONS = "solutions: removed";

    public long predictionCount() {
        return steps.stream().filter(LessonStep::isPrediction).count();
    }

    public long taskCount() {
        return steps.stream().filter(LessonStep::isTask).count();
    }

    /** The file as students get it. */
    public String withoutSolutions() {
        List<String> kept = new ArrayList<>(lines);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Optional.ofNullable(steps.get(i).question())
                    .flatMap(question -> question.part("solution"))
                    .ifPresent(solution -> kept.subList(solution.origin().line() - 1, solution.lastLine())
                            .clear());
        }
        if (hasSolutions) {
            kept.add(kept.indexOf("---") + 1, NO_SOLUTIONS);
        }
        return String.join("\n", kept).strip() + "\n";
    }

    /** Tells whether a student worked on this very text. It is the same with and without the solutions. */
    public String checksum() {
        return HexFormat.of().formatHex(digest(withoutSolutions()), 0, 8);
    }

    public static byte[] digest(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
