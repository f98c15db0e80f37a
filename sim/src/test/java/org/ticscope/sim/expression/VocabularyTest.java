package org.ticscope.sim.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.input.BadInputException;

class VocabularyTest {
    private record Guard(double health, Object enemy) {}

    private static final Vocabulary<Guard> WORDS = new Vocabulary<Guard>()
            .defineName("health", Guard::health)
            .defineName("enemy", Guard::enemy)
            .defineMember("health", (owner, me) -> ((Guard) owner).health())
            .defineFunction("weaker", 1, (values, me) -> ((Guard) values[0]).health() < me.health());

    private static List<String> completions(String text) {
        return Completions.at(text, text.length(), WORDS::read).words();
    }

    @Test
    void oneExpressionServesEveryScope() {
        Parsed<Guard> fights = WORDS.parse("weaker(enemy) and enemy.health + 5 < max(health, 10)");
        var lonely = new Guard(20, Nothing.NONE);
        assertThat(fights.holdsIn(new Guard(30, lonely))).isTrue();
        assertThat(fights.holdsIn(new Guard(25, lonely))).isFalse();
        assertThat(fights.holdsIn(lonely)).isFalse();
        assertThat(WORDS.parse("if(enemy, 1 / 0, enemy.health)").in(lonely)).isEqualTo(Nothing.NONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "yes or helth > 1 # helth # nothing is called 'helth' here: did you mean health?",
                "enemy.haelth # haelth # there is no field called 'haelth': did you mean health?",
                "1 + weeker(enemy) # weeker # there is no function 'weeker': did you mean weaker?",
                "health-1 # health-1 # put spaces round the minus",
                "banana # banana # nothing is called 'banana' here",
                "weaker # weaker # it needs brackets",
                "2 * min(1) # min(1) # 'min' takes 2 values, not 1",
                "health == 1 # = # write one =",
                "yes && no # & # write 'and'",
                "health > # `` # expected a value, and the line ends"
            })
    void aMistakeIsFoundWithoutRunningAndHasItsPlace(String text, String fault, String ending) {
        var mistake = catchThrowableOfType(ExpressionException.class, () -> WORDS.parse(text));
        assertThat(mistake).hasMessageEndingWith(ending);
        assertThat(text.substring(mistake.start(), mistake.end())).isEqualTo(fault);
    }

    @Test
    void completionsAreWhatTheGrammarWouldTakeNext() {
        assertThat(completions("1 + he")).containsExactly("health", "hex(");
        assertThat(completions("-ea")).containsExactly("health", "weaker(");
        assertThat(completions("weaker(enemy.")).containsExactly("health");
        assertThat(completions("health > 1 ")).containsExactly("and", "or");
        assertThat(completions("enemy = \"he")).isEmpty();
        assertThat(Completions.at("1 + ene > 2", 7, WORDS::read)).isEqualTo(new Completions(4, List.of("enemy")));
    }

    @Test
    void textPastTheLimitsIsRefused() {
        assertThatThrownBy(() -> WORDS.parse("1+".repeat(1000) + "1")).hasMessageContaining("longer than 2000");
        assertThatThrownBy(() -> WORDS.parse("-".repeat(50) + "1")).hasMessageContaining("nested too deeply");
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(
                        "health", "min", "if", "not", "or", "none", "1", "0", "\"", "(", ")", ",", ".", "-", "/", "=",
                        " ", "é")
                .list()
                .ofMaxSize(10)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "11", tries = 2000)
    void anyTextIsReadOrRefusedAtAPlaceInsideIt(@ForAll("jumbles") String text) {
        assertThat(Completions.at(text, text.length(), WORDS::read).start()).isBetween(0, text.length());
        try {
            WORDS.parse(text);
        } catch (BadInputException refusal) {
            assertThat(refusal)
                    .isInstanceOfSatisfying(
                            ExpressionException.class,
                            mistake -> assertThat(List.of(0, mistake.start(), mistake.end(), text.length()))
                                    .isSorted());
        }
    }
}
