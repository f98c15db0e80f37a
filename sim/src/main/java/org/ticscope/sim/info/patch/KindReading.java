package org.ticscope.sim.info.patch;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

/** A DeHackEd or BEX patch as its author meant it, whatever its case, spacing, blank lines and line ends. */
final class KindReading {
    private static final char DOS_END_OF_FILE = 26;
    /** Only the start is judged to be text: a Text block further on may hold anything. */
    private static final int JUDGED_CHARACTERS = 64;

    private static final Set<String> NO_EFFECT_ON_PLAY = Set.of("sound", "sprite", "cheat");
    private static final Pattern PAR = Pattern.compile("(?i)par +(?:(\\d) +)?(\\d{1,2}) +(\\d{1,6})\\b");

    /** By line number. */
    final Map<Integer, Assignment> assignments = new TreeMap<>();

    /** The seconds that BEX's [PARS] gives, by the map's name. */
    final Map<String, Integer> parTimes = new HashMap<>();

    final PatchText text;

    private final Consumer<Notice> notices;
    private final PatchValues values;
    private Place place = Place.OUTSIDE;
    private Section section = Section.MISC;
    private int row;
    private boolean sawPatch;
    private boolean sawStrayLine;

    /** What the lines being read belong to. */
    private enum Place {
        OUTSIDE,
        ROW,
        CODE_POINTERS,
        PARS,
        PASSED_OVER
    }

    KindReading(String name, String patch, Consumer<Notice> notices) {
        this.notices = notices;
        int end = patch.length();
        while (end > 0 && (patch.charAt(end - 1) == 0 || patch.charAt(end - 1) == DOS_END_OF_FILE)) {
            end--;
        }
        // Carriage returns count for nothing, unless they are the only line ends there are.
        String lines = patch.substring(0, end).replace("\r", patch.indexOf('\n') < 0 ? "\n" : "");
        if (lines.lastIndexOf(0, JUDGED_CHARACTERS) >= 0) {
            throw new BadInputException(
                    name
                            + ": this is not a DeHackEd patch in text. A binary patch from DeHackEd 2.2 or older must be saved again by DeHackEd 3.");
        }
        text = new PatchText(name, lines);
        values = new PatchValues(text, notices);
        while (text.hasMore()) {
            read(nextLine());
        }
        if (lines.isBlank() || (!sawPatch && sawStrayLine)) {
            throw new BadInputException(name + ": this is not a DeHackEd patch: "
                    + (lines.isBlank() ? "it is empty." : "it has no section such as Thing, Frame or Misc."));
        }
    }

    /** Web pages leave no-break spaces in what is copied from them. */
    private String nextLine() {
        return text.nextLine().replace('\240', ' ').replace('\t', ' ').strip();
    }

    private void read(String line) {
        if (line.startsWith("[")) {
            sawPatch = true;
            place = switch (line.substring(0, line.indexOf(']') + 1).toUpperCase(Locale.ROOT)) {
                case "[CODEPTR]" -> Place.CODE_POINTERS;
                case "[PARS]" -> Place.PARS;
                default -> Place.PASSED_OVER;
            };
        } else if (!line.isEmpty() && !line.startsWith("#") && !beginsSection(line)) {
            switch (place) {
                case PASSED_OVER -> skipContinuationOf(line);
                case PARS -> readPar(line);
                default -> readAssignment(line);
            }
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
            notices.accept(Notice.notExact(text.here("INCLUDE is not followed. Give that patch after -deh as well.")));
            return true;
        }
        boolean numbered = words.size() > 1 && PatchText.headingNumber(words.get(1)) != null;
        Section named = Section.named(keyword);
        if (named != null && (numbered || (named == Section.MISC && words.size() == 1))) {
            String number = named == Section.MISC ? "0" : named == Section.POINTER ? pointersFrame(line) : words.get(1);
            place = selects(named, number) ? Place.ROW : Place.PASSED_OVER;
        } else if (numbered && keyword.equals("text") && words.size() > 2) {
            if (!text.skipText(words.get(1), words.get(2))) {
                warn("the Text block runs past the end of the patch.");
            }
            place = Place.OUTSIDE;
        } else if (numbered && NO_EFFECT_ON_PLAY.contains(keyword)) {
            place = Place.PASSED_OVER;
        } else {
            return false;
        }
        sawPatch = true;
        return true;
    }

    /** Makes a row the current one, if Doom has it. */
    private boolean selects(Section named, String word) {
        Integer number = PatchText.headingNumber(word);
        String noun = (named == Section.POINTER ? Section.FRAME : named).keyword.toLowerCase(Locale.ROOT);
        if (number == null) {
            warn("no frame is named, as in \"Pointer 116 (Frame 218)\", so this is passed over.");
            return false;
        }
        if (!named.has(number)) {
            warn("there is no " + noun + " " + number + ", so this is passed over: Doom's are numbered "
                    + named.firstRow + " to " + named.lastRow + "."
                    + (number > named.lastRow ? " The patch may be for MBF or a later port." : ""));
            return false;
        }
        if (!number.equals(PatchText.valueNumber(word))) {
            warn("a leading 0 makes " + word + " octal, so this is " + noun + " " + number + ".");
        }
        section = named;
        row = number;
        return true;
    }

    /** In "Pointer 116 (Frame 218)" only the frame counts. */
    private static String pointersFrame(String line) {
        List<String> words = PatchText.words(line, " ()");
        return words.size() < 4 ? "" : words.get(3);
    }

    /** A BEX string goes on for as long as its lines end in a backslash. */
    private void skipContinuationOf(String line) {
        String last = line;
        while (last.endsWith("\\") && text.hasMore()) {
            last = nextLine();
        }
    }

    private void readPar(String line) {
        Matcher par = PAR.matcher(line);
        if (par.lookingAt()) {
            int map = Integer.parseInt(par.group(2));
            parTimes.put(
                    par.group(1) == null ? (map < 10 ? "MAP0" : "MAP") + map : "E" + par.group(1) + "M" + map,
                    Integer.parseInt(par.group(3)));
        }
    }

    private void readAssignment(String line) {
        int equals = line.indexOf('=');
        List<String> words =
                PatchText.words((equals < 0 ? line : line.substring(0, equals)).toLowerCase(Locale.ROOT), " ");
        String key = String.join(" ", words);
        String value = line.substring(equals + 1).strip();
        if (key.startsWith("patch file for") || key.equals("doom version") || key.equals("patch format")) {
            sawPatch = true;
        } else if (equals < 0 || place == Place.OUTSIDE) {
            sawStrayLine = true;
            warn(PatchText.quote(line) + " is not understood, and is ignored.");
        } else if (place == Place.ROW) {
            assign(key, values.read(section, key, value));
        } else if (words.size() != 2 || !words.get(0).equals("frame")) {
            throw text.refusal("a code pointer is written as \"Frame 218 = Chase\".");
        } else if (selects(Section.POINTER, words.get(1))) {
            assign(Section.ACTION_KEY, Section.stockFrameWith(values.actionNamed(value)));
        }
    }

    private void assign(String key, int value) {
        assignments.put(text.lineNumber(), new Assignment(section, row, key, value));
    }

    private void warn(String message) {
        notices.accept(Notice.warning(text.here(message)));
    }
}
