package org.ticscope.lessons.marking;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.ticscope.lessons.format.Lesson;

/**
 * Tells a corrected lesson from another of the same name, when the earlier text is gone. A fingerprint is the lowest
 * hashes of a lesson's lines, which are a fair sample of them (MinHash).
 */
final class Fingerprint {
    private static final int SAMPLE = 64;
    private static final double SHARED_BY_A_CORRECTION = 2.0 / 3;

    private Fingerprint() {}

    static String fingerprint(Lesson lesson) {
        return lesson.withoutSolutions()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(Fingerprint::hash)
                .distinct()
                .sorted()
                .limit(SAMPLE)
                .collect(Collectors.joining(" "));
    }

    static boolean areAlike(String fingerprint, String other) {
        List<String> these = Arrays.asList(fingerprint.split(" ", -1));
        List<String> those = Arrays.asList(other.split(" ", -1));
        List<String> sample = Stream.concat(these.stream(), those.stream())
                .distinct()
                .sorted()
                .limit(SAMPLE)
                .toList();
        return sample.stream().filter(these::contains).filter(those::contains).count()
                >= SHARED_BY_A_CORRECTION * sample.size();
    }

    private static String hash(String line) {
        var crc = new CRC32();
        crc.update(line.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
