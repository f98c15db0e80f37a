package org.ticscope.sim.debug.explain.ask;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.play.Mobj;

class LookingChangesNothingTest {
    private static final int TICS = 260;

    private static String trace(Consumer<Session> meddle) throws IOException {
        var session = new Session(Scenes.brawl());
        var bytes = new ByteArrayOutputStream();
        var trace = new TraceWriter(bytes);
        for (int tic = 1; tic <= TICS; tic++) {
            session.advance();
            meddle.accept(session);
            trace.write(session.world());
        }
        trace.flush();
        return bytes.toString(StandardCharsets.UTF_8) + Fingerprint.of(session.world());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void askingEveryQuestionLeavesTheTraceAsItWas(long seed) throws IOException {
        var random = new Random(seed);
        Set<Cause> causes = new HashSet<>();
        String asked = trace(session -> {
            if (random.nextInt(12) == 0) {
                List<Mobj> mobjs = session.world().level.thinkers.mobjs();
                int id = mobjs.get(random.nextInt(Math.min(9, mobjs.size()))).id;
                Cursor now = session.cursor();
                for (Question question : Question.values()) {
                    Answer answer = question.ask(session.run(), now, id);
                    assertThat(answer.text()).doesNotContain("…").endsWith(".");
                    assertThat(answer.link()).isLessThanOrEqualTo(now);
                    causes.addAll(answer.causes());
                }
                Odds.of(session.run(), now, id);
                new Stepper(session.run()).into(now, Stepper.Way.BACK, Decider.of(session.world(), id));
            }
        });
        assertThat(asked).isEqualTo(trace(session -> {}));
        assertThat(causes).hasSizeGreaterThan(8).doesNotContain(Cause.EDITED, Cause.SCRIPTED);
    }
}
