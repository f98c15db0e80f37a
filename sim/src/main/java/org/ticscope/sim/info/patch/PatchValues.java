package org.ticscope.sim.info.patch;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.Notice;

/** Reads and checks what stands to the right of a patch's equals signs. */
final class PatchValues {
    /** The bits that BEX names and Doom's source does not. None of them affects Doom's play. */
    private static final Map<String, Integer> BEX_BITS = Map.of(
            "TRANSLATION",
            26,
            "TRANSLATION1",
            26,
            "TRANSLATION2",
            27,
            "UNUSED1",
            27,
            "UNUSED2",
            28,
            "UNUSED3",
            29,
            "UNUSED4",
            30,
            "TRANSLUCENT",
            31);

    private static final Map<String, Integer> MBF_BITS = Map.of("TOUCHY", 28, "BOUNCES", 29, "FRIEND", 30);

    private final PatchText text;
    private final Consumer<Notice> notices;

    PatchValues(PatchText text, Consumer<Notice> notices) {
        this.text = text;
        this.notices = notices;
    }

    /** The number to store, or null if the line is to be ignored. */
    @Nullable
    Integer read(Section section, int field, String value) {
        Section.Meaning meaning = section.meaningOf(field);
        int number = meaning == Section.Meaning.FLAGS ? flags(value) : text.number(value);
        if (meaning == Section.Meaning.SPRITE && (number < 0 || number >= Tables.SPRITES.size())) {
            return ignored("there is no sprite " + number);
        }
        if (section == Section.MISC && field == Misc.MONSTERS_INFIGHT.ordinal() && !isInfightValue(number)) {
            return ignored("Monsters Infight is 221 for on or 202 for off");
        }
        return switch (meaning) {
            case STATE -> frame(number);
            case ACTION -> Tables.STOCK.state(frame(number)).action().ordinal();
            case SOUND -> text.row("sound", number, 0, Sound.ALL.size() - 1);
            case AMMO_TYPE -> number == Ammo.NONE ? number : text.row("ammo type", number, 0, Ammo.ALL.size() - 1);
            case NUMBER, FLAGS, SPRITE -> number;
        };
    }

    static boolean isInfightValue(int number) {
        return number == Misc.INFIGHT_ON || number == Misc.INFIGHT_OFF;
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

    private int frame(int number) {
        return text.row("frame", number, 0, Section.FRAME.lastRow);
    }

    private int flags(String value) {
        if (value.isEmpty()
                || (!Character.isLetter(value.charAt(0)) && value.indexOf('+') < 0 && value.indexOf('|') < 0)) {
            return text.number(value);
        }
        int flags = 0;
        for (String word : PatchText.words(value.toUpperCase(Locale.ROOT), " +|,")) {
            if (word.startsWith("#")) {
                break;
            }
            flags |= Character.isLetter(word.charAt(0))
                    ? 1 << bitNamed(word.startsWith("MF_") ? word.substring(3) : word)
                    : text.number(word);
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

    private @Nullable Integer ignored(String reason) {
        notices.accept(Notice.warning(text.here(reason + ", so this line is ignored.")));
        return null;
    }
}
