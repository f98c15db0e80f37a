package org.ticscope.lessons.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.ticscope.lessons.run.StudentIds;

/** What shows only when a class's files are laid side by side: later files, shared ids and identical programs. */
final class ClassNotes {
    private static final int MOST_NAMED = 5;

    private ClassNotes() {}

    static List<Score> addedTo(List<Score> all) {
        return withTwins(withNamesakes(withLater(all)));
    }

    /** The platform knows who uploaded a file, whatever id was typed in it. Group names that end in a number are told apart. */
    private static Object ownerOf(Score marks) {
        List<UploadName> readings = UploadName.readings(marks.file());
        String id = StudentIds.keyOf(marks.student());
        return readings.isEmpty()
                ? id
                : readings.size() == 1
                        ? List.of(readings.get(0).key())
                        : List.of(readings.get(0).key(), id);
    }

    private static List<Score> withLater(List<Score> all) {
        Map<Object, Score> latest = all.stream()
                .filter(Score::isRead)
                .collect(Collectors.toMap(
                        ClassNotes::ownerOf, marks -> marks, BinaryOperator.maxBy(Score.EARLIER_FIRST)));
        return all.stream()
                .map(marks -> {
                    Score last = latest.getOrDefault(ownerOf(marks), marks);
                    // Copying a folder changes its files' dates, so those count only where a platform has named the
                    // files.
                    boolean isKnown = last.dates().exported() > marks.dates().exported()
                            || (marks.uploader().isPresent()
                                    && last.dates().modified() > marks.dates().modified());
                    return marks.isRead() && isKnown ? marks.supersededBy(last) : marks;
                })
                .toList();
    }

    private static boolean counts(Score marks) {
        return marks.isRead() && !marks.isSuperseded();
    }

    private static List<Score> withNamesakes(List<Score> all) {
        Map<String, List<Score>> byStudent = all.stream()
                .filter(ClassNotes::counts)
                .collect(Collectors.groupingBy(marks -> StudentIds.keyOf(marks.student())));
        return all.stream()
                .map(marks -> byStudent.getOrDefault(StudentIds.keyOf(marks.student()), List.of()).stream()
                        .filter(other -> other != marks && counts(marks))
                        .findFirst()
                        .map(other -> marks.withNote("another file has the same student id: " + other.file()))
                        .orElse(marks))
                .toList();
    }

    private static List<Score> withTwins(List<Score> all) {
        Map<Score.ProgramText, List<String>> holders = new HashMap<>();
        all.stream()
                .filter(ClassNotes::counts)
                .forEach(marks -> marks.programs()
                        .forEach(program -> holders.computeIfAbsent(program, any -> new ArrayList<>())
                                .add(marks.file())));
        List<Score> noted = new ArrayList<>();
        for (Score marks : all) {
            Score own = marks;
            for (Score.ProgramText program : counts(marks) ? marks.programs() : Set.<Score.ProgramText>of()) {
                List<String> others = holders.getOrDefault(program, List.of()).stream()
                        .filter(file -> !file.equals(marks.file()))
                        .toList();
                if (!others.isEmpty()) {
                    own = own.withNote(program.lesson() + ": its program is identical to that in "
                            + others.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                            + (others.size() > MOST_NAMED ? " and " + (others.size() - MOST_NAMED) + " more" : ""));
                }
            }
            noted.add(own);
        }
        return noted;
    }
}
