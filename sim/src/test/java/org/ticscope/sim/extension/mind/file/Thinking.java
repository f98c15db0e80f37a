package org.ticscope.sim.extension.mind.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.mind.GiveMind;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

/** A mind file at work in a small scene. */
final class Thinking {
    static final int MOBJ = 2;
    static final Scenario HALL = Scenario.sketch(
            "@..A..z..B", "z = zombieman facing west", "A = name a", "B = name b", "player health 1000");

    final Session session;

    Thinking(String text) {
        session = new Session(GameLoader.open(HALL));
        var source = new MindSource("t.mind", text);
        session.edit(new SetMind(source));
        session.edit(new GiveMind(MOBJ, source.name()));
    }

    /** Each note of the first tics, after its tic's number. */
    static String notes(int tics, String text) {
        return new Thinking(text).to(tics).notes();
    }

    static String example(String name) {
        try (InputStream text = Minds.class.getResourceAsStream("examples/" + name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Thinking to(int tic) {
        session.seek(tic);
        return this;
    }

    String notes() {
        assertThat(session.halt()).isNull();
        return Minds.in(session.world()).log().lines().stream()
                .map(line -> line.tic() + line.text())
                .collect(Collectors.joining(" "));
    }

    Activity activity() {
        return Minds.in(session.world()).seatOf(MOBJ).motor.activity();
    }

    String ask(Question question, int tic) {
        return question.ask(session.run(), Cursor.after(tic), MOBJ).text();
    }

    List<Step> steps(int tic) {
        return TicStory.of(session.run(), tic).turnsWith(MOBJ).stream()
                .flatMap(Step::all)
                .toList();
    }
}
