package org.ticscope.lessons.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.UploadName;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.text.English;

/** Enters a class's marks in a gradebook, and accounts for every file and student that it leaves out. */
public final class GradeEntry {
    private final Gradebook sheet;
    private final boolean takesFlagged;
    private final List<String> report = new ArrayList<>();

    private GradeEntry(Gradebook sheet, boolean takesFlagged) {
        this.sheet = sheet;
        this.takesFlagged = takesFlagged;
    }

    /** Gives the lines that the lecturer should read. Work that was marked only in part is entered only if they ask. */
    public static List<String> enter(Gradebook sheet, List<Score> all, boolean takesFlagged) {
        var entry = new GradeEntry(sheet, takesFlagged);
        Map<Integer, List<Score>> byRow = entry.matched(all);
        int entered = 0;
        for (Map.Entry<Integer, List<Score>> own : byRow.entrySet()) {
            entered += entry.enter(own.getKey(), own.getValue()) ? 1 : 0;
        }
        List<String> absent = sheet.students().stream()
                .filter(row -> !byRow.containsKey(row))
                .map(entry::nameOf)
                .toList();
        if (!absent.isEmpty()) {
            entry.report.add("No work was matched to: " + String.join("; ", absent));
        }
        entry.report.add("Entered " + English.count(entered, "grade") + " for "
                + English.count(sheet.students().size(), "student") + ".");
        return entry.report;
    }

    private Map<Integer, List<Score>> matched(List<Score> all) {
        Map<Integer, List<Score>> byRow = new TreeMap<>();
        List<Score> unnamed = new ArrayList<>();
        for (Score marks : all) {
            List<UploadName> readings = UploadName.readings(marks.file()).stream()
                    .filter(upload -> upload.site() == sheet.site())
                    .toList();
            if (readings.isEmpty()) {
                unnamed.add(marks);
            } else {
                assign(marks, sheet.studentsWho(readings), byRow, "nobody in the sheet has that name and number");
            }
        }
        // Anyone can type a classmate's id, so it never displaces what the platform says.
        Set<Integer> uploaded = Set.copyOf(byRow.keySet());
        for (Score marks : unnamed) {
            List<Integer> rows = sheet.students().stream()
                    .filter(row -> marks.isRead() && hasId(row, marks.student()))
                    .toList();
            boolean isFree = rows.size() == 1 && !uploaded.contains(rows.get(0));
            assign(
                    marks,
                    isFree ? rows : List.of(),
                    byRow,
                    !marks.isRead()
                            ? "it cannot be read, and its name does not say whose it is"
                            : "the id '" + marks.student() + "' is "
                                    + (rows.isEmpty()
                                            ? "not in the sheet"
                                            : rows.size() > 1
                                                    ? "in several rows"
                                                    : "that of somebody with an upload of their own"));
        }
        return byRow;
    }

    private void assign(Score marks, List<Integer> rows, Map<Integer, List<Score>> byRow, String otherwise) {
        rows.forEach(row -> byRow.computeIfAbsent(row, any -> new ArrayList<>()).add(marks));
        if (rows.isEmpty()) {
            report.add("Not matched: " + marks.file() + " (" + marks.inWords() + "): " + otherwise + ".");
        }
    }

    private boolean hasId(int row, String student) {
        return sheet.identityOf(row).stream()
                .flatMap(cell -> Stream.of(cell, cell.replaceFirst("@.*", "")))
                .map(StudentIds::keyOf)
                .anyMatch(StudentIds.keyOf(student)::equals);
    }

    private boolean enter(int row, List<Score> files) {
        Score marks =
                files.stream().filter(Score::isRead).max(Score.EARLIER_FIRST).orElse(files.get(0));
        String obstacle = obstacle(row, marks, files);
        if (!obstacle.isEmpty()) {
            report.add("Left as it was: " + nameOf(row) + ": " + obstacle + ".");
            return false;
        }
        BigDecimal grade = BigDecimal.valueOf(marks.total() / marks.outOf() * sheet.maximumIn(row))
                .setScale(2, RoundingMode.HALF_UP);
        String before = sheet.cell(row, sheet.gradeColumn());
        sheet.setGrade(row, grade);
        long read = files.stream().filter(Score::isRead).count();
        String remarks = English.joined(
                "; ",
                read > 1 ? "of " + read + " files, the latest counts: " + marks.file() : "",
                marks.uploader().filter(UploadName::isLate).isPresent() ? "it was late, and nothing is taken off" : "",
                before.isEmpty() || before.equals(sheet.cell(row, sheet.gradeColumn()))
                        ? ""
                        : grade + " replaces " + before,
                marks.isFlagged() ? "it was marked only in part" : "");
        if (!remarks.isEmpty()) {
            report.add("Entered: " + nameOf(row) + ": " + remarks + ".");
        }
        return true;
    }

    private String obstacle(int row, Score marks, List<Score> files) {
        if (!marks.isRead()) {
            return marks.file() + " cannot be read";
        }
        if (!sheet.lockOn(row).isEmpty() || marks.outOf() == 0) {
            return (marks.outOf() == 0 ? "these lessons have no points" : sheet.lockOn(row)) + ". The work earned "
                    + marks.inWords();
        }
        String doubt = marks.isFlagged()
                ? marks.problems().get(0)
                : files.stream()
                        .map(other -> doubtFrom(other, marks))
                        .filter(why -> !why.isEmpty())
                        .findFirst()
                        .orElse("");
        return takesFlagged || doubt.isEmpty() ? "" : doubt + ". --enter-flagged would enter " + marks.inWords();
    }

    /** Why another of the student's files might be the one that should count. */
    private static String doubtFrom(Score other, Score chosen) {
        if (!other.isRead()) {
            return other.file().endsWith(Submission.FILE_EXTENSION)
                    ? other.file() + " cannot be read, and may be the later file"
                    : "";
        }
        return Score.EARLIER_FIRST.compare(other, chosen) == 0 && other.total() != chosen.total()
                ? "nothing tells whether " + other.file() + " or " + chosen.file() + " is the later"
                : "";
    }

    private String nameOf(int row) {
        return sheet.identityOf(row).stream()
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("row " + (row + 1));
    }
}
