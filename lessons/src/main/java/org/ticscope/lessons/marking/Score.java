package org.ticscope.lessons.marking;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.Figures;

/**
 * What one file earned.
 *
 * @param student "" if the file could not be read
 * @param exported as in the {@link Submission}
 * @param programs each program in it, as its lesson and a digest of its text
 * @param problems why the file, or a part of it, could not be marked
 * @param notes what else the lecturer should know
 */
public record Score(
        String file,
        String student,
        @Nullable Long exported,
        List<QuestionMark> questions,
        Set<ProgramText> programs,
        List<String> problems,
        List<String> notes) {
    /** Two programs with one digest differ at most in their names and spacing. */
    public record ProgramText(String lesson, String digest) {}

    static Score unreadable(String file, String why) {
        return new Score(file, "", null, List.of(), Set.of(), List.of(why), List.of());
    }

    public Score withNote(String note) {
        return new Score(
                file,
                student,
                exported,
                questions,
                programs,
                problems,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    public boolean isRead() {
        return !student.isEmpty() || problems.isEmpty() || !questions.isEmpty();
    }

    /** Whether the total may be less than the student has earned. */
    public boolean isFlagged() {
        return !problems.isEmpty();
    }

    public double total() {
        return questions.stream().mapToDouble(QuestionMark::points).sum();
    }

    /** By the editions that the student took. */
    public double outOf() {
        return questions.stream().mapToDouble(QuestionMark::outOf).sum();
    }

    public List<QuestionMark> in(String lesson) {
        return questions.stream()
                .filter(question -> question.lesson().equals(lesson))
                .toList();
    }

    public String status() {
        return !isRead() ? "unreadable" : isFlagged() ? "marked in part" : "marked";
    }

    /** Such as "7.5 of 10". */
    public String inWords() {
        return isRead() ? Figures.decimal(total(), 2) + " of " + Figures.decimal(outOf(), 2) : status();
    }

    /** The problems, and then the notes. */
    public List<String> remarks() {
        return Stream.concat(problems.stream(), notes.stream()).toList();
    }
}
