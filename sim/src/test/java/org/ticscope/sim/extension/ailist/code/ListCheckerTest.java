package org.ticscope.sim.extension.ailist.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListCheckerTest {
    private static List<String> check(String source) {
        return ListChecker.check(Assembler.assemble("t", source.replace('/', '\n'))).stream()
                .map(problem -> problem.in("t"))
                .toList();
    }

    @Test
    void theGlobalListsAreClean() {
        assertThat(ListChecker.check(ListScript.globals())).isEmpty();
    }

    @Test
    void findsACycleThatSkipsTheYield() {
        assertThat(check("list 0401/label top/if_hears_target on/yield/label on/goto_first top/endlist"))
                .singleElement()
                .asString()
                .startsWith("t:6: warning: cycle without a yield: this can go back to line 2");
    }

    @Test
    void aForwardSearchDoesNotWrap() {
        assertThat(check("list 0401/beginloop top/goto_next top/endlist"))
                .singleElement()
                .asString()
                .startsWith("t:3: warning: missing label top after this line");
    }

    @Test
    void aMissingLabelCanMakeACycle() {
        assertThat(check("list 0401/goto_next 5/endlist"))
                .hasSize(2)
                .anyMatch(text -> text.contains("cycle without a yield"));
    }

    @Test
    void followsSwitchesAndReturnsBetweenLists() {
        assertThat(check("list 0401/set_returnlist self 0401/set_ailist self 0402/endlist/list 0402/return/endlist"))
                .singleElement()
                .asString()
                .startsWith("t:6: warning: cycle");
        assertThat(
                        check(
                                "list 0401/set_returnlist self 0401/set_ailist self 0402/endlist/list 0402/yield/return/endlist"))
                .isEmpty();
    }

    @Test
    void notesAReachableEndAndAnUnknownList() {
        assertThat(check("list 0401/set_shotlist 0777/endlist")).hasSize(2).allMatch(text -> text.contains(": note: "));
    }
}
