package org.ticscope.app.shell.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void twoWindowsKeepEachOthersSettings() {
        var one = new Settings(folder);
        var two = new Settings(folder);
        one.put("theme", "light");
        two.put("open.folder", "/Übung/課題");
        one.put("type", "large");
        var next = new Settings(folder);
        assertThat(List.of(next.get("theme", ""), next.get("open.folder", ""), two.get("type", "")))
                .containsExactly("light", "/Übung/課題", "large");
    }

    @Test
    void aFileIsReadAsAnyEditorSavesIt() throws IOException {
        for (String encoding : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252")) {
            Files.writeString(
                    folder.resolve("settings.properties"),
                    "open.folder=/home/müller/Übungen\r\ntheme=light\r\n",
                    Charset.forName(encoding));
            assertThat(new Settings(folder).get("open.folder", "")).as(encoding).isEqualTo("/home/müller/Übungen");
        }
    }
}
