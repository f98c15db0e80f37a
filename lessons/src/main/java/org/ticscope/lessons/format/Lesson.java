package org.ticscope.lessons.format;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        List<String> lines,
        LessonFiles files) {
    public static final String FILE_EXTENSION = ".md";
    static final int FORMAT = 2;
    static final String NO_SOLUTIONS = "solutions: removed";

    public long predictionCount() {
        return steps.stream().filter(LessonStep::isPrediction).count();
    }

    public boolean isAssignment() {
        return steps.stream().anyMatch(LessonStep::isAssignment);
    }

    public long taskCount() {
        return steps.stream().filter(LessonStep::isTask).count();
    }

    /** The same text under another file name, which gives each id another variant. */
    public Lesson named(String otherId) {
        return new Lesson(
                otherId,
                file,
                format,
                title,
                about,
                minutes,
                part,
                varied,
                hasSolutions,
                scenes,
                terms,
                steps,
                lines,
                files);
    }

    /** The file as students get it: without its solutions, hidden checks and hidden scenes. */
    public String withoutSolutions() {
        BitSet secret = secretLines();
        List<String> kept = IntStream.range(0, lines.size())
                .filter(i -> !secret.get(i))
                .mapToObj(lines::get)
                .collect(Collectors.toCollection(ArrayList::new));
        if (hasSolutions) {
            kept.add(kept.indexOf("---") + 1, NO_SOLUTIONS);
        }
        return String.join("\n", files.inlined(kept)).strip() + "\n";
    }

    private BitSet secretLines() {
        var secret = new BitSet();
        for (LessonStep step : steps) {
            Statement question = step.question();
            if (question != null) {
                List<Statement> checks = question.all("check");
                question.part("solution")
                        .ifPresent(part -> secret.set(part.origin().line() - 1, part.lastLine()));
                IntStream.range(0, checks.size())
                        .filter(step.worth()::isHidden)
                        .mapToObj(checks::get)
                        .forEach(check ->
                                setWithBlanksAbove(secret, check.origin().line() - 1, check.lastLine()));
            }
        }
        for (int i = 0; format > 1 && i < lines.size(); i++) {
            if (lines.get(i).matches("```scene\\s+\\S+\\s+hidden")) {
                setWithBlanksAbove(secret, i, i + lines.subList(i, lines.size()).indexOf("```") + 1);
            }
        }
        return secret;
    }

    /** So that adding a hidden part leaves the students' text, and so the edition, as it was. */
    private void setWithBlanksAbove(BitSet secret, int first, int end) {
        int from = first;
        while (lines.get(from - 1).isEmpty()) {
            from--;
        }
        secret.set(from, end);
    }

    /** Tells whether a student worked on this very text. It is the same for the students' copy. */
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

    /** The whole file, with the scenes and minds that it names written into it. */
    public String standingAlone() {
        return String.join("\n", files.inlined(lines)) + "\n";
    }
}
