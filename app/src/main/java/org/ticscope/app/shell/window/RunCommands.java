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
                new Command(
                                "play",
                                "Play or pause",
                                () -> bench.playingProperty()
                                        .set(!bench.playingProperty().get()))
                        .keys("Space"));
        shell.addCommand(
                MenuPlace.RUN_PLAY, new Command("faster", "Faster", () -> shift(bench, 1)).keys("Close Bracket"));
        shell.addCommand(
                MenuPlace.RUN_PLAY, new Command("slower", "Slower", () -> shift(bench, -1)).keys("Open Bracket"));
        shell.addCommand(MenuPlace.RUN_PLAY, Command.submenu("Speed", () -> speeds(bench)));
        shell.addTool(
                90,
                "Tic",
                shell.addCommand(
                        MenuPlace.RUN_STEP,
                        new Command("step-tic", "Step one tic", bench::stepTic)
                                .keys("Period")
                                .icon(Feather.CHEVRON_RIGHT)
                                .help("A tic is 1/35 of a second, in which every thinker gets one turn.")));
        shell.addTool(
                -50,
                "",
                shell.addCommand(
                        MenuPlace.RUN_BACK,
                        new Command("back-tic", "Back one tic", () -> {
                                    bench.pause();
                                    bench.run(Session::stepBack);
                                })
                                .keys("Comma")
                                .icon(Feather.CHEVRON_LEFT)
                                .enabledWhen(() -> bench.frame().cursor().tic() > 0)));
        shell.addTool(
                -90,
                "",
                shell.addCommand(
                        MenuPlace.RUN_BACK,
                        new Command("restart", "Back to the start", () -> bench.seek(Cursor.START))
                                .keys("R")
                                .icon(Feather.SKIP_BACK)
                                .enabledWhen(() -> bench.frame().cursor().tic() > 0)));
        shell.addCommand(
                MenuPlace.RUN_DRIVE,
                new Command("drive", "Drive the player", () -> drive(bench))
                        .keys("G")
                        .icon(Feather.NAVIGATION)
                        .help(
                                "Move with W, A, S and D, and aim and fire with the mouse. In a demo this takes over, and the demo stays as a branch.")
                        .checkedWhen(() -> bench.drivingProperty().get()));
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
        boolean start = !bench.drivingProperty().get();
        bench.drivingProperty().set(start);
        if (start && bench.speedProperty().get().compareTo(Speed.NORMAL) > 0) {
            bench.speedProperty().set(Speed.NORMAL);
        }
    }
}
