package org.ticscope.sim.info.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.info.WeaponInfo;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

class PatchReaderTest {
    private static final String SIGNATURE = "Patch File for DeHackEd v3.0\nDoom version = 19\n\n";
    private static final String PLAIN = SIGNATURE + "Thing 12 (Imp)\nHit points = 5\n\nMisc 0\nMax Health = 7\n";
    private static final List<String> PLAIN_CHANGES =
            List.of("Thing 12 (Imp): Hit points 60 -> 5", "Misc 0 (settings): Max Health 200 -> 7");

    private final List<Notice> notices = new ArrayList<>();

    private List<String> changes(byte[] patch) {
        return Difference.between(Tables.STOCK, PatchReader.apply(Tables.STOCK, "a.deh", patch, notices::add)).stream()
                .map(Difference::describe)
                .toList();
    }

    private List<String> changes(String patch) {
        return changes(patch.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                "\ufeff" + PLAIN,
                PLAIN + "\32",
                PLAIN + "\0\0",
                "THING  12\n\thit  POINTS=5 # weak\n# next\nmisc\n\nmax\u00a0health = 0x7"
            })
    void readsWhatEditorsAndPeopleWrite(String patch) {
        for (String lineEnd : List.of("\n", "\r\n", "\r", " \r\r\n")) {
            assertThat(changes(patch.replace("\n", lineEnd))).isEqualTo(PLAIN_CHANGES);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void readsUtf16() {
        assertThat(changes(PLAIN.getBytes(StandardCharsets.UTF_16))).isEqualTo(PLAIN_CHANGES);
    }

    @Test
    void layoutThatDoomWouldMisreadIsAppliedAndSaidSo() {
        assertThat(changes(SIGNATURE + "Thing 12\n\nHit points = 5\n\nFrame 1\nMisc 0\nMax Health = 7"))
                .isEqualTo(PLAIN_CHANGES);
        assertThat(notices).extracting(Notice::kind).containsExactly(Notice.Kind.NOT_EXACT, Notice.Kind.NOT_EXACT);
    }

    @Test
    void textIsMeasuredWithoutCarriageReturnsAndIsNeverReadAsSections() {
        assertThat(changes(
                        "Text 7 14\r\nMisc 0\r\nMax Armor = 1\r\n\r\n[STRINGS]\nA = b\\\nThing 0 is odd\n\nCheat 0\nGod mode = x\n\n"
                                + PLAIN))
                .isEqualTo(PLAIN_CHANGES);
        assertThat(notices).isEmpty();
    }

    @Test
    void aPointerTakesTheUnpatchedAction() {
        assertThat(changes("Pointer 0 (Frame 174)\nCodep Frame = 176\n\nPointer 0 (Frame 176)\nCodep Frame = 174"))
                .containsExactly(
                        "Frame 174 (S_POSS_STND): Action A_Look -> A_Chase",
                        "Frame 176 (S_POSS_RUN1): Action A_Chase -> A_Look");
    }

    @Test
    void deselectIsTheWayUp() {
        Tables tables = PatchReader.apply(
                Tables.STOCK,
                "a.deh",
                "Weapon 1\nDeselect frame = 2\nSelect frame = 3".getBytes(StandardCharsets.UTF_8),
                notices::add);
        assertThat(tables.weapon(Weapon.PISTOL))
                .extracting(WeaponInfo::upState, WeaponInfo::downState)
                .containsExactly(2, 3);
    }

    @Test
    void readsBexPointersAndFlagNames() {
        assertThat(changes(
                        "[CODEPTR]\nFRAME 174 = NULL\n\nframe 149 = a_chase\n\nThing 12\nBits = solid + MF_SHADOW|4"))
                .containsExactly(
                        "Thing 12 (Imp): Bits MF_SOLID+MF_SHOOTABLE+MF_COUNTKILL -> MF_SOLID+MF_SHOOTABLE+MF_SHADOW",
                        "Frame 149 (S_PLAY): Action none -> A_Chase",
                        "Frame 174 (S_POSS_STND): Action A_Look -> none");
        assertThat(notices).singleElement().extracting(Notice::kind).isEqualTo(Notice.Kind.NOT_EXACT);
    }

    @Test
    void whatIsIgnoredIsReportedByLineUpToAPoint() {
        assertThat(changes("Thing 1\n" + "Colour = 3\n".repeat(50))).isEmpty();
        assertThat(notices)
                .hasSize(11)
                .first()
                .extracting(Notice::text)
                .asString()
                .contains("a.deh, line 2", "Colour");
    }

    @ParameterizedTest
    @CsvSource({
        "Frame 99999,line 1: there is no frame 99999",
        "Thing 0,no thing 0",
        "Frame 1;Next frame = 967,line 2: there is no frame 967",
        "Thing 1;Mass = lots,a number is needed",
        "Thing 1;Bits = STICKY,STICKY",
        "Weapon 1;Ammo type = 4,ammo type 4",
        "[CODEPTR];Frame 1 = Mushroom,MBF",
        "Dear reader,not a DeHackEd patch"
    })
    void refusalsNameTheLineAndTheCause(String patch, String words) {
        assertThatThrownBy(() -> changes(patch.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.deh", words);
    }
}
