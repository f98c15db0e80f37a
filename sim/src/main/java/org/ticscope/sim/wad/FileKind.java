package org.ticscope.sim.wad;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import org.ticscope.sim.text.InputFiles;

/** What a file is, judged by its first bytes and never by its name. */
public enum FileKind {
    EMPTY("it is empty"),
    IWAD("it is an IWAD"),
    PWAD("it is a PWAD"),
    ZIP("it is a zip archive"),
    OTHER_ARCHIVE("it is a RAR, 7z, gzip or LHA archive, which must be unpacked first"),
    WEB_PAGE("it is a web page, so its download may have failed"),
    DEMO("it looks like a demo"),
    PATCH("it looks like a DeHackEd patch"),
    TEXT("it is a text file"),
    UNKNOWN("it is of no kind that Ticscope reads");

    /** How much of a file {@link #of} wants to see. */
    public static final int HEAD_BYTES = 4096;

    private final String description;

    FileKind(String description) {
        this.description = description;
    }

    /** A clause for messages. */
    public String description() {
        return description;
    }

    public static FileKind of(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.isEmpty()) {
            return EMPTY;
        }
        if (text.startsWith("IWAD")) {
            return IWAD;
        }
        if (text.startsWith("PWAD")) {
            return PWAD;
        }
        if (text.startsWith("PK\3\4") || text.startsWith("PK\5\6") || text.startsWith("PK00PK")) {
            return ZIP;
        }
        if (text.startsWith("Rar!")
                || text.startsWith("7z\274\257")
                || text.startsWith("\37\213")
                || text.startsWith("-lh", 2)) {
            return OTHER_ARCHIVE;
        }
        if (DemoFormat.looksLikeDemo(head)) {
            return DEMO;
        }
        return ofText(InputFiles.text(head).toLowerCase(Locale.ROOT));
    }

    private static FileKind ofText(String text) {
        if (text.startsWith("patch file for dehacked")) {
            return PATCH;
        }
        if (text.indexOf(0) >= 0) {
            return UNKNOWN;
        }
        if (text.stripLeading().startsWith("<") && text.contains("html")) {
            return WEB_PAGE;
        }
        return PatchSigns.SECTION.matcher(text).find() ? PATCH : TEXT;
    }

    /** Kept apart so that opening a WAD compiles no pattern. */
    private static final class PatchSigns {
        static final Pattern SECTION = Pattern.compile(
                "^ *(\\[(codeptr|strings|pars)]|(thing|frame|pointer|ammo|weapon|misc) +\\d+ *(\\(.*\\))?\\s*+[a-z][\\w #/]*=)",
                Pattern.MULTILINE);
    }
}
