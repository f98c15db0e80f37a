package org.ticscope.lessons.format;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a question counts for.
 *
 * @param points null unless the lesson says
 * @param checks one for each of a task's checks, in order
 */
public record Worth(@Nullable Double points, List<Share> checks) {
    static final Worth USUAL = new Worth(null, List.of());

    /** A check's part in its task's points, and whether the students' copy leaves it out. */
    public record Share(double weight, boolean hidden) {}

    static Worth of(Statement question) {
        List<Share> checks = question.all("check").stream()
                .map(check -> new Share(
                        Objects.requireNonNullElse(number(check, "weight"), 1.0),
                        check.part("hidden").isPresent()))
                .toList();
        if (!checks.isEmpty() && checks.stream().allMatch(Share::hidden)) {
            throw question.origin().mistake("students need at least one check that is not hidden");
        }
        if (!checks.isEmpty() && checks.stream().allMatch(share -> share.weight() == 0)) {
            throw question.origin().mistake("at least one check needs a weight above 0");
        }
        for (Statement part : question.body()) {
            if (part.word().equals("hidden") || part.word().equals("weight")) {
                throw part.origin().mistake("'" + part.word() + "' goes on a line of its own inside a check");
            }
            if (part.part("points").isPresent()) {
                throw part.origin().mistake("'points' is for the whole question; give a check a 'weight'");
            }
        }
        return new Worth(number(question, "points"), checks);
    }

    /** The question without the lines that are read here, which mean nothing to whoever plays it. */
    static Statement stripped(Statement block) {
        return new Statement(
                block.origin(),
                block.lastLine(),
                block.word(),
                block.rest(),
                block.body().stream()
                        .filter(part -> !Set.of("points", "weight", "hidden").contains(part.word()))
                        .map(part -> part.word().equals("check") ? stripped(part) : part)
                        .toList());
    }

    /** The fraction of the task that its check of this index earns. A task with plain goals has one check. */
    public double shareOf(int check) {
        return checks.isEmpty()
                ? 1
                : checks.get(check).weight()
                        / checks.stream().mapToDouble(Share::weight).sum();
    }

    public boolean isHidden(int check) {
        return !checks.isEmpty() && checks.get(check).hidden();
    }

    private static @Nullable Double number(Statement block, String word) {
        List<Statement> lines = block.all(word);
        if (lines.isEmpty()) {
            return null;
        }
        Statement last = lines.get(lines.size() - 1);
        if (lines.size() > 1 || !last.rest().matches("\\d{1,4}(\\.\\d{1,2})?")) {
            throw last.origin().mistake("write one line such as '" + word + " 5' or '" + word + " 0.5'");
        }
        return Double.valueOf(last.rest());
    }
}
