package org.ticscope.sim.extension.flags;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.field.FlagMeaning;
import org.ticscope.sim.info.Flags;

/**
 * One actor flag of Doom, Heretic or Hexen.
 *
 * @param mask its bits within its word
 * @param raven the flag itself, unless it is one of Doom's
 */
public record FlagEntry(
        String name,
        int word,
        int mask,
        Set<Origin> games,
        String meaning,
        @Nullable RavenFlag raven) {
    /** The three games. */
    public enum Origin {
        DOOM("Doom"),
        HERETIC("Heretic"),
        HEXEN("Hexen");

        private final String title;

        Origin(String title) {
            this.title = title;
        }

        String title() {
            return title;
        }
    }

    /** By word and bit, so that flags that share a bit stand together. */
    public static final List<FlagEntry> ALL = list();

    private static List<FlagEntry> list() {
        List<FlagEntry> all = new ArrayList<>();
        for (FlagMeaning flag : FlagMeaning.ALL) {
            boolean reused =
                    RavenFlag.ALL.stream().anyMatch(raven -> raven.word() == 1 && 1 << raven.bit() == flag.mask());
            all.add(new FlagEntry(
                    flag.doomName(),
                    1,
                    flag.mask(),
                    EnumSet.range(Origin.DOOM, reused ? Origin.HERETIC : Origin.HEXEN),
                    flag.label() + ". " + flag.help(),
                    null));
        }
        all.add(new FlagEntry(
                "MF_TRANSLATION",
                1,
                3 << Flags.TRANSLATION_SHIFT,
                EnumSet.of(Origin.DOOM, Origin.HERETIC),
                "The player's colour, as a number of two bits.",
                null));
        all.add(new FlagEntry(
                "MF_TRANSLATION",
                1,
                7 << Flags.TRANSLATION_SHIFT,
                EnumSet.of(Origin.HEXEN),
                "The player's colour, as a number of three bits.",
                null));
        for (RavenFlag flag : RavenFlag.ALL) {
            Set<Origin> games = flag.games() == RavenFlag.Games.BOTH
                    ? EnumSet.of(Origin.HERETIC, Origin.HEXEN)
                    : EnumSet.of(Origin.valueOf(flag.games().name()));
            all.add(new FlagEntry(
                    flag.sourceName(),
                    flag.word(),
                    1 << flag.bit(),
                    games,
                    (flag.meaning() + " " + flag.substitute()).strip(),
                    flag));
        }
        all.sort(Comparator.comparingInt(FlagEntry::word).thenComparingInt(FlagEntry::lowestBit));
        return List.copyOf(all);
    }

    public int lowestBit() {
        return Integer.numberOfTrailingZeros(mask);
    }

    /** Such as "17" or "26-28". */
    public String bits() {
        return Integer.bitCount(mask) == 1
                ? Integer.toString(lowestBit())
                : lowestBit() + "-" + (lowestBit() + Integer.bitCount(mask) - 1);
    }

    public String gameTitles() {
        return games.size() == Origin.values().length
                ? "All three"
                : games.stream().map(Origin::title).collect(Collectors.joining(", "));
    }

    /** The other games' flags that use the same bit for something else. */
    public List<FlagEntry> rivals() {
        return ALL.stream()
                .filter(other -> other.word == word && (other.mask & mask) != 0 && !other.name.equals(name))
                .toList();
    }

    /** Whether it can be switched on a mobj here. */
    public boolean acts() {
        return raven == null ? Integer.bitCount(mask) == 1 : raven.acts();
    }

    /** What it does here, in a few words. */
    public String effectHere() {
        if (raven == null) {
            return acts() ? "Doom's own" : "No effect: drawing";
        }
        return switch (raven.support()) {
            case YES -> "Acts";
            case ADAPTED -> "Acts, adapted";
            case NO -> "No effect here";
            case DRAWING -> "No effect: drawing";
            case STATUS -> "Set by the engine";
        };
    }

    /** The flags that a number holds, read as one word of one game. */
    public static List<FlagEntry> decode(Origin game, int word, int value) {
        return ALL.stream()
                .filter(entry -> entry.games.contains(game) && entry.word == word && (entry.mask & value) != 0)
                .toList();
    }
}
