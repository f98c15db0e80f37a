package org.ticscope.sim.debug.history;

import java.util.Optional;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;

/**
 * Shows an observer a stretch of a run's events. Each method gives the halt that cut the walk short, if one did: what
 * was heard before it still counts. The walk also ends when the observer or the progress says so.
 */
public record Walk(Run run, Progress progress) {
    public Walk(Run run) {
        this(run, Progress.NONE);
    }

    /** Both tics are included, and tic 1 begins with the loading of the level. */
    public Optional<String> over(int firstTic, int lastTic, Observer observer) {
        if (firstTic < 1) {
            throw new BadInputException("there is no tic " + firstTic + ": the first is tic 1");
        }
        try {
            if (firstTic > lastTic) {
                return Optional.empty();
            }
            if (firstTic > 1) {
                return onFrom(run.worldAt(firstTic - 1), lastTic, observer);
            }
            play(run.start(fresh -> observer.attachTo(fresh, 0)), lastTic, observer);
            return Optional.empty();
        } catch (HaltException halt) {
            return Optional.ofNullable(halt.getMessage());
        }
    }

    /** Plays on with the caller's own world of this run. At tic 0 the level's loading is not heard, but its steps count. */
    public Optional<String> onFrom(World world, int lastTic, Observer observer) {
        int[] loadingSteps = {0};
        if (world.tic == 0 && !observer.marksOnly()) {
            run.start(fresh -> fresh.probe.listen(event -> loadingSteps[0]++));
        }
        try {
            if (world.tic < lastTic) {
                observer.attachTo(world, loadingSteps[0]);
                play(world, lastTic, observer);
            }
            return Optional.empty();
        } catch (HaltException halt) {
            return Optional.ofNullable(halt.getMessage());
        } finally {
            world.probe.silence();
        }
    }

    private void play(World world, int lastTic, Observer observer) {
        double start = world.tic;
        run.tick(world, observer);
        while (observer.endTic(world, world.tic)
                && progress.keepGoing((world.tic - start) / (lastTic - start))
                && world.tic < lastTic) {
            observer.attachTo(world, 0);
            run.tick(world, observer);
        }
    }
}
