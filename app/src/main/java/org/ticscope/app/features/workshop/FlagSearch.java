package org.ticscope.app.features.workshop;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.extension.flags.FlagEntry;
import org.ticscope.sim.input.BadInputException;

/** What the flag browser lists for what was typed: a number is decoded, and anything else is searched for. */
record FlagSearch(List<FlagEntry> entries, String note) {
    /** With no game, all three are listed. */
    static FlagSearch of(String typed, FlagEntry.@Nullable Origin game, int word) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        if (!text.matches("-?\\d.*")) {
            return new FlagSearch(
                    FlagEntry.ALL.stream()
                            .filter(entry -> (game == null || entry.games().contains(game))
                                    && (entry.name() + " " + entry.meaning())
                                            .toLowerCase(Locale.ROOT)
                                            .contains(text))
                            .toList(),
                    "");
        }
        try {
            return decode(
                    TypedName.flagWord(text), game == null ? List.of(FlagEntry.Origin.values()) : List.of(game), word);
        } catch (BadInputException e) {
            return new FlagSearch(List.of(), Notices.sentence(e));
        }
    }

    private static FlagSearch decode(int value, List<FlagEntry.Origin> games, int word) {
        List<FlagEntry> found = games.stream()
                .flatMap(game -> FlagEntry.decode(game, word, value).stream())
                .distinct()
                .sorted(Comparator.comparingInt(FlagEntry::lowestBit))
                .toList();
        int unused = found.stream().mapToInt(FlagEntry::mask).reduce(value, (rest, mask) -> rest & ~mask);
        return new FlagSearch(
                found,
                Integer.toUnsignedString(value) + " = " + Unit.BITS.plain(value)
                        + (unused == 0 ? "" : ", of which " + Unit.BITS.plain(unused) + " means nothing"));
    }
}
