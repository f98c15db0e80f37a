package org.ticscope.app.shell.window;

import java.util.Arrays;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Speed;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Session;

/** Play, pause, step by tic, speed and driving. */
final class RunCommands {
    private RunCommands() {}

    static void install(Workbench bench, Shell shell) {
        shell.addCommand(
                        MenuPlace.RUN_PLAY,
                        "play",
                        "Play or pause",
                        () -> bench.playingProperty().set(!bench.isPlaying()))
                .keys("Space");
        shell.addCommand(MenuPlace.RUN_PLAY, "faster", "Faster", () -> shift(bench, 1))
                .keys("Close Bracket");
        shell.addCommand(MenuPlace.RUN_PLAY, "slower", "Slower", () -> shift(bench, -1))
                .keys("Open Bracket");
        shell.addSubmenu(MenuPlace.RUN_PLAY, "Speed", () -> speeds(bench));
        shell.addCommand(MenuPlace.RUN_STEP, "step-tic", "Step one tic", bench::stepTic)
                .keys("Period")
                .icon(Feather.CHEVRON_RIGHT)
                .help("A tic is 1/35 of a second, in which every thinker gets one turn.")
                .onToolbar(90, "Tic");
        shell.addCommand(MenuPlace.RUN_BACK, "back-tic", "Back one tic", () -> {
                    bench.pause();
                    bench.run(Session::stepBack);
                })
                .keys("Comma")
                .icon(Feather.CHEVRON_LEFT)
                .enabledWhen(() -> bench.frame().cursor().tic() > 0)
                .onToolbar(-50, "");
        shell.addCommand(MenuPlace.RUN_BACK, "restart", "Back to the start", () -> bench.seek(Cursor.START))
                .keys("R")
                .icon(Feather.SKIP_BACK)
                .enabledWhen(() -> bench.frame().cursor().tic() > 0)
                .onToolbar(-90, "");
        shell.addCommand(MenuPlace.RUN_DRIVE, "drive", "Drive the player", () -> drive(bench))
                .keys("G")
                .icon(Feather.NAVIGATION)
                .help(
                        "Move with W, A, S and D, and aim and fire with the mouse. In a demo this takes over, and the demo stays as a branch.")
                .checkedWhen(() -> bench.isDriving());
    }

    static List<Command> speeds(Workbench bench) {
        return Arrays.stream(Speed.values())
                .map(speed -> Command.of(
                                speed.title(), () -> bench.speedProperty().set(speed))
                        .checkedWhen(() -> bench.speedProperty().get() == speed))
                .toList();
    }

    private static void shift(Workbench bench, int steps) {
        bench.speedProperty().set(bench.speedProperty().get().shifted(steps));
    }

    private static void drive(Workbench bench) {
        boolean start = !bench.isDriving();
        bench.drivingProperty().set(start);
        if (start && bench.speedProperty().get().compareTo(Speed.NORMAL) > 0) {
            bench.speedProperty().set(Speed.NORMAL);
        }
    }
}
