package org.ticscope.sim.info.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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
        return TableChange.between(
                        Tables.STOCK,
                        PatchReader.applyFile(Tables.STOCK, "a.deh", patch, notices::add)
                                .tables())
                .stream()
                .map(TableChange::describe)
                .toList();
    }

    private List<String> changes(String patch) {
        return changes(patch.getBytes(StandardCharsets.UTF_8));
    }

    private String notices(Notice.Kind kind) {
        return notices.stream()
                .filter(notice -> notice.kind() == kind)
                .map(Notice::text)
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                PLAIN + "\32",
                PLAIN + "\0\0",
                SIGNATURE + "Thing  0xC\n\thit POINTS=5 # weak\n# next\n \nmisc\nMax Health = +7"
            })
    void whatDoomReadsTooIsExact(String patch) {
        for (String lineEnd : List.of("\n", "\r\n", "\r\r\n")) {
            assertThat(changes(patch.replace("\n", lineEnd))).isEqualTo(PLAIN_CHANGES);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void aFileThatDoomWouldRefuseIsAppliedAndSaidSo() {
        for (byte[] patch : List.of(
                PLAIN.getBytes(StandardCharsets.UTF_16),
                ("\ufeff" + PLAIN).getBytes(StandardCharsets.UTF_8),
                PLAIN.replace('\n', '\r').getBytes(StandardCharsets.UTF_8),
                PLAIN.replace("\n", " \n").getBytes(StandardCharsets.UTF_8),
                PLAIN.substring(SIGNATURE.length()).getBytes(StandardCharsets.UTF_8))) {
            notices.clear();
            assertThat(changes(patch)).isEqualTo(PLAIN_CHANGES);
            assertThat(notices(Notice.Kind.NOT_EXACT)).contains("Doom would refuse it: its first line");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Thing 12;;Hit points = 5|line 6: this line is applied as it was meant, although Doom would miss it: a blank line above",
                "Thing 11;Thing 12;Hit points = 5|take it for part of Thing 11",
                "Sound 1;Value = 64;Thing 12;Hit points = 5|no blank line ends the section that begins on line 4",
                "Text 1 1;ab Thing 12;Hit points = 5|no blank line ends the section that begins on line 4",
                "THING 12;Hit points = 5|heading on line 4 is not as DeHackEd writes it",
                "Thing 12;Hit  points = 5|the spaces in its name",
                "Thing 12;Hit\u00a0points = 5|the spaces in its name",
                "Thing 12;Hit points = 0x5|read its value as 0"
            })
    void aLineThatDoomWouldMisreadIsAppliedAsMeantAndSaidSo(String lines, String reason) {
        assertThat(changes(SIGNATURE + lines.replace(';', '\n'))).containsExactly(PLAIN_CHANGES.get(0));
        assertThat(notices(Notice.Kind.NOT_EXACT)).contains(reason);
    }

    @Test
    void aMisreadingThatChangesNothingIsExact() {
        assertThat(changes(SIGNATURE + "Thing 12\n\nHit points = 60")).isEmpty();
        assertThat(notices).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Thing 0;Mass = 1;;Thing 12;Hit points = 5|Hit points 60 -> 5|line 4: there is no thing 0",
                "Frame 99999;Duration = 1;;Thing 12;Hit points = 5|Hit points 60 -> 5|no frame 99999",
                "Thing 014;Hit points = 5|Thing 12 (Imp): Hit points 60 -> 5|octal",
                "Thing 12;Mass = lots|Mass 100 -> 0|counts as 0",
                "Thing 12;Death frame = 990|-> missing frame 990|line 5: Doom has no frame 990",
                "Thing 12;Pain sound = 500|(0)|no sound 500",
                "Frame 966;Next frame = 0|Weapon 0 (fist): Select frame|sets the fist's",
                "Frame 966;Duration = 4|Ammo type none -> type 4|sets the fist's"
            })
    void whatEveryPortPlaysIsPlayedWithAWarning(String lines, String change, String warning) {
        assertThat(changes(SIGNATURE + lines.replace(';', '\n')))
                .singleElement()
                .asString()
                .contains(change);
        assertThat(notices(Notice.Kind.WARNING)).contains(warning);
        assertThat(notices(Notice.Kind.NOT_EXACT)).isEmpty();
    }

    @Test
    void textIsMeasuredWithoutCarriageReturnsAndIsNeverReadAsSections() {
        assertThat(changes(SIGNATURE
                        + "Text 7 14\r\nMisc 0\r\nMax Armor = 1\r\n\r\n[STRINGS]\nA = b\\\nThing 0 is odd\n\nCheat 0\nGod mode = x\n\n"
                        + PLAIN.substring(SIGNATURE.length())))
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
        Tables tables = PatchReader.applyText(
                Tables.STOCK, "a.deh", "Weapon 1\nDeselect frame = 2\nSelect frame = 3", notices::add);
        assertThat(tables.weapon(Weapon.PISTOL))
                .extracting(WeaponInfo::upState, WeaponInfo::downState)
                .containsExactly(2, 3);
    }

    @Test
    void readsBexPointersAndFlagNames() {
        assertThat(changes(SIGNATURE
                        + "[CODEPTR]\nFRAME 174 = NULL\n\nframe 149 = a_chase\n\nThing 12\nBits = solid + MF_SHADOW|4"))
                .containsExactly(
                        "Thing 12 (Imp): Bits MF_SOLID+MF_SHOOTABLE+MF_COUNTKILL -> MF_SOLID+MF_SHOOTABLE+MF_SHADOW",
                        "Frame 149 (S_PLAY): Action none -> A_Chase",
                        "Frame 174 (S_POSS_STND): Action A_Look -> none");
        assertThat(notices(Notice.Kind.NOT_EXACT)).contains("does not read BEX's [CODEPTR]", "read its value as 0");
    }

    @Test
    void whatIsIgnoredIsReportedByLineUpToAPoint() {
        assertThat(changes("Thing 1\n" + "Colour = 3\n".repeat(50))).isEmpty();
        assertThat(notices)
                .hasSize(11)
                .first()
                .extracting(Notice::text)
                .asString()
                .contains("a.deh, line 2", "colour");
    }

    @ParameterizedTest
    @CsvSource({"Thing 1;Bits = STICKY,STICKY", "[CODEPTR];Frame 1 = Mushroom,MBF", "Dear reader,not a DeHackEd patch"})
    void refusalsNameTheLineAndTheCause(String patch, String words) {
        assertThatThrownBy(() -> changes(patch.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.deh", words);
    }
}
