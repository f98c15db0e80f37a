package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.export.Export;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.input.Notice.Kind;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.World;

class DemoFooterTest {
    private static final String SIGNATURE = "Patch File for DeHackEd v3.0\n\n";

    @TempDir
    Path folder;

    private Path iwad;

    @BeforeEach
    void installAGame() {
        iwad = file(
                "usr/share/games/doom/doom2.wad", TestWad.iwad("MAP01", "MAP04").bytes());
    }

    private Path file(String name, byte[] bytes) {
        return Samples.write(folder.resolve(name), bytes);
    }

    private Path demo(String arguments) {
        return file("demos/run.lmp", Samples.withFooter(Samples.bytes("zoo.lmp"), arguments));
    }

    private Game drop(WorldSpec open, Path... files) {
        return Samples.open(folder, LooseFiles.sortInto(open, List.of(files), Samples.finderIn(folder)));
    }

    private static byte[] health(int value) {
        return Samples.text(SIGNATURE + "Misc 0\nInitial Health = " + value);
    }

    @Test
    void aDemoDroppedAloneFindsItsFilesByBareNameInAnyCase() {
        Path beside = file("demos/ZOO.WAD", TestWad.zoo().bytes());
        Path installed = file("usr/share/games/doom/my music.wad", new TestWad().bytes());
        Path patch = file("demos/zoo.deh", health(9));
        WorldSpec other = WorldSpec.ofIwad(
                        file("other.wad", TestWad.iwad("E1M1").bytes()).toString())
                .withFiles(List.of(file("old.wad", TestWad.zoo().bytes())))
                .withVersion(GameVersion.FINAL2);
        Game game = drop(other, demo("-iwad \"DOOM2.WAD\" -file \"C:\\wads\\zoo.wad\" \"my music.wad\" -deh ../zoo"));
        assertThat(game.spec().iwad()).isEqualTo(iwad.toString());
        assertThat(game.spec().files()).containsExactly(beside, installed);
        assertThat(game.spec().patches()).containsExactly(patch);
        assertThat(game.content().version()).isEqualTo(GameVersion.DOOM_1_9);
        assertThat(game.notices()).allMatch(notice -> notice.kind() == Kind.INFO);
        assertThat(Samples.open(folder, game.spec()).spec()).isEqualTo(game.spec());
    }

    @Test
    void aFileMayLieInTheZipThatItCameIn() {
        Path zip = file("demos/zoo.zip", Samples.zip("Zoo.wad", Samples.bytes("zoo.wad"), "zoo.deh", health(9)));
        Game game = drop(WorldSpec.EMPTY, demo("-iwad doom2.wad -file zoo.wad -deh zoo.deh"));
        assertThat(game.spec().files()).containsExactly(zip);
        assertThat(game.content().tables().misc(Misc.INITIAL_HEALTH)).isEqualTo(9);
        assertThat(Samples.notices(game, Kind.INFO)).doesNotContain("Left out");
    }

    @Test
    void aMissingFileIsNamedAndAFolderInTheFooterIsNotFollowed() {
        Path elsewhere = file("private/zoo.wad", TestWad.zoo().bytes());
        Game game = drop(WorldSpec.EMPTY, demo("-iwad doom2.wad -file \"" + elsewhere + "\""));
        assertThat(game.spec().files()).isEmpty();
        assertThat(Samples.notices(game, Kind.NOT_EXACT)).contains("zoo.wad, which is missing");
    }

    @Test
    void anotherIwadStandsInExactlyOnlyUnderAPwadsMap() {
        file("demos/zoo.wad", TestWad.zoo().bytes());
        assertThat(Samples.notices(drop(WorldSpec.EMPTY, demo("-iwad tnt.wad")), Kind.NOT_EXACT))
                .contains("tnt.wad, which was not found, so doom2.wad stands in");
        Game game = drop(WorldSpec.EMPTY, demo("-iwad tnt.wad -file zoo.wad"));
        assertThat(Samples.notices(game, Kind.WARNING)).contains("doom2.wad stands in");
        assertThat(Samples.notices(game, Kind.NOT_EXACT)).isEmpty();
    }

