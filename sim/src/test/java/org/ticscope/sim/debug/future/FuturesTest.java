package org.ticscope.sim.debug.future;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.future.Forecast.Fate;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

class FuturesTest {
    private static final Game BRAWL = Scenes.brawl();
    private static final View FAN = View.DEFAULT.withSetting(Futures.RUNS, "256");

    /** Two sessions have the same done to them, but in one there is also dragging, with futures, that is never released. */
    @Property(tries = 15, seed = "13")
    void draggingAndFuturesLeaveTheTraceUnchanged(@ForAll long seed) throws IOException {
        var plain = new Session(BRAWL);
        var dragged = new Session(BRAWL);
        var dragging = new Random(~seed);
        var doing = new Random(seed);
        var doingTheSame = new Random(seed);
        for (int i = 0; i < 12; i++) {
            Scenes.fiddle(plain, doing);
            Scenes.fiddle(dragged, doingTheSame);
            try {
                Session preview = dragged.preview(Scenes.randomChange(dragged.world(), dragging));
                lookAhead(preview);
            } catch (BadInputException refused) {
                // A refused change must leave no trace either.
            }
            lookAhead(dragged);
            assertThat(Fingerprint.of(dragged.world())).isEqualTo(Fingerprint.of(plain.world()));
        }
        assertThat(dragged.branches()).hasSameSizeAs(plain.branches());
        assertThat(trace(dragged)).isEqualTo(trace(plain));
    }

    @Property(tries = 25, seed = "14")
    void aPreviewIsWhatTheEditThenMakes(@ForAll long seed) {
        var random = new Random(seed);
        var session = new Session(BRAWL);
        for (int i = 0; i < 6; i++) {
            Scenes.fiddle(session, random);
        }
        Mobj mobj = session.world().viewedPlayer().body();
        var move = new MoveMobj(mobj.id, mobj.x + Fixed.of(9), mobj.y);
        Session preview = session.preview(move);
        session.edit(move);
        assertThat(preview.cursor()).isEqualTo(session.cursor());
        assertThat(preview.run().inputs()).isEqualTo(session.run().inputs());
        assertThat(Fingerprint.of(preview.world())).isEqualTo(Fingerprint.of(session.world()));
    }

    @Test
    void whatIsForetoldThenHappens() {
        var session = new Session(Scenes.duel());
        Forecast forecast = new Futures(session.frame(), View.DEFAULT).actual(() -> true);
        session.seek(Futures.USUAL_TICS);
        assertThat(ticsOf(forecast, Fate.WAKES)).isNotEmpty().isEqualTo(ticsOf(session, Mark.Kind.WOKE));
        assertThat(ticsOf(forecast, Fate.ATTACKS)).isEqualTo(ticsOf(session, Mark.Kind.ATTACKED));
        assertThat(ticsOf(forecast, Fate.DIES)).isEqualTo(ticsOf(session, Mark.Kind.DIED));
    }

    @Test
    void openingARunPlaysThatFutureAndLeavesThePinnedFanAsItWas() {
        var session = new Session(Scenes.of("@.......z", "z = zombieman facing west"));
        session.seek(20);
        View pinned = Futures.pin(FAN, 20, 0);
        List<Forecast> fan = new Futures(session.frame(), pinned).fan(0, 256, () -> true);
        assertThat(ticsOf(fan.get(7), Fate.ATTACKS)).isNotEqualTo(ticsOf(fan.get(200), Fate.ATTACKS));
        for (int index : List.of(7, 200)) {
            new Futures(session.frame(), pinned).open(session, index);
            session.seek(20 + Futures.USUAL_TICS);
            assertThat(ticsOf(session, Mark.Kind.ATTACKED).stream().filter(tic -> tic > 20))
                    .containsExactlyElementsOf(ticsOf(fan.get(index), Fate.ATTACKS));
            assertThat(new Futures(session.frame(), pinned).fan(0, 256, () -> true))
                    .isEqualTo(fan);
        }
        assertThat(session.branches()).hasSize(2);
    }

    @Test
    void aFutureThatHaltsEndsThereAndOneThatIsNotWantedStops() {
        var gone = new Edit(30, Edit.AFTER_TIC, new RemoveMobj(99), "Remove it");
        var futures = new Futures(new Session(Scenes.duel(), new Inputs(List.of(gone), null)).frame(), FAN);
        assertThat(futures.fan(0, 4, () -> true)).allSatisfy(run -> {
            assertThat(run.lastTic()).isEqualTo(30);
            assertThat(run.halt()).contains("Remove it");
        });
        assertThatThrownBy(() -> futures.fan(0, 256, () -> false)).isInstanceOf(CancellationException.class);
    }

    private static void lookAhead(Session session) {
        var futures = new Futures(session.frame(), FAN.withSetting(Futures.TICS, "25"));
        futures.actual(() -> true);
        futures.fan(0, 3, () -> true);
    }

    private static String trace(Session session) throws IOException {
        var text = new ByteArrayOutputStream();
        var writer = new TraceWriter(text);
        for (int tic = 0; tic <= 200; tic++) {
            session.seek(tic);
            writer.write(session.world());
        }
        writer.flush();
        return text.toString(StandardCharsets.UTF_8);
    }

    private static List<Integer> ticsOf(Forecast forecast, Fate fate) {
        return forecast.happenings().stream()
                .filter(each -> each.fate() == fate && each.mobj() == 2)
                .map(each -> each.at().tic())
                .toList();
    }

    private static List<Integer> ticsOf(Session session, Mark.Kind kind) {
        return session.branch().marks().ofKind(kind).stream()
                .filter(mark -> mark.mobj() == 2)
                .map(Mark::tic)
                .toList();
    }
}
