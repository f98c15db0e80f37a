package org.ticscope.sim.debug.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Hit;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Search;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.StopCondition;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.scenario.Scenario;

class OnConditionTest {
    private static final int LAST = 300;

    private final Session session = new Session(GameLoader.open(
            Scenario.sketch("@.z", "z = chaingunner facing west name guard", "player health 1000", "script wait 300")));

    private List<Hit> hitsOf(String condition) {
        session.seek(0);
        session.setNotes(Notes.NONE.plus(Breakpoint.on(new OnCondition(condition), session.world())));
        List<Hit> hits = new ArrayList<>();
        while (session.cursor().ticsDone() < LAST) {
            session.advance();
            Optional.ofNullable(session.hit()).ifPresent(hits::add);
        }
        return hits;
    }

    private StopCondition read(Tokens tokens) {
        return new StopCondition(tokens, new Setting(session.game()), session.world()).triedIn(session.world());
    }

    private List<String> completions(String text) {
        return Completions.at(text, text.length(), this::read).words();
    }

    @Test
    void aConditionStopsEachTimeThatItTurnsTrue() {
        assertThat(hitsOf("tic % 100 >= 90 and guard.alive"))
                .extracting(Hit::cursor)
                .containsExactly(Cursor.after(90), Cursor.after(190), Cursor.after(290));
        assertThat(hitsOf("guard.alive")).extracting(Hit::cursor).containsExactly(Cursor.after(1));
    }

    @Test
    void anEventStopsInsideItsTic() {
        List<Hit> all = hitsOf("damaged");
        List<Hit> heavy = hitsOf("damaged where damage > 6 and source = guard");
        assertThat(heavy).isNotEmpty().hasSizeLessThan(all.size()).allSatisfy(hit -> {
            Event event = session.record(hit.cursor().tic()).event(hit.cursor().step());
            assertThat(event.get("damage")).isGreaterThan(6);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"guard.state = \"S_CPOS_ATK2\"", "check-sight where outcome and tic < 60"})
    void searchingBackwardsFindsWhatPlayingFound(String condition) {
        List<Hit> played = hitsOf(condition);
        var search = new Search(session.run(), session.notes().breakpoints());
        List<Hit> found = new ArrayList<>();
        Optional<Hit> hit = search.previous(Cursor.after(LAST), Progress.NONE);
        while (hit.isPresent()) {
            found.add(0, hit.get());
            hit = search.previous(hit.get().cursor(), Progress.NONE);
        }
        assertThat(found).hasSizeGreaterThan(1).isEqualTo(played);
    }

    @Test
    void oneThatCannotBeWorkedOutStopsAndSaysWhyWithoutHaltingPlay() {
        assertThat(hitsOf("1 / (tic - 20) > 5")).singleElement().satisfies(hit -> {
            assertThat(hit.cursor()).isEqualTo(Cursor.after(20));
            assertThat(hit.problem()).contains("divides by zero");
        });
        assertThat(hitsOf("woke where mobj > 3").get(0).problem()).contains("expected a number");
        assertThat(hitsOf("gaurd.alive").get(0).problem()).contains("did you mean guard?");
        assertThat(session.branch().halt()).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "guard.target.helth < 5 | did you mean health?",
                "damaged where damge > 1 | did you mean damage?",
                "damagd where damage > 1 | did you mean damaged?",
                "guard.health | expected a condition",
                "guard.bullets > 1 | has no field called 'bullets'",
                "halted | nothing is called 'halted'",
                "count(woke) > 1 | name the event itself"
            })
    void aMistakeIsRefusedBeforeAnythingIsPlayed(String text, String message) {
        assertThatThrownBy(() -> read(new Tokens(text))).hasMessageContaining(message);
    }

    @Test
    void completionsKnowTheSceneTheOwnerAndTheEvent() {
        assertThat(completions("gu")).startsWith("guard");
        assertThat(completions("player.bul")).containsExactly("bullets", "max-bullets");
        assertThat(completions("guard.bul")).isEmpty();
        assertThat(completions("damaged where sou")).startsWith("source");
        assertThat(completions("woke wh")).containsExactly("where");
    }
}
