package org.ticscope.app.shell.open;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.FileWatch;

class RecentFilesTest {
    @TempDir
    Path folder;

    private Path settingsFile() {
        return folder.resolve("settings.properties");
    }

    @Test
    void readsVersion1() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("settings-v1.properties")) {
            Files.copy(sample, settingsFile());
        }
        var settings = new Settings(folder);
        assertThat(settings.get("theme", "")).isEqualTo("light");
        assertThat(new RecentFiles(settings).entries())
                .containsExactly(new RecentFiles.Entry(
                        "doom2.wad · MAP07",
                        WorldSpec.ofIwad("doom2.wad")
                                .withFiles(List.of(Path.of("a.wad"), Path.of("b c.wad")))
                                .withWarp("MAP07")
                                .withSkill(4)
                                .withFlags(Set.of(WorldSpec.Flag.FAST))));
    }

    @Test
    void leavesANewerVersionAlone() throws IOException {
        Files.writeString(settingsFile(), "version=2\ntheme=light\n");
        var settings = new Settings(folder);
        settings.put("theme", "dark");
        assertThat(settings.problem().orElseThrow()).contains("newer");
        assertThat(settingsFile()).hasContent("version=2\ntheme=light\n");
    }

    @Test
    void keepsEachWorldOnceNewestFirst() throws IOException {
        for (String name : List.of("one", "twö", "one")) {
            Path file = Files.writeString(
                    folder.resolve(name.replace('ö', 'o') + ".scenario"),
                    Scenario.sketch("@..", "title " + name).text());
            new RecentFiles(new Settings(folder)).add(GameLoader.open(WorldSpec.ofScenario(file.toString())));
        }
        assertThat(new RecentFiles(new Settings(folder)).entries())
                .extracting(RecentFiles.Entry::title)
                .containsExactly("one", "twö");
    }

    @Test
    void aWatchReportsAChangeOnceItHasSettled() throws IOException {
        Path file = Files.writeString(folder.resolve("map.wad"), "a");
        var watch = new FileWatch(List.of(file));
        Files.delete(file);
        assertThat(List.of(watch.changed(), watch.changed())).containsOnly(false);
        Files.writeString(file, "longer");
        assertThat(List.of(watch.changed(), watch.changed(), watch.changed())).containsExactly(false, true, false);
    }
}
