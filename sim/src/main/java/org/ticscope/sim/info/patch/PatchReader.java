package org.ticscope.sim.info.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.text.InputFiles;

/** Applies a DeHackEd or BEX patch to tables as it was meant, and says where Doom would have read it otherwise. */
public final class PatchReader {
    private static final int MAX_NOTICES = 10;

    private final String name;
    private final List<Notice> notices = new ArrayList<>();
    private final KindReading meant;

    /** Reads a patch, or refuses it. */
    private PatchReader(String name, String patch) {
        this.name = name;
        this.meant = new KindReading(name, patch, this::note);
    }

    /** What a patch file gives: the tables, and the par times that only later ports read, by the map's name. */
    public record Patched(Tables tables, Map<String, Integer> parTimes) {}

    /** Applies a file that Doom would be given too. A patch that is refused gives no notices. */
    public static Patched applyFile(Tables tables, String name, byte[] patch, Consumer<Notice> notices) {
        var reader = new PatchReader(name, InputFiles.text(patch));
        var literal = new LiteralReading(name, patch);
        // Doom measures a Text block in bytes, so after one it may find a line that the decoded text hides.
        literal.assignments.forEach(reader.meant.assignments::putIfAbsent);
        Tables patched = reader.applyTo(tables);
        reader.compare(literal, tables, patched);
        reader.notices.forEach(notices);
        return new Patched(patched, reader.meant.parTimes);
    }

    /** Applies a scenario's patch. Doom never sees this text: an export writes the tables anew. */
    public static Tables applyText(Tables tables, String name, String patch, Consumer<Notice> notices) {
        var reader = new PatchReader(name, patch);
        Tables patched = reader.applyTo(tables);
        reader.notices.forEach(notices);
        return patched;
    }

    private Tables applyTo(Tables tables) {
        Tables patched = tables;
        for (Map.Entry<Integer, Assignment> line : meant.assignments.entrySet()) {
            patched = line.getValue()
                    .applyTo(
                            patched,
                            notice -> note(new Notice(notice.kind(), meant.text.at(line.getKey(), notice.text()))));
        }
        return patched;
    }

    private void compare(LiteralReading literal, Tables before, Tables patched) {
        if (literal.assignments.equals(meant.assignments)) {
            return;
        }
        Tables doomsTables = before;
        for (Assignment assignment : literal.assignments.values()) {
            doomsTables = assignment.applyTo(doomsTables, notice -> {});
        }
        if (TableChange.between(doomsTables, patched).isEmpty()) {
            return;
        }
        if (!literal.signed) {
            note(Notice.notExact(name + " is applied, although Doom would refuse it: its first line must be"
                    + " \"Patch File for DeHackEd v3.0\", in plain text with no byte-order mark."));
            return;
        }
        meant.assignments.forEach((line, assignment) -> {
            if (!assignment.equals(literal.assignments.get(line))) {
                note(Notice.notExact(meant.text.at(
                        line,
                        "this line is applied as it was meant, although Doom would "
                                + literal.differenceAt(line, assignment) + ".")));
            }
        });
    }

    /** Keeps the first few notices of each kind, so that warnings never crowd out why a run is not exact. */
    private void note(Notice notice) {
        long alike =
                notices.stream().filter(other -> other.kind() == notice.kind()).count();
        if (alike <= MAX_NOTICES) {
            notices.add(
                    alike < MAX_NOTICES ? notice : new Notice(notice.kind(), name + ": more like these are left out."));
        }
    }
}
