package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.input.Notice.Kind;
import org.ticscope.sim.wad.ByteSource;

/** Whatever the user names is used, or is said not to be. */
class NamedFilesTest {
    @TempDir
    Path folder;

    private Path file(String name, byte[] bytes) {
        return Samples.write(folder.resolve(name), bytes);
    }

    private WorldSpec over(TestWad iwad, TestWad pwad) {
        return WorldSpec.ofIwad(file("game.wad", iwad.bytes()).toString())
                .withFiles(List.of(file("my.wad", pwad.bytes())));
    }

    private String notices(WorldSpec spec, Kind kind) {
        return Samples.notices(Samples.open(folder, spec), kind);
    }

    @Test
    void aMapMarkedAsAnIwadIsAPwadBesideTheGame() {
        Path game = file("game.wad", TestWad.iwad("MAP01", "MAP02").bytes());
        Path stamped = file("stamped.wad", TestWad.iwad("MAP01").bytes());
        WorldSpec both = WorldSpec.ofIwad(game.toString()).withFiles(List.of(stamped));
        assertThat(WorldSpec.EMPTY.plus(List.of(game, stamped))).isEqualTo(both);
        assertThat(WorldSpec.EMPTY.plus(List.of(stamped, game))).isEqualTo(both);
        assertThat(WorldSpec.ofIwad(game.toString()).besides(List.of(stamped))).isEqualTo(both);
    }

    @Test
    void twoDemosAreRefusedByName() {
        Path first = file("a.lmp", Samples.bytes("zoo.lmp"));
        Path second = file("b.lmp", Samples.bytes("zoo.lmp"));
        assertThatThrownBy(() -> WorldSpec.EMPTY.plus(List.of(first, second)))
                .hasMessageContainingAll("a.lmp", "b.lmp");
        assertThatThrownBy(() -> WorldSpec.EMPTY.withDemo("DEMO1").besides(List.of(second)))
                .hasMessageContainingAll("DEMO1", "b.lmp");
    }

    @Test
    void whatCannotBeReachedIsNamed() {
        WorldSpec spec = over(TestWad.iwad("MAP01"), TestWad.zoo().rename("MAP04", "MAP100"));
        assertThat(notices(spec, Kind.WARNING)).contains("my.wad", "MAP100");
        assertThat(notices(spec.withFiles(List.of(file("run.lmp", Samples.bytes("zoo.lmp")))), Kind.WARNING))
                .contains("run.lmp", "-playdemo");
        assertThat(notices(over(TestWad.iwad("MAP01"), TestWad.zoo()).withScenario("courtyard"), Kind.WARNING))
                .contains("maps of PWADs are ignored");
    }

    @Test
    void everyPatchLumpAppliesUnlessAFlagSaysOtherwise() {
        WorldSpec spec = over(
                TestWad.iwad("MAP01"),
                new TestWad()
                        .add("DEHACKED", Samples.text("Misc 0\nInitial Health = 1"))
                        .add("DEHACKED", Samples.text("Misc 0\nInitial Bullets = 2")));
        WorldSpec named = spec.withPatches(List.of(file("a.deh", Samples.text("Misc 0\nInitial Bullets = 3"))));
        assertThat(List.of(spec, named, named.with(WorldSpec.Flag.DEH_LUMP), spec.with(WorldSpec.Flag.NO_DEH)))
                .map(each -> Samples.open(folder, each).content().tables())
                .map(tables -> tables.misc(Misc.INITIAL_HEALTH) + " " + tables.misc(Misc.INITIAL_BULLETS))
                .containsExactly("1 2", "100 3", "1 3", "100 50");
    }

    @Test
    void aNotePackedByAnyMethodDoesNotRefuseItsZip() {
        byte[] zip = Samples.bytes("mixed.zip");
        String text = new String(zip, StandardCharsets.ISO_8859_1);
        WorldSpec spec = WorldSpec.EMPTY.withFiles(List.of(file("mixed.zip", zip)));
        assertThat(Samples.open(folder, spec).content().maps().names()).containsExactly("MAP01");
        short ppmd = 98;
        file(
                "mixed.zip",
                Samples.littleEndian(zip)
                        .putShort(text.lastIndexOf("PK\1\2") + 10, ppmd)
                        .array());
        assertThat(Samples.open(folder, spec).content().maps().names()).containsExactly("MAP01");
        file(
                "mixed.zip",
                Samples.littleEndian(zip)
                        .putShort(text.indexOf("PK\1\2") + 10, ppmd)
                        .array());
        assertThatThrownBy(() -> Samples.open(folder, spec)).hasMessageContainingAll("range.wad", "rare method");
    }

    @Test
    void picturesThatNoWadHasMakeAMapNotExact() {
        TestWad odd = TestWad.zoo().poke("SECTORS", 4, 'Q').poke("SIDEDEFS", 20, 'Z');
        WorldSpec spec = Freedoom.phase2().withFiles(List.of(file("odd.wad", odd.bytes())));
        assertThat(notices(spec, Kind.NOT_EXACT))
                .contains("ceilings are in no loaded WAD: Q.", "textures are in no loaded WAD: Z.");
        file("odd.wad", TestWad.zoo().bytes());
        assertThat(notices(spec, Kind.NOT_EXACT)).isEmpty();
    }

    @Test
    void aLineWithNoSideIsNamedAndTheMapOpens() {
        assertThat(Samples.notices(Samples.open(folder, TestWad.zoo().poke("LINEDEFS", 14 + 10, -1)), Kind.NOT_EXACT))
                .contains("no front sidedef", "linedef 1.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9 << 20})
    void aChecksumIsOfTheFileThatWasPlayed(int padding) {
        byte[] played = TestWad.zoo().add("BIG", new byte[padding]).bytes();
        Game game = Samples.open(folder, WorldSpec.EMPTY.withFiles(List.of(file("my.wad", played))));
        file("my.wad", TestWad.iwad("MAP01").bytes());
        assertThat(game.sources().get(0).sha256())
                .isEqualTo(ByteSource.of("played", played).sha256());
    }
}
