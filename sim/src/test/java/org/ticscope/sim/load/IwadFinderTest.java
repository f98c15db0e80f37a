package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IwadFinderTest {
    @TempDir
    Path root;

    private Path install(String place) {
        return Samples.write(root.resolve(place), TestWad.iwad("MAP01").bytes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "usr/share/games/doom/doom2.wad",
                "home/.config/gzdoom/Doom2.wad",
                "home/.local/share/Steam/steamapps/common/Doom 2/base/DOOM2.WAD",
                "home/GOG Games/DOOM 2/doom2/DOOM2.WAD"
            })
    void findsWhatPortsAndStoresInstall(String place) throws IOException {
        Path iwad = install(place);
        assertThat(Files.isSameFile(Samples.finderIn(root).find("doom2").orElseThrow(), iwad))
                .isTrue();
        assertThat(Samples.finderIn(root).installed())
                .extracting(IwadFinder.Installed::title)
                .containsExactly("Doom II");
    }

    @Test
    void followsSteamsListOfLibraries() {
        Path iwad = install("drive/steamapps/common/Ultimate Doom/base/doom.wad");
        Samples.write(
                root.resolve("home/.steam/root/steamapps/libraryfolders.vdf"),
                Samples.text("\"1\" { \"path\"\t\""
                        + root.resolve("drive").toString().replace("\\", "\\\\") + "\" }"));
        assertThat(Samples.finderIn(root).findAny(false)).contains(iwad);
    }

    @Test
    void theEnvironmentComesBeforeTheSystemsFolders() {
        install("usr/share/games/doom/doom2.wad");
        Path inDir = install("dir/doom2.wad");
        install("path/doom2.wad");
        Path inPath = install("path/tnt.wad");
        Map<String, String> environment = Map.of(
                "DOOMWADDIR",
                inDir.getParent().toString(),
                "DOOMWADPATH",
                "nowhere" + File.pathSeparator + inPath.getParent());
        var finder = new IwadFinder(new IwadFolders(environment::get, root.toString(), root.toString()));
        assertThat(finder.find("doom2.wad")).contains(inDir);
        assertThat(finder.find("tnt.wad")).contains(inPath);
    }

    @Test
    void someoneWithNoIwadIsToldHowToGetFreedoom() {
        assertThatThrownBy(() -> Samples.open(root, WorldSpec.ofIwad("doom2.wad")))
                .hasMessageContainingAll("doom2.wad", IwadFinder.HOW_TO_GET_FREEDOOM);
    }

    @Test
    void aWarpAloneUsesWhatIsInstalled() {
        Path iwad = install("usr/share/doom/freedoom2.wad");
        assertThat(Samples.open(root, WorldSpec.EMPTY.withWarp("1")).spec().iwad())
                .isEqualTo(iwad.toString());
    }
}
