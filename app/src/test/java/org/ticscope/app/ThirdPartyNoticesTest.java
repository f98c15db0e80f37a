package org.ticscope.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** THIRD-PARTY.txt takes the place of the libraries' own licence files in the jar, so it must leave none out. */
class ThirdPartyNoticesTest {
    private String notices;
    private List<Path> jars;

    @BeforeEach
    void readWhatIsShaded() throws IOException {
        String list = System.getProperty("ticscope.shadedJars");
        assumeTrue(list != null, "only Maven knows which libraries it shades");
        notices = Files.readString(Path.of("../THIRD-PARTY.txt"));
        jars = Stream.of(Files.readString(Path.of(list)).strip().split(File.pathSeparator))
                .map(Path::of)
                .toList();
        assertThat(jars).anyMatch(jar -> nameOf(jar).equals("picocli"));
    }

    /** Maven keeps a jar in GROUP/ARTIFACT/VERSION. */
    private static String nameOf(Path jar) {
        return jar.getParent().getParent().getFileName().toString();
    }

    @Test
    void everyShadedLibraryHasAnEntryAndEveryEntryALibrary() {
        assertThat(notices.lines()
                        .filter(line -> line.startsWith("  Artifacts: "))
                        .flatMap(line -> Stream.of(line.strip().split(",? ")).skip(1)))
                .hasSameElementsAs(
                        jars.stream().map(ThirdPartyNoticesTest::nameOf).toList());
    }

    @Test
    void whateverNoticeALibraryCarriesIsRepeated() throws IOException {
        String all = squeezed(notices);
        for (Path jar : jars) {
            try (var zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().matches("(META-INF/)?[^/]*(LICENSE|NOTICE)[^/]*")) {
                        String text =
                                squeezed(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
                        // Copies of Apache's licence differ in their links and appendix, and one stands for all.
                        assertThat(text.startsWith("Apache License Version 2.0") || all.contains(text))
                                .as("THIRD-PARTY.txt repeats %s of %s", entry.getName(), jar.getFileName())
                                .isTrue();
                    }
                }
            }
        }
    }

    private static String squeezed(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
