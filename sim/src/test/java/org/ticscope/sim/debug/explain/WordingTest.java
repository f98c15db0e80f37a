package org.ticscope.sim.debug.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

class WordingTest {
    private static final Map<String, List<Phrasebook.Phrase>> BOOK = Phrasebook.STANDARD.all();

    /** These end a search, so play reports them only when they hold. */
    private static final Set<Rule> ONLY_TRUE = Set.of(
            Rule.WALL_BLOCKS_SIGHT,
            Rule.CLOSED_GAP_BLOCKS_SIGHT,
            Rule.NO_CLIPPING,
            Rule.MISSILE_MEETS_SHOOTER,
            Rule.LINE_IS_WALL,
            Rule.LINE_IS_IMPASSABLE,
            Rule.LINE_BLOCKS_MONSTERS,
            Rule.IMMUNE_TO_BLAST);

    private static List<Topic> doomsTopics() {
        return Stream.<Topic[]>of(Routine.values(), Rule.values(), Roll.values(), Fact.values())
                .flatMap(Arrays::stream)
                .filter(topic -> topic != Routine.ACTION)
                .toList();
    }

    private static Stream<String> actions() {
        return Action.ALL.stream().filter(action -> action != Action.NONE).map(Action::doomName);
    }

    /** The phrases that apply whatever the operands and children are. */
    private static Phrasebook.Phrase fallback(String key, boolean outcome) {
        return BOOK.getOrDefault(key, List.of()).stream()
                .filter(phrase -> phrase.guards().stream()
                        .allMatch(guard ->
                                guard.wanted() && guard.reference().operand().equals(outcome ? "yes" : "no")))
                .findFirst()
                .orElse(null);
    }

    @Test
    void everyTopicAndActionHasASentenceForBothOutcomes() {
        Stream.concat(doomsTopics().stream().map(Phrasebook::keyOf), actions()).forEach(key -> {
            assertThat(fallback(key, true)).as(key + ", yes").isNotNull();
            assertThat(fallback(key, false)).as(key + ", no").isNotNull();
        });
    }

    @Test
    void aTestReadsDifferentlyWhenItFails() {
        Arrays.stream(Rule.values())
                .filter(rule -> !ONLY_TRUE.contains(rule))
                .map(Phrasebook::keyOf)
                .forEach(key -> assertThat(fallback(key, true).sentence())
                        .as(key)
                        .isNotEqualTo(fallback(key, false).sentence()));
    }

    @Test
    void everyDrawShowsItsValueAndIndex() {
        for (Roll roll : Roll.values()) {
            assertThat(fallback(Phrasebook.keyOf(roll), true).sentence().gaps())
                    .extracting(gap -> gap.reference().operand())
                    .contains("value", "index");
        }
    }

    @Test
    void wordingNamesOnlyTopicsAndOperandsThatExist() {
        Map<String, Topic> byName = doomsTopics().stream().collect(Collectors.toMap(Topic::name, topic -> topic));
        byName.put("ACTION", Routine.ACTION);
        Map<String, Topic> owners = doomsTopics().stream().collect(Collectors.toMap(Phrasebook::keyOf, topic -> topic));
        actions().forEach(action -> owners.put(action, Routine.ACTION));
        owners.forEach((key, owner) -> BOOK.get(key).stream()
                .flatMap(phrase -> Stream.concat(
                        phrase.guards().stream().map(Guard::reference),
                        Stream.of(phrase.sentence(), phrase.clause())
                                .flatMap(template -> template.gaps().stream())
                                .map(Template.Gap::reference)))
                .filter(reference -> !reference.topic().startsWith("A_")
                        && !reference.topic().equals(Reference.EXTENSION))
                .forEach(reference -> {
                    Topic holder = reference.topic().isEmpty() ? owner : byName.get(reference.topic());
                    assertThat(holder).as(key + " " + reference).isNotNull();
                    if (!Set.of("", "yes", "no", "own", "why", "who").contains(reference.operand())) {
                        assertThat(reference.indexIn(holder))
                                .as(key + " " + reference)
                                .isNotNegative();
                    }
                }));
    }

    @Test
    void aBusyFightReadsWithoutGaps() {
        var session = new Session(Scenes.busyFight());
        Set<Topic> met = new HashSet<>();
        for (int tic = 1; tic <= 360; tic++) {
            session.seek(new Cursor(tic, 0));
            var story = new TicStory(session.run(), session.record(tic), session.world());
            story.turns().stream().flatMap(Step::all).forEach(step -> {
                met.add(step.topic());
                assertThat(step.text()).doesNotContain("…", "{", "  ", "..").matches("[A-Z0-9].*\\.");
            });
        }
        assertThat(met).hasSizeGreaterThan(130);
    }
}
