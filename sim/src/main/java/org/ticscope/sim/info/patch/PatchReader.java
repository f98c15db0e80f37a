package org.ticscope.sim.info.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

/** Applies a DeHackEd or BEX patch to tables. */
public final class PatchReader {
    private static final int MAX_NOTICES = 10;
    private static final Set<String> NO_EFFECT_ON_PLAY = Set.of("sound", "sprite", "cheat");

    private final PatchText text;
    private final PatchValues values;
    private final List<Notice> notices = new ArrayList<>();
    private Tables tables;

    private Place place = Place.OUTSIDE;
    private Section section = Section.MISC;
    private int row;
    private boolean signed;
    private boolean sawSection;
    private boolean sawStrayLine;
    private boolean usesBex;

    /** What the lines being read belong to. */
    private enum Place {
        OUTSIDE,
        ROW,
        AFTER_ROW,
        CODE_POINTERS,
        PASSED_OVER
    }

    private PatchReader(PatchText text, Tables tables) {
        this.text = text;
        this.tables = tables;
        this.values = new PatchValues(text, this::note);
    }

    /** The patched tables. A patch that is refused gives no notices. */
    public static Tables apply(Tables tables, String name, byte[] patch, Consumer<Notice> notices) {
        var reader = new PatchReader(new PatchText(name, patch), tables);
        if (reader.text.isBinary()) {
            throw new BadInputException(
                    name
                            + ": this is not a DeHackEd patch in text. A binary patch from DeHackEd 2.2 or older must be saved again by DeHackEd 3.");
        }
        while (reader.text.hasMore()) {
            reader.read(reader.text.nextLine());
        }
        if (reader.text.isBlank() || (!reader.signed && !reader.sawSection && reader.sawStrayLine)) {
            throw new BadInputException(name + ": this is not a DeHackEd patch: "
                    + (reader.text.isBlank() ? "it is empty." : "it has no section such as Thing, Frame or Misc."));
        }
        for (Notice notice : reader.notices) {
            notices.accept(notice);
        }
        if (reader.usesBex) {
            notices.accept(
                    Notice.notExact(
                            name
                                    + " uses BEX code pointers or flag names. They are applied, although Doom itself does not read them."));
        }
        return reader.tables;
    }

    private void read(String line) {
        if (line.isEmpty()) {
            place = place == Place.ROW ? Place.AFTER_ROW : place;
        } else if (line.startsWith("[")) {
            sawSection = true;
            place = line.regionMatches(true, 0, "[CODEPTR]", 0, 9) ? Place.CODE_POINTERS : Place.PASSED_OVER;
        } else if (!line.startsWith("#") && !beginsSection(line)) {
            readInSection(line);
        }
    }

    private boolean beginsSection(String line) {
        int bracket = line.indexOf('(');
        String heading = bracket < 0 ? line : line.substring(0, bracket);
        List<String> words = PatchText.words(heading.toLowerCase(Locale.ROOT), " ");
        if (heading.indexOf('=') >= 0 || words.isEmpty()) {
            return false;
        }
        String keyword = words.get(0);
        if (keyword.equals("include")) {
            note(Notice.notExact(text.here("INCLUDE is not followed. Give that patch after -deh as well.")));
            return true;
        }
        boolean numbered =
                words.size() > 1 && "-0123456789".indexOf(words.get(1).charAt(0)) >= 0;
        Section named = sectionNamed(keyword);
        boolean runsOn = place == Place.ROW;
        if (named != null && (numbered || (named == Section.MISC && words.size() == 1))) {
            section = named;
            row = named == Section.MISC ? 0 : rowIn(named == Section.POINTER ? pointersFrame(line) : words.get(1));
            place = Place.ROW;
        } else if (numbered && keyword.equals("text") && words.size() > 2) {
            if (!text.skip(Integer.toUnsignedLong(text.number(words.get(1)))
                    + Integer.toUnsignedLong(text.number(words.get(2))))) {
                note(Notice.warning(text.here("the Text block runs past the end of the patch.")));
            }
            place = Place.OUTSIDE;
        } else if (numbered && NO_EFFECT_ON_PLAY.contains(keyword)) {
            place = Place.PASSED_OVER;
        } else {
            return false;
        }
        if (runsOn) {
            noteDoomWouldMiss("this section", "there is no blank line before it");
        }
        sawSection = true;
        return true;
    }

