package org.ticscope.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "a", "ö", "title Björn\n", "Größe", "45°", "it’s a café"})
    void textIsTheSameInEachEncodingThatEditorsWrite(String text) {
        for (String encoding : List.of("UTF-8", "windows-1252", "UTF-16", "x-UTF-16LE-BOM")) {
            assertThat(InputFiles.text(text.getBytes(Charset.forName(encoding))))
                    .as(encoding)
                    .isEqualTo(text);
        }
        assertThat(InputFiles.text(("\uFEFF" + text).getBytes(Charset.forName("UTF-8"))))
                .isEqualTo(text);
    }
}
