package org.ticscope.sim.extension.ailist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** A sketched scenario in which the thing "z" runs list 0401. Lines of lists are parted by semicolons. */
final class Scene {
    final Scenario scenario;
    final World world;

    Scene(String drawing, String lists, String... statements) {
        List<String> all = new ArrayList<>(List.of(statements));
        if (all.stream().noneMatch(line -> line.startsWith("z ="))) {
            all.add("z = zombieman facing west list 0401");
        }
        all.add("lists\nlist 0401\n" + lists.replace(';', '\n') + "\nendlist\nend");
        scenario = Scenario.sketch(drawing, all.toArray(String[]::new));
        world = scenario.start();
    }

    static Scene of(String lists) {
        return new Scene("@...z", lists);
    }

    Scene play(int tics) {
        scenario.play(world, tics);
        return this;
    }

    AiLists lists() {
        return AiLists.in(world);
    }

    Mobj mobj(String name) {
        return scenario.mobj(world, name);
    }

    Chr chr(String name) {
        return lists().character(mobj(name).id);
    }

    /** Everything that dprint has written. */
    String log() {
        return lists().messages().stream().map(Message::text).collect(Collectors.joining(" "));
    }

    int distance(String name, String place) {
        var point = scenario.cast().place(place).orElseThrow();
        return Fixed.whole(Spot.of(mobj(name)).distanceTo(new Spot(Fixed.of(point.x()), Fixed.of(point.y()))));
    }

    void hurt(String name, int damage) {
        world.damage.deal(mobj(name), null, mobj("player"), damage);
    }
}
