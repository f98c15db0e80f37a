package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice.Kind;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.wad.GameOptions;

class GameLoaderTest {
    @TempDir
    Path folder;

    private Path file(String name, byte[] bytes) {
        return Samples.write(folder.resolve(name), bytes);
    }

    private WorldSpec iwad(TestWad wad) {
        return WorldSpec.ofIwad(file("game.wad", wad.bytes()).toString());
    }

    private WorldSpec pwad(String name, byte[] bytes) {
        return WorldSpec.EMPTY.withFiles(List.of(file(name, bytes)));
    }

    private Game open(WorldSpec spec) {
        return Samples.open(folder, spec);
    }

    private void assertRefused(WorldSpec spec, String... words) {
        assertThatThrownBy(() -> open(spec))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
    }

    private static byte[] setting(Misc setting, int value) {
        return Samples.text("Misc 0\n" + setting.dehackedName() + " = " + value);
    }

    private static List<Integer> healthAndBullets(Game game) {
        return List.of(
                game.content().tables().misc(Misc.INITIAL_HEALTH),
                game.content().tables().misc(Misc.INITIAL_BULLETS));
    }

    @ParameterizedTest
    @CsvSource({
        "MAP01,DOOM_2,DOOM_1_9",
        "E1M1,SHAREWARE,DOOM_1_9",
        "E1M1 E3M1,DOOM,DOOM_1_9",
        "E1M1 E3M1 E4M1,DOOM,ULTIMATE"
    })
    void theIwadsMapsTellTheEdition(String maps, Content.Edition edition, GameVersion version) {
        assertThat(open(iwad(TestWad.iwad(maps.split(" ")))).content())
                .extracting(Content::edition, Content::version)
                .containsExactly(edition, version);
    }

    @Test
    void finalDoomIsKnownUnderAnyNameUnlessAVersionIsGiven() {
        WorldSpec tnt = iwad(TestWad.iwad("MAP01").add("REDTNT2"));
        assertThat(open(tnt).content().version()).isEqualTo(GameVersion.FINAL);
        assertThat(open(tnt.withVersion(GameVersion.FINAL2)).content().version())
                .isEqualTo(GameVersion.FINAL2);
    }

    @Test
    void otherGamesIwadsAreRefusedByName() {
        assertRefused(iwad(TestWad.iwad("E1M1").add("MUS_E1M1")), "Heretic");
    }

    @ParameterizedTest
    @CsvSource({"2 3,E2M3", "e2m3,E2M3", "3,E3M1"})
    void warpsByNumbersOrName(String warp, String map) {
        assertThat(Samples.firstMap(
                                open(iwad(TestWad.iwad("E1M1", "E2M3", "E3M1")).withWarp(warp)))
                        .name)
                .isEqualTo(map);
    }

    @Test
    void aWarpToNowhereIsRefused() {
        WorldSpec spec = iwad(TestWad.iwad("MAP01"));
        assertRefused(spec.withWarp("7"), "no map MAP07", "MAP01");
        assertRefused(spec.withWarp("E1M1"), "no map E1M1");
        assertRefused(spec.withWarp("1 1"), "one number");
    }

    @Test
    void aPwadOpensAloneOnItsOwnMapAndSaysWhatItLacks() {
        Game game = Samples.open(folder, TestWad.zoo());
        assertThat(game.title()).isEqualTo("test.wad · MAP04");
        assertThat(Samples.notices(game, Kind.WARNING)).contains("No IWAD", "sprites");
    }

    @Test
    void theLastWadWins() {
        Path changed = file("changed.wad", TestWad.zoo().poke("SECTORS", 20, 77).bytes());
        assertThat(Samples.firstMap(open(iwad(TestWad.iwad("MAP04")).withFiles(List.of(changed))))
                        .sectors
                        .get(0)
                        .light())
                .isEqualTo(77);
    }

    @Test
    void aNamedPatchReplacesThePwadsButNotTheIwads() {
        WorldSpec spec = iwad(TestWad.iwad("MAP01").add("DEHACKED", setting(Misc.INITIAL_BULLETS, 7)))
                .withFiles(List.of(file(
                        "mod.wad",
                        new TestWad()
                                .add("DEHACKED", setting(Misc.INITIAL_HEALTH, 1))
                                .bytes())));
        assertThat(healthAndBullets(open(spec))).containsExactly(1, 7);
        Game named = open(spec.withPatches(List.of(file("mine.deh", setting(Misc.MAX_ARMOR, 5)))));
        assertThat(healthAndBullets(named)).containsExactly(100, 7);
        assertThat(Samples.notices(named, Kind.INFO))
                .containsPattern("in force: DEHACKED in .*game.wad, then .*mine.deh")
                .containsPattern("Left out.*mod.wad");
    }

    @Test
    void aBundledPatchForALaterPortIsLeftOut() {
        assertThat(Samples.notices(
                        Samples.open(
                                folder, TestWad.zoo().add("DEHACKED", Samples.text("[CODEPTR]\nFrame 1 = Mushroom"))),
                        Kind.NOT_EXACT))
                .contains("Mushroom", "left out");
    }

    @Test
    void aDownloadOpensWholeWithItsPatchAndDemo() {
        Path zip = file(
                "download",
                Samples.zip(
                        "l\202v/Zoo.WAD",
                        Samples.bytes("zoo.wad"),
                        "__MACOSX/._Zoo.WAD",
                        Samples.text("PWAD"),
                        "music.wad",
                        new TestWad().add("D_RUNNIN").bytes(),
                        "zoo.txt",
                        Samples.text("Misc 0\nInitial Bullets = 1"),
                        "ZOO.DEH",
                        setting(Misc.INITIAL_HEALTH, 9),
                        "demos/Run.LMP",
                        Samples.bytes("zoo.lmp")));
        Game game = open(LooseFiles.sortInto(WorldSpec.EMPTY, List.of(zip), Samples.finderIn(folder)));
        assertThat(healthAndBullets(game)).containsExactly(9, 50);
        assertThat(game.ticCount()).isEqualTo(200);
        assertThat(open(WorldSpec.EMPTY.withFiles(List.of(zip)).withDemo("run")).ticCount())
                .isEqualTo(200);
    }

