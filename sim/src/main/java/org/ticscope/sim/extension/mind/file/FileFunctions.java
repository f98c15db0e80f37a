package org.ticscope.sim.extension.mind.file;

import java.util.List;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.ExtraFunction;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.words.MindValues;
import org.ticscope.sim.play.World;

/** What the debugger's expressions can ask about a mind file. Each gives none for a mobj that has no such mind. */
final class FileFunctions {
    private interface Body {
        Object of(MindFile file, MindState state, String word, World world);
    }

    private FileFunctions() {}

    static List<ExtraFunction> all() {
        return List.of(
                function(
                        "is-in",
                        (file, state, name, world) -> file.nodes()
                                .anyMatch(node -> !node.name().isEmpty()
                                        && Values.same(node.name(), name)
                                        && state.isDoing(node))),
                function("nodes", (file, state, start, world) -> (double) file.nodes()
                        .filter(node -> (node.head().text() + " ").startsWith(start + " "))
                        .count()),
                function("remembered", FileFunctions::remembered));
    }

    private static ExtraFunction function(String name, Body body) {
        return new ExtraFunction(name, 2, (values, world) -> {
            int mobj = WorldValues.mobj(values.get(0), world).id;
            return MindFile.of(world, mobj)
                    .map(file -> body.of(file, file.stateOf(world, mobj), Values.text(values.get(1)), world))
                    .orElse(Nothing.NONE);
        });
    }

    private static Object remembered(MindFile file, MindState state, String name, World world) {
        int place = file.remembered().indexOf(name);
        Object value = place < 0 ? Nothing.NONE : state.remembered(place);
        if (value instanceof Point point) {
            return new Position(point.x(), point.y());
        }
        if (value instanceof MindValues.ThingId thing) {
            return Subject.mobj(thing.id());
        }
        return value instanceof Double || value instanceof Boolean || value == Nothing.NONE
                ? value
                : MindValues.text(value, world);
    }
}
