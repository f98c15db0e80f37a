package org.ticscope.sim.extension.ailist.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.input.BadInputException;

class AssemblerTest {
    private static String bytesOf(String body) {
        AiList list = Assembler.assemble("t", "list 0401\n" + body + "\nendlist")
                .lists()
                .get(0);
        return list.hex(0, list.length() - 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            goto_next 7; 00 00 07
            beginloop(9); 00 02 09 00 03
            reloop 0x10; 00 01 10
            set_ailist self, 0x0C01; 00 05 FD 0C 01
            set_returnlist 0xFD 1000; 00 06 FD 10 00
            set_shotlist combat; 00 07 00 0C
            if_timer_gt 70000 1; 00 BD 01 11 70 01
            if_timer_lt 1.5s 1; 00 BC 00 00 5A 01
            if_distance_to_target_lt 20 1; 00 52 00 14 01
            if_chr_distance_to_pad_gt player 200u preset 2; 00 55 F8 00 14 23 28 02
            if_target_in_fov 45deg 1; 00 50 20 01
            if_chr_health_lt self 50% 1; 00 81 FD 32 01
            if_self_flag_bankx_eq 0x80000001 true 1 4; 00 9D 80 00 00 01 01 01 04
            set_target_chr 3; 01 06 03 00 00
            set_target_chr 3 0 0; 01 06 03 00 00
            set_target_chr 3 1; 01 06 03 01 00
            try_face_entity direction 0x8000 5; 00 18 00 10 80 00 05
            try_face_entity direction 90deg 5; 00 18 00 10 40 00 05
            try_face_entity direction 1deg 5; 00 18 00 10 00 B6 05
            try_face_entity pad 64 5; 00 18 00 08 00 40 05
            try_punch_or_kick 0 5; 01 82 00 05
            try_attack_stand target|one_shot 0 5; 00 15 02 80 00 00 05
            subtract_alertness 5; 00 8D 05
            increase_chr_alertness 5 6; 00 8C 05 06
            if_door_state 2 open|opening 1; 00 6E 02 0A 01
            dprint "a#b"; 00 B5 61 23 62 00
            DPRINT hi; 00 B5 68 69 00
            """)
    void encodesAsTheGameDoes(String line, String bytes) {
        assertThat(bytesOf(line)).isEqualTo(bytes);
    }

    @Test
    void namedLabelsAvoidTheNumbersInUse() {
        assertThat(bytesOf("goto_next out\nlabel 1\nlabel out")).isEqualTo("00 00 02 00 02 01 00 02 02");
    }

    @Test
    void readsAVersionOneFileHoweverItWasSaved() {
        String source =
                "version 1\ndefine ALARM 0x4\ntext 2 \"Halt!\"\nlist 0x1000 # watch\n  set_stage_flag ALARM\n  show_hudmsg player 2\nendlist\n";
        for (String saved : List.of(source, "\uFEFF" + source.replace("\n", " \r\n"), source.replace(' ', '\t'))) {
            ListScript script = Assembler.assemble("t", saved);
            assertThat(script.lists().get(0)).hasToString("1000: 00 A1 00 00 00 04 00 CB F8 00 02 00 04");
            assertThat(script.text(2)).isEqualTo("Halt!");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            list 0401/yeild/endlist; a.ailist:2: error: unknown command 'yeild': did you mean yield?
            list 0401/label 256/endlist; a.ailist:2: error: '256' is too large
            list 0401/if_timer_gt 5/endlist; a.ailist:2: error: expected 2 operands and found 1
            list 0401/if_timer_gt 5u 1/endlist; a.ailist:2: error: '5u' will not do as the time operand
            /list 0401/yield; a.ailist:2: error: list 0401 has no endlist
            yield; a.ailist:1: error: this command is outside any list
            list 401/endlist; a.ailist:1: error: '401' is not a list id
            list 0401/endlist/list 0x401/endlist; a.ailist:3: error: there is already a list 0401
            list 0401/bytes 0 0x0B/endlist; a.ailist:3: error: byte 0 starts command 000B
            version 3; a.ailist:1: error: this is version 3
            """)
    void errorsNameTheFileAndLine(String source, String message) {
        assertThatThrownBy(() -> Assembler.assemble("a.ailist", source.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void refusesBytesThatAreNotAWholeList() {
        assertThatThrownBy(() -> Disassembler.readHex("h", "\n0401: 00 BD 00"))
                .hasMessageContaining("h:2: error: the bytes end in the middle");
        assertThatThrownBy(() -> Disassembler.readHex("h", "0401: 00 03"))
                .hasMessageContaining("does not end with endlist");
        assertThatThrownBy(() -> Disassembler.readHex("h", "0401: 00 0G")).hasMessageContaining("'0G' is not a byte");
    }

    @ParameterizedTest
    @CsvSource({"'', 40 00, 1", "version 1, 40 00, 1", "version 2, 00 40, 0"})
    void aDirectionInAVersionOneFileStillPointsWhereItDid(String header, String bytes, int notes) {
        ListScript script = Assembler.assemble(
                "a.ailist", header + "\nlist 0401\ntry_face_entity direction 64 5\nlabel 5\nendlist");
        assertThat(script.lists().get(0).hex(4, 6)).isEqualTo(bytes);
        assertThat(ListChecker.check(script))
                .filteredOn(problem -> problem.toString().contains("256ths"))
                .hasSize(notes);
        assertThat(Assembler.assemble("again", Disassembler.source(script.lists()))
                        .lists())
                .hasToString(script.lists().toString());
    }
}
