package org.ticscope.sim.info.patch;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A patch as Doom reads it (DEH_ParseContext): byte by byte, forgiving nothing. It shows where our reading is kinder. */
final class LiteralReading {
    private static final List<String> SIGNATURES =
            List.of("Patch File for DeHackEd v3.0", "Patch File for DeHackEd v2.3");
    private static final String OUTSIDE = "a blank line above it has ended its section";
    private static final String NUMBER = "([-+]?\\w+)";
    private static final Pattern ROW = Pattern.compile("(?:Thing|Frame|Ammo|Weapon)\\s+" + NUMBER);
    private static final Pattern POINTER = Pattern.compile("Pointer\\s+[-+]?\\d\\w*\\s*\\(\\s*\\S+\\s+" + NUMBER);
    private static final Pattern TEXT = Pattern.compile("Text\\s+" + NUMBER + "\\s+" + NUMBER);
    private static final Set<String> NO_EFFECT_ON_PLAY = Set.of("sound", "cheat", "text");

    /** By line number. */
    final Map<Integer, Assignment> assignments = new TreeMap<>();

    /** Doom refuses a patch whose first line is not one of its two signatures. */
    final boolean signed;

    /** Why the lines from each of these on are not read. */
    private final NavigableMap<Integer, String> blindSpots = new TreeMap<>(Map.of(0, OUTSIDE));

    private final PatchText text;

    LiteralReading(String name, byte[] patch) {
        text = new PatchText(name, new String(patch, StandardCharsets.ISO_8859_1).replace("\r", ""));
        signed = SIGNATURES.contains(text.nextLine());
        while (signed && text.hasMore()) {
            String line = text.nextLine().trim();
            if (!line.isEmpty() && !line.startsWith("#")) {
                readSectionAt(line);
            }
        }
    }

    /** What Doom does with a line that we read as this. */
    String differenceAt(int line, Assignment meant) {
        Assignment read = assignments.get(line);
        if (read == null) {
            return "miss it: "
                    + Objects.requireNonNull(blindSpots.floorEntry(line)).getValue();
        }
        if (!read.heading().equals(meant.heading())) {
            return "take it for part of " + read.heading() + ": only a blank line ends a section";
        }
        return read.key().equals(meant.key())
                ? "read its value as " + read.value()
                : "miss it: the spaces in its name are not as DeHackEd writes them";
    }

    private void readSectionAt(String heading) {
        String keyword = heading.split("\\s", 2)[0].toLowerCase(Locale.ROOT);
        Section section = Section.named(keyword);
        int line = text.lineNumber();
        boolean isBexPointer = section == Section.FRAME && heading.indexOf('=') >= 0;
        if (section == null && !NO_EFFECT_ON_PLAY.contains(keyword)) {
            if (heading.indexOf('=') < 0) {
                blindSpots.put(
                        line,
                        heading.startsWith("[")
                                ? "it does not read BEX's " + heading
                                : "it does not know the heading on line " + line);
            }
            return;
        }
        Matcher lengths = TEXT.matcher(heading);
        if (lengths.lookingAt()) {
            text.skipText(lengths.group(1), lengths.group(2));
        }
        Integer row = section == null ? null : rowIn(section, heading);
        blindSpots.put(
                line,
                section == null
                        ? "no blank line ends the section that begins on line " + line
                        : isBexPointer
                                ? "it does not read BEX's [CODEPTR]"
                                : "the heading on line " + line + " is not as DeHackEd writes it");
        while (text.hasMore()) {
            String next = text.nextLine().trim();
            int equals = next.indexOf('=');
            if (next.isEmpty()) {
                blindSpots.put(text.lineNumber(), OUTSIDE);
                return;
            }
            if (section != null && row != null && equals >= 0 && !next.startsWith("#")) {
                String key = next.substring(0, equals).trim().toLowerCase(Locale.ROOT);
                Integer value =
                        PatchText.leadingNumber(next.substring(equals + 1).trim(), 10);
                assignments.put(text.lineNumber(), new Assignment(section, row, key, value == null ? 0 : value));
            }
        }
    }

    private static @Nullable Integer rowIn(Section section, String heading) {
        if (section == Section.MISC) {
            return 0;
        }
        Matcher number = (section == Section.POINTER ? POINTER : ROW).matcher(heading);
        Integer row = number.lookingAt() ? PatchText.headingNumber(number.group(1)) : null;
        return row != null && section.has(row) ? row : null;
    }
}