    private static @Nullable Section sectionNamed(String keyword) {
        for (Section candidate : Section.values()) {
            if (candidate.keyword.equalsIgnoreCase(keyword)) {
                return candidate;
            }
        }
        return null;
    }

    private int rowIn(String number) {
        return text.row(
                section == Section.POINTER ? "frame" : section.keyword.toLowerCase(Locale.ROOT),
                text.number(number),
                section.firstRow,
                section.lastRow);
    }

    /** In "Pointer 116 (Frame 218)" only the frame counts. */
    private String pointersFrame(String line) {
        List<String> words = PatchText.words(line, " ()");
        if (words.size() < 4) {
            throw text.refusal("a pointer is written as \"Pointer 116 (Frame 218)\".");
        }
        return words.get(3);
    }

    private void readInSection(String line) {
        if (place == Place.PASSED_OVER) {
            text.skipContinuationOf(line);
            return;
        }
        int equals = line.indexOf('=');
        String key = String.join(" ", PatchText.words(equals < 0 ? line : line.substring(0, equals), " "));
        String value = line.substring(equals + 1).strip();
        if (key.regionMatches(true, 0, "Patch File for", 0, 14)) {
            signed = true;
        } else if (key.equalsIgnoreCase("Doom version") || key.equalsIgnoreCase("Patch format")) {
            sawSection = true;
        } else if (equals < 0 || place == Place.OUTSIDE) {
            sawStrayLine = true;
            note(Notice.warning(text.here(PatchText.quote(line) + " is not understood, and is ignored.")));
        } else if (place == Place.CODE_POINTERS) {
            setCodePointer(key, value);
        } else {
            if (place == Place.AFTER_ROW) {
                noteDoomWouldMiss(PatchText.quote(key), "the blank line above it ends its section");
            }
            setField(key, value);
        }
    }

    private void setCodePointer(String key, String value) {
        List<String> words = PatchText.words(key, " ");
        if (words.size() != 2 || !words.get(0).equalsIgnoreCase("frame")) {
            throw text.refusal("a code pointer is written as \"Frame 218 = Chase\".");
        }
        section = Section.POINTER;
        tables = section.set(
                tables, rowIn(words.get(1)), 0, values.actionNamed(value).ordinal());
        usesBex = true;
    }

    private void setField(String key, String value) {
        for (int field = 0; field < section.fields.size(); field++) {
            if (section.fields.get(field).equalsIgnoreCase(key)) {
                Integer number = values.read(section, field, value);
                tables = number == null ? tables : section.set(tables, row, field, number);
                usesBex |= section.meaningOf(field) == Section.Meaning.FLAGS && Character.isLetter(value.charAt(0));
                return;
            }
        }
        note(Notice.warning(
                text.here("Doom's " + section.keyword + " has no " + PatchText.quote(key) + ", so it is ignored.")));
    }

    /** Patches that are typed by hand are read as they were meant. Doom would not load one without a signature at all. */
    private void noteDoomWouldMiss(String what, String reason) {
        if (signed) {
            note(Notice.notExact(text.here(what + " is applied, although Doom would miss it: " + reason + ".")));
        }
    }

    private void note(Notice notice) {
        if (notices.size() < MAX_NOTICES) {
            notices.add(notice);
        } else if (notices.size() == MAX_NOTICES) {
            notices.add(new Notice(notice.kind(), text.here("from here on, further warnings are left out.")));
        } else if (notice.kind() == Notice.Kind.NOT_EXACT) {
            notices.set(MAX_NOTICES, Notice.notExact(notices.get(MAX_NOTICES).text()));
        }
    }
}
