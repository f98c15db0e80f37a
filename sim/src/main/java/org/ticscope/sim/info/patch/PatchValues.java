package org.ticscope.sim.info.patch;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.input.Notice;

/** Reads what stands to the right of a patch's equals signs. */
record PatchValues(PatchText text, Consumer<Notice> notices) {
    /** The bits that BEX names and Doom's source does not. None of them affects Doom's play. */
    private static final Map<String, Integer> BEX_BITS = Map.ofEntries(
            Map.entry("TRANSLATION", 26),
            Map.entry("TRANSLATION1", 26),
            Map.entry("TRANSLATION2", 27),
            Map.entry("UNUSED1", 27),
            Map.entry("UNUSED2", 28),
            Map.entry("UNUSED3", 29),
            Map.entry("UNUSED4", 30),
            Map.entry("TRANSLUCENT", 31));

    private static final Map<String, Integer> MBF_BITS = Map.of("TOUCHY", 28, "BOUNCES", 29, "FRIEND", 30);

    int read(Section section, String key, String value) {
        int field = section.fieldNamed(key);
        if (field >= 0 && section.meaningOf(field) == Section.Meaning.FLAGS) {
            return flags(value);
        }
        // A field that Doom lacks is reported when it is applied, whatever it holds.
        return field >= 0 ? number(value) : Objects.requireNonNullElse(PatchText.valueNumber(value), 0);
    }

    Action actionNamed(String value) {
        List<String> words = PatchText.words(value, " #");
        String name = words.isEmpty() ? "" : words.get(0);
        if (name.equalsIgnoreCase("NULL") || name.equalsIgnoreCase("A_NULL")) {
            return Action.NONE;
        }
        return Action.named(name)
                .orElseThrow(() -> text.refusal(
                        "Doom has no action " + PatchText.quote(name) + ". The patch may be for MBF or a later port."));
    }

    private int number(String word) {
        Integer number = PatchText.valueNumber(word);
        if (number == null) {
            notices.accept(Notice.warning(
                    text.here(PatchText.quote(word) + " is not a number, so it counts as 0, as in Doom.")));
            return 0;
        }
        return number;
    }

    private int flags(String value) {
        if (value.isEmpty()
                || (!Character.isLetter(value.charAt(0)) && value.indexOf('+') < 0 && value.indexOf('|') < 0)) {
            return number(value);
        }
        int flags = 0;
        for (String word : PatchText.words(value.toUpperCase(Locale.ROOT), " +|,")) {
            if (word.startsWith("#")) {
                break;
            }
            flags |= Character.isLetter(word.charAt(0))
                    ? 1 << bitNamed(word.startsWith("MF_") ? word.substring(3) : word)
                    : number(word);
        }
        return flags;
    }

    private int bitNamed(String name) {
        if (MBF_BITS.containsKey(name)) {
            notices.accept(Notice.notExact(text.here("MBF's flag " + name + " has no effect here.")));
        }
        int bit = MBF_BITS.getOrDefault(name, BEX_BITS.getOrDefault(name, Flags.NAMES.indexOf("MF_" + name)));
        if (bit < 0) {
            throw text.refusal("there is no flag " + PatchText.quote(name) + ".");
        }
        return bit;
    }
}