    @Test
    void theUsersOwnFilesAndVersionWin() {
        file("demos/zoo.wad", TestWad.zoo().bytes());
        Path mine = file("mine.wad", TestWad.zoo().bytes());
        Game game = Samples.open(
                folder,
                WorldSpec.EMPTY
                        .withFiles(List.of(mine))
                        .withVersion(GameVersion.ULTIMATE)
                        .withDemo(demo("-file zoo.wad -complevel 4").toString()));
        assertThat(game.spec().files()).containsExactly(mine);
        assertThat(game.content().version()).isEqualTo(GameVersion.ULTIMATE);
        assertThat(Samples.notices(game, Kind.WARNING)).contains("zoo.wad, which is not among the files given");
    }

    @Test
    void anOpenMapStaysWhenTheFootersCannotBeFound() {
        WorldSpec open = WorldSpec.ofIwad(iwad.toString())
                .withFiles(List.of(file("v2.wad", TestWad.zoo().bytes())));
        assertThat(drop(open, demo("-iwad doom2.wad -file v1.wad")).spec().files())
                .isEqualTo(open.files());
    }

    @Test
    void switchesAreObeyedAndDoNotOutliveTheDemo() {
        Game game = drop(WorldSpec.EMPTY, demo("-complevel 4 -solo-net -coop_spawns -spechit -2064689448"));
        assertThat(game.content().version()).isEqualTo(GameVersion.FINAL);
        assertThat(game.options()).matches(options -> options.soloNet() && options.coopSpawns());
        assertThat(game.content().port().firstLineAddress()).isEqualTo(-2064689448);
        assertThat(Samples.open(folder, game.spec().withDemo(null)).options().netGame())
                .isFalse();
    }

    @Test
    void itsPortReadsAPwadsLumpAsWellAsThePatch() {
        file("demos/zoo.wad", TestWad.zoo().add("DEHACKED", health(9)).bytes());
        file("demos/a.deh", Samples.text(SIGNATURE));
        assertThat(drop(WorldSpec.EMPTY, demo("-file zoo.wad -deh a.deh"))
                        .content()
                        .tables()
                        .misc(Misc.INITIAL_HEALTH))
                .isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({
        "-complevel 9,Boom",
        "-emulate 2.2.6,-emulate",
        "-coop_spawns,Doom has no such switch",
        "-file named.wad,UMAPINFO",
        "-set overrun_intercept_emulate=0,left out here too",
        "-set overrun_donut_emulate = 0,may go out of step"
    })
    void whereItsPortIsNotDoomTheRunSaysSo(String arguments, String reason) {
        file("demos/named.wad", new TestWad().add("UMAPINFO").bytes());
        assertThat(Samples.notices(drop(WorldSpec.EMPTY, demo(arguments)), Kind.NOT_EXACT))
                .contains(reason);
    }

    @Test
    void anOverrunIsLeftOutOnlyIfItsPortLeftItOut() {
        World world = drop(WorldSpec.EMPTY, demo("-set overrun_spechit_emulate=1 -set overrun_intercept_emulate=0"))
                .start();
        assertThat(Extension.Bug.values())
                .filteredOn(world::leavesOut)
                .containsExactly(Extension.Bug.INTERCEPTS_OVERFLOW);
    }

    @Test
    void anExportedDemoKeepsTheFooter() {
        Game game = drop(WorldSpec.EMPTY, demo("-complevel 4 -solo-net"));
        Path cut = Export.demo(new Run(game, Inputs.NONE), 50, folder.resolve("cut.lmp"))
                .get(0);
        Game again = drop(WorldSpec.EMPTY, cut);
        assertThat(List.of(again.ticCount(), again.options(), again.content().version()))
                .containsExactly(50, game.options(), GameVersion.FINAL);
    }

    @Test
    void aDamagedFooterIsNamedAndTheDemoPlays() {
        byte[] whole = Samples.withFooter(Samples.bytes("zoo.lmp"), "-file zoo.wad");
        Game game = drop(WorldSpec.EMPTY, file("cut.lmp", Arrays.copyOf(whole, whole.length - 9)));
        assertThat(game.ticCount()).isEqualTo(200);
        assertThat(Samples.notices(game, Kind.WARNING)).contains("footer is damaged");
    }
}