    @Test
    void badDownloadsAreRefused() {
        assertRefused(pwad("notes.zip", Samples.zip("a.txt", Samples.text("hello"))), "notes.zip", "no WAD");
        assertRefused(
                pwad("half.zip", Arrays.copyOf(Samples.zip("a.wad", Samples.bytes("zoo.wad")), 500)),
                "half.zip",
                "cut off");
        assertRefused(pwad("page.wad", Samples.text("<!DOCTYPE html><html>")), "page.wad", "web page");
        assertRefused(pwad("a.rar", Samples.text("Rar!\32\7")), "RAR", "unpacked");
        assertRefused(pwad("empty.wad", new byte[0]), "empty.wad", "is empty");
        assertRefused(WorldSpec.EMPTY.withFiles(List.of(folder)), "folder");
    }

    @Test
    void aZipIsHeldToTheSizeThatItStates() {
        byte[] zip = Samples.zip("a.wad", Samples.bytes("zoo.wad"));
        int sizeField = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        Samples.littleEndian(zip).putInt(sizeField, Integer.MAX_VALUE);
        assertRefused(pwad("bomb.zip", zip), "bomb.zip", "limit");
        Samples.littleEndian(zip).putInt(sizeField, 100);
        assertRefused(pwad("liar.zip", zip), "liar.zip", "size");
    }

    @Test
    void aDemoMayBeALumpOrLeaveOutItsExtension() {
        WorldSpec spec = iwad(TestWad.iwad("MAP04").add("DEMO1", Samples.bytes("zoo.lmp")));
        file("run.lmp", Samples.bytes("zoo.lmp"));
        assertThat(open(spec.withDemo("demo1")).ticCount()).isEqualTo(200);
        assertThat(open(spec.withDemo(folder.resolve("run").toString())).spec().demo())
                .endsWith("run.lmp");
        assertRefused(spec.withDemo("DEMO9"), "DEMO9", "no lump");
    }

    @Test
    void looseFilesAreSortedByWhatTheyHold() {
        List<Path> files = List.of(
                file("a", Samples.bytes("zoo.lmp")),
                file("b", Samples.bytes("remix.deh")),
                file("c", Samples.bytes("zoo.wad")),
                file("d", TestWad.iwad("MAP01").bytes()));
        assertThat(WorldSpec.EMPTY.plus(files))
                .isEqualTo(WorldSpec.ofIwad(files.get(3).toString())
                        .withFiles(List.of(files.get(2)))
                        .withPatches(List.of(files.get(1)))
                        .withDemo(files.get(0).toString()));
    }

    @Test
    void aDroppedDemoKeepsTheMapsAndDroppedMapsLoseTheDemo() {
        WorldSpec maps = iwad(TestWad.iwad("MAP01")).withFiles(List.of(file("zoo.wad", Samples.bytes("zoo.wad"))));
        WorldSpec playing = maps.withWarp("4").plus(List.of(file("run.lmp", Samples.bytes("zoo.lmp"))));
        assertThat(playing.withDemo(null)).isEqualTo(maps);
        assertThat(playing.plus(maps.files())).isEqualTo(maps);
    }

    @Test
    void aScenarioFileIsASourceWithAChecksum() {
        Path scene = file("scene.txt", Samples.text("scenario 1\nmap\n@..\nend\nscript wait 5\n"));
        Game game = open(WorldSpec.EMPTY
                .plus(List.of(scene))
                .withSkill(5)
                .withPatches(List.of(file("a.deh", setting(Misc.INITIAL_HEALTH, 9)))));
        assertThat(List.of(
                        game.ticCount(),
                        game.options().skill(),
                        game.start().tables.misc(Misc.INITIAL_HEALTH)))
                .containsExactly(5, GameOptions.NIGHTMARE, 9);
        assertThat(game.sources())
                .filteredOn(source -> source.role() == SourceFile.Role.SCENARIO)
                .extracting(SourceFile::path)
                .containsExactly(scene);
        assertThat(new SourceFile(SourceFile.Role.DEMO, file("abc", Samples.text("abc"))).sha256())
                .startsWith("ba7816bf8f01cfea");
    }

    @Test
    void aLargeWadThatChangesOnDiskIsNotReadAsTheOldOne() {
        Game game = open(iwad(TestWad.iwad("MAP01", "MAP02").add("BIG", new byte[9 << 20])));
        file("game.wad", TestWad.iwad("MAP01").bytes());
        assertThatThrownBy(() -> game.content().maps().map("MAP02"))
                .hasMessageContaining("changed since it was opened");
    }

    @ParameterizedTest
    @CsvSource({"freedoom1.wad,36,ULTIMATE", "freedoom2.wad,32,DOOM_1_9"})
    void everyFreedoomMapKeepsItsOwnNodesAndBlockmap(String name, int count, GameVersion version) {
        Content content = open(WorldSpec.ofIwad(Freedoom.iwad(name).toString())).content();
        assertThat(content.version()).isEqualTo(version);
        assertThat(content.maps().names())
                .hasSize(count)
                .flatExtracting(map -> content.maps().map(map).notices)
                .noneMatch(notice -> notice.text().contains("built"));
    }
}
