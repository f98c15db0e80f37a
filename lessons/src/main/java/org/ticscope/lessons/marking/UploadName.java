package org.ticscope.lessons.marking;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who uploaded a file, as Moodle or Canvas wrote it into the file's name.
 *
 * @param number Moodle's participant or group, or Canvas's user; "" for Moodle's default group
 */
public record UploadName(Site site, String name, String number, boolean isLate) {
    /** The learning platforms. */
    public enum Site {
        MOODLE,
        CANVAS
    }

    private static final Pattern MOODLE = Pattern.compile("(?:^|[/\\\\])([^/\\\\]+?)(?:_(\\d+))?_assignsubmission_");
    private static final Pattern CANVAS = Pattern.compile("(?i)_(late_)?(\\d+)(?=_\\d+_.|_(?:text|link)\\.html)");

    /** Every way to read a name, the likeliest first. A Canvas group's name, and a file's own, may hold numbers too. */
    public static List<UploadName> readings(String file) {
        Matcher moodle = MOODLE.matcher(file);
        if (moodle.find()) {
            return List.of(new UploadName(
                    Site.MOODLE, moodle.group(1), Objects.requireNonNullElse(moodle.group(2), ""), false));
        }
        // Canvas gives no folders, but a student's own zip may.
        return Arrays.stream(file.split("[/\\\\]", -1))
                .flatMap(part -> CANVAS.matcher(part)
                        .results()
                        .map(found -> new UploadName(
                                Site.CANVAS, part.substring(0, found.start()), found.group(2), found.group(1) != null)))
                .filter(upload -> !upload.name.matches("(?i)(late_)?anon"))
                .toList();
    }

    /** The same for all of one uploader's files. */
    public String key() {
        return name + "_" + number;
    }
}
