package org.ticscope.app.features.futures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class ForecasterTest {
    /** Stands for a program that takes its time over a tic. */
    private record Stall(Semaphore reached, Semaphore released) implements Change {
        @Override
        public void apply(World world) {
            reached.release();
            released.acquireUninterruptibly();
        }

        @Override
        public String describe(World world) {
            return "Stall";
        }
    }

    @Test
    @Timeout(60)
    void aSlowFutureHoldsNobodyUpAndGivesWayToTheNextQuestion() throws InterruptedException {
        var stall = new Stall(new Semaphore(0), new Semaphore(0));
        Game game = GameLoader.open(Scenario.sketch("@....z"));
        Frame slow = new Session(game, new Inputs(List.of(new Edit(5, Edit.AFTER_TIC, stall, "Stall")), null)).frame();
        var answers = new Semaphore(0);
        var forecaster = new Forecaster(answers::release, fault -> {});
        assertThat(forecaster.ask(new Futures(slow, View.DEFAULT), 1)).isNull();
        stall.reached.acquire();
        var quick = new Futures(new Session(game).frame(), View.DEFAULT);
        assertThat(forecaster.ask(quick, 1)).isNull();
        stall.released.release();
        Outlook outlook;
        do {
            answers.acquire();
            outlook = forecaster.ask(quick, 0);
        } while (outlook.futures() != quick);
        assertThat(outlook.actual().lastTic()).isEqualTo(Futures.USUAL_TICS);
    }
}
