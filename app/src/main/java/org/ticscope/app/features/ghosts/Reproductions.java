package org.ticscope.app.features.ghosts;

import java.util.List;
import java.util.Map;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

/** The built-in scenes that show each bug. */
final class Reproductions {
    private static final List<Map.Entry<String, String>> SCENES = List.of(
            Map.entry("ghost-by-crusher", "A ghost by crusher"),
            Map.entry("ghost-by-door", "A ghost by door"),
            Map.entry("nightmare-control", "No ghost on Nightmare"),
            Map.entry("long-shot", "All-ghosts by a long shot"),
            Map.entry("stalled-walk", "All-ghosts by a stalled walk"));

    private Reproductions() {}

    static List<Command> commands(Workbench bench, GhostsModel lab) {
        return SCENES.stream()
                .map(scene -> new Command(
                        "reproduce-" + scene.getKey(),
                        scene.getValue(),
                        () -> open(bench, lab, scene.getKey(), Map.of())))
                .toList();
    }

    static boolean includes(Scenario scenario) {
        return SCENES.stream().anyMatch(scene -> scene.getKey().equals(scenario.name()));
    }

    static void open(Workbench bench, GhostsModel lab, String name, Map<String, String> parameters) {
        bench.open(
                "Opening " + name,
                job -> Opened.of(GameLoader.open(Scenarios.builtIn(name).with(parameters))),
                () -> {
                    bench.changeSetting(GhostResults.CHOSEN, null);
                    lab.show();
                    bench.play();
                });
    }
}
