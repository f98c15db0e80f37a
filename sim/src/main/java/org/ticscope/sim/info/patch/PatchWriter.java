package org.ticscope.sim.info.patch;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;

/** Writes the differences between two sets of tables as a plain DeHackEd patch, such as Chocolate Doom reads. */
public final class PatchWriter {
    private PatchWriter() {}

    /**
     * A patch that turns {@code base} into {@code changed}. For a patch that stands alone, the base is {@link Tables#STOCK}.
     *
     * @throws BadInputException naming each change that plain DeHackEd cannot say
     */
    public static String write(Tables base, Tables changed) {
        List<TableChange> differences = TableChange.between(base, changed);
        List<String> obstacles = differences.stream()
                .map(PatchWriter::obstacleTo)
                .flatMap(Optional::stream)
                .toList();
        if (!obstacles.isEmpty()) {
            throw new BadInputException("Plain DeHackEd cannot say all of this. " + String.join(" ", obstacles));
        }
        var patch = new StringBuilder("Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n");
        String lastHeading = "";
        for (TableChange difference : differences) {
            String heading = heading(difference);
            if (!heading.equals(lastHeading)) {
                patch.append('\n').append(heading).append('\n');
                lastHeading = heading;
            }
            int value = difference.section() == Section.POINTER
                    ? Section.stockFrameWith(Action.ALL.get(difference.after()))
                    : difference.after();
            patch.append(difference.section().fields.get(difference.field()))
                    .append(" = ")
                    .append(value)
                    .append('\n');
        }
        return patch.toString();
    }

    /** Why plain DeHackEd cannot say this change, if it cannot. */
    public static Optional<String> obstacleTo(TableChange difference) {
        if (difference.section() == Section.POINTER && !hasPointer(difference.row())) {
            return Optional.of(difference.subject() + " has no action in Doom, so it has no pointer to set to "
                    + difference.afterText() + ": use a frame that has one.");
        }
        if (difference.section().overflowsAt(difference.row())) {
            return Optional.of(
                    difference.subject() + " lies past DeHackEd's table, so a patch to it would land on the fist.");
        }
        if (difference.section() == Section.MISC
                && difference.field() == Misc.MONSTERS_INFIGHT.ordinal()
                && !Misc.isInfightValue(difference.after())) {
            return Optional.of("Monsters Infight must be 221 or 202, not " + difference.after() + ".");
        }
        return Optional.empty();
    }

    private static String heading(TableChange difference) {
        int row = difference.row();
        return switch (difference.section()) {
            case POINTER ->
                "Pointer "
                        + IntStream.range(0, row)
                                .filter(PatchWriter::hasPointer)
                                .count() + " (Frame " + row + ")";
            case FRAME, MISC -> difference.section().keyword + " " + row;
            case THING, AMMO, WEAPON -> difference.subject();
        };
    }

    private static boolean hasPointer(int frame) {
        return Tables.STOCK.state(frame).action() != Action.NONE;
    }
}
