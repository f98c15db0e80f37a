package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.input.Notice.Kind;
import org.ticscope.sim.map.Bsp;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.wad.FileLimits;

class MapReadingTest {
    @TempDir
    Path folder;

    private LevelMap read(TestWad wad) {
        return Samples.firstMap(Samples.open(folder, wad));
    }

    private String notExact(TestWad wad) {
        return Samples.notices(Samples.open(folder, wad), Kind.NOT_EXACT);
    }

    private void assertReadsAsTheZoo(TestWad wad) {
        assertThat(read(wad))
                .usingRecursiveComparison()
                .ignoringFields("sectorLines")
                .isEqualTo(read(TestWad.zoo()));
    }

    private void assertRefused(TestWad wad, String... words) {
        assertThatThrownBy(() -> read(wad))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void readsEveryLump() {
        LevelMap map = read(TestWad.zoo());
        assertThat(List.of(
                        map.things.size(),
                        map.lines.length,
                        map.sectors.size(),
                        map.bsp.nodes().length,
                        map.bsp.segs().length))
                .containsExactly(89, 54, 13, 41, 104);
        assertThat(List.of(map.blockmap.originX(), map.blockmap.width(), map.blockmap.height()))
                .containsExactly(Fixed.of(-128), 15, 11);
        assertThat(Arrays.stream(map.blockmap.cells()).map(cell -> cell[0])).containsOnly(0);
        assertThat(map.notices).isEmpty();
    }

    @Test
    void lumpsAreFoundByPlaceWhateverTheirNames() {
        TestWad wad = TestWad.zoo();
        wad.names.replaceAll(name -> name.equals("MAP04") ? "map04\0Zq" : "THINGS");
        assertReadsAsTheZoo(wad);
        assertReadsAsTheZoo(
                TestWad.zoo().rename("SEGS", "X").rename("NODES", "SEGS").rename("X", "NODES"));
    }

    @Test
    void readsExtendedNodes() {
        assertReadsAsTheZoo(OtherNodes.deepBsp());
        assertReadsAsTheZoo(TestWad.of("extended-nodes.wad"));
        assertReadsAsTheZoo(TestWad.of("compressed-nodes.wad"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"XGLN", "ZGLN", "XGL2", "ZGL3"})
    void readsGlNodes(String signature) {
        assertReadsAsTheZoo(OtherNodes.gl(signature));
    }

    @Test
    void aPaddedBlockmapIsKept() {
        assertReadsAsTheZoo(TestWad.zoo().resize("BLOCKMAP", 200_000));
    }

    @Test
    void blockmapOffsetsAreUnsigned() {
        TestWad wad = TestWad.zoo()
                .resize("BLOCKMAP", 90_000)
                .poke("BLOCKMAP", 8, 40_000)
                .poke("BLOCKMAP", 80_000, 7)
                .poke("BLOCKMAP", 80_002, -1);
        assertThat(read(wad).blockmap.cells()[0]).containsExactly(7);
    }

    @Test
    void anUnusableBlockmapIsBuilt() {
        assertThat(notExact(TestWad.zoo().set("BLOCKMAP"))).contains("blockmap is missing");
        assertThat(notExact(TestWad.zoo().resize("BLOCKMAP", 100))).contains("cut off");
        assertThat(notExact(TestWad.zoo().poke("BLOCKMAP", 8, 60_000))).contains("past its end");
        assertThat(notExact(TestWad.zoo().poke("BLOCKMAP", 810, 9000))).contains("not there");
        assertThat(notExact(TestWad.zoo().resize("BLOCKMAP", 200_000).poke("BLOCKMAP", 8, 5)))
                .contains("16-bit");
    }

    @Test
    void aMapStraightFromAnEditorGetsNodesAndABlockmap() {
        TestWad bare = TestWad.zoo()
                .remove("SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP")
                .add("CREDITS", Samples.text("thanks"));
        assertThat(notExact(bare)).contains("no nodes", "blockmap", "REJECT");
        Bsp built = read(bare).bsp;
        LevelMap zoo = read(TestWad.zoo());
        assertThat(zoo.things)
                .allSatisfy(thing -> assertThat(built.sectorAt(Fixed.of(thing.x()) + 1, Fixed.of(thing.y()) + 1))
                        .isEqualTo(zoo.bsp.sectorAt(Fixed.of(thing.x()) + 1, Fixed.of(thing.y()) + 1)));
    }

    @Test
    void aMissingRejectLumpDoesNotCostTheBlockmap() {
        assertThat(notExact(TestWad.zoo().remove("REJECT"))).contains("REJECT").doesNotContain("blockmap");
    }

    @Test
    void aShortRejectContinuesWithDoomsMemory() {
        LevelMap map = read(TestWad.zoo().resize("REJECT", 2));
        int listed = IntStream.range(0, map.sectors.size())
                .map(sector -> map.linesOf(sector).length)
                .sum();
        ByteBuffer bits = Samples.littleEndian(map.reject.bits());
        assertThat(List.of(bits.getInt(2), bits.getInt(6), bits.getInt(10), bits.getInt(14)))
                .containsExactly(4 * listed + 24, 0, 50, 0x1d4a11);
        assertThat(map.notices).extracting(Notice::kind).containsExactly(Kind.WARNING);
    }

    @Test
    void whatDoomDoesNotKnowIsListed() {
        TestWad wad = TestWad.zoo()
                .poke("LINEDEFS", 3 * 14 + 6, 242)
                .poke("SECTORS", 26 + 22, 128)
                .poke("THINGS", 20 * 10 + 6, 5001)
                .poke("THINGS", 20 * 10 + 8, 7);
        assertThat(notExact(wad)).contains("242 (linedef 3)", "128 (sector 1)", "5001 (thing 20)");
    }

    @Test
    void textureHeightsMatterOnlyToTheSpecialThatUsesThem() {
        assertThat(notExact(TestWad.zoo().poke("LINEDEFS", 6, 30))).contains("linedef 0", "guessed");
    }

    @Test
    void noTextureCountsAsTheFirst() {
        byte[] textures = new byte[30];
        Samples.littleEndian(textures)
                .putInt(1)
                .putInt(8)
                .put(Samples.text("FIRST"))
                .putShort(22, (short) 72);
        assertThat(read(TestWad.zoo().add("TEXTURE1", textures)).lines)
                .filteredOn(line -> line.front.lower().equals("-"))
                .extracting(line -> line.front.lowerHeight())
                .containsOnly(72);
    }

    @ParameterizedTest
    @CsvSource({
        "LINEDEFS,0,vertex 9000",
        "LINEDEFS,10,sidedef 9000",
        "SIDEDEFS,28,sector 9000",
        "SEGS,6,linedef 9000",
        "SSECTORS,2,seg 9000",
        "NODES,24,node 9000"
    })
    void aNumberThatPointsNowhereIsRefused(String lump, int offset, String words) {
        assertRefused(TestWad.zoo().poke(lump, offset, 9000), "test.wad", "MAP04", words);
    }

    @Test
    void brokenTreesAreRefused() {
        assertRefused(TestWad.zoo().poke("NODES", 24, 40), "node 40", "cycle");
        assertRefused(TestWad.of("extended-nodes.wad").resize("NODES", 900), "cut off");
        assertRefused(
                TestWad.zoo().set("NODES", OtherNodes.signed("ZNOD", new byte[FileLimits.UNPACKED_NODE_BYTES + 1])),
                "limit");
    }

    @Test
    void otherGamesMapsAreRefusedByName() {
        assertRefused(new TestWad().add("MAP01").add("TEXTMAP").add("ENDMAP"), "UDMF");
        assertRefused(TestWad.zoo().add("BEHAVIOR"), "Hexen");
        TestWad heretic = TestWad.zoo().rename("MAP04", "E1M1");
        IntStream.range(0, 13)
                .forEach(sector ->
                        Samples.littleEndian(heretic.get("SECTORS")).put(26 * sector + 4, Samples.text("FLOOR04\0")));
        assertRefused(heretic, "Heretic");
    }

    @Test
    void aMapWithNoStartIsRefused() {
        assertRefused(TestWad.zoo().set("THINGS"), "no start for player 1");
    }

    @Test
    void tooManyRecordsAreRefused() {
        assertRefused(TestWad.zoo().resize("THINGS", 3_000_000), "300000 things", "limit");
    }
}
