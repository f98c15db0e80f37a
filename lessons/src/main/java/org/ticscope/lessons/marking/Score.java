package org.ticscope.lessons.marking;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.text.Figures;

/**
 * What one file earned.
 *
 * @param student "" if the file could not be read
 * @param problems why the file, or a part of it, could not be marked
 * @param notes what else the lecturer should know. They may name other students
 * @param isSuperseded whether the same student has handed in a later file
 */
public record Score(
        String file,
        String student,
        Dates dates,
        List<QuestionMark> questions,
        Set<ProgramText> programs,
        List<String> problems,
        List<String> notes,
        boolean isSuperseded) {
    public static final Comparator<Score> EARLIER_FIRST = Comparator.<Score>comparingLong(score -> score.dates.exported)
            .thenComparingLong(score -> score.dates.modified);

    /** When it was exported and when its file was changed, in seconds since 1970, or 0. */
    public record Dates(long exported, long modified) {}

    /** Two programs with one digest differ at most in their files' names, their spacing and whole lines of comment. */
    public record ProgramText(String lesson, String digest) {}

    static Score unreadable(HandedFile file, String why) {
        return new Score(
                file.name(), "", new Dates(0, file.modified()), List.of(), Set.of(), List.of(why), List.of(), false);
    }

    Score withNote(String note) {
        return new Score(
                file,
                student,
                dates,
                questions,
                programs,
                problems,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                isSuperseded);
    }

    Score supersededBy(Score later) {
        return new Score(file, student, dates, questions, programs, problems, notes, true)
                .withNote("a later file counts instead: " + later.file);
    }

    public Optional<UploadName> uploader() {
        return UploadName.readings(file).stream().findFirst();
    }

    public boolean isRead() {
        return !student.isEmpty() || !questions.isEmpty();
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

    public boolean hasFreeText() {
        return questions.stream()
                .anyMatch(
                        question -> question.result() == QuestionMark.Result.FOR_THE_LECTURER && question.isAnswered());
    }

    public String status() {
        return !isRead() ? "unreadable" : isSuperseded ? "superseded" : isFlagged() ? "marked in part" : "marked";
    }

    /** Such as "7.5 of 10". */
    public String inWords() {
        return isRead() ? inWords(questions) : status();
    }

    public static String inWords(List<QuestionMark> questions) {
        return Figures.decimal(
                        questions.stream().mapToDouble(QuestionMark::points).sum(), 2) + " of "
                + Figures.decimal(
                        questions.stream().mapToDouble(QuestionMark::outOf).sum(), 2);
    }

    /** The problems, and then the notes. */
    public List<String> remarks() {
        return Stream.concat(problems.stream(), notes.stream()).toList();
    }
}
