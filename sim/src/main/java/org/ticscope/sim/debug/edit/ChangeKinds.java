package org.ticscope.sim.debug.edit;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.plugin.Plugins;

/** Every kind of change: the debugger's own and the plug-ins'. No other can be saved. */
public final class ChangeKinds {
    private static final List<ChangeKind> OWN = List.of(
            new ChangeKind("set-field", SetField.class),
            new ChangeKind("move", MoveMobj.class).allowedAs("move", "move {who}"),
            new ChangeKind("spawn", SpawnMobj.class).allowedAs("spawn", "spawn {who}"),
            new ChangeKind("remove", RemoveMobj.class).allowedAs("remove", "remove {who}"),
            new ChangeKind("hurt", HurtMobj.class),
            new ChangeKind("trigger-line", TriggerLine.class),
            new ChangeKind("set-random-index", SetRandomIndex.class),
            new ChangeKind("set-type-field", SetTypeField.class),
            new ChangeKind("set-state-field", SetStateField.class),
            new ChangeKind("start-carrying", StartCarrying.class),
            new ChangeKind("start-random", StartRandom.class),
            new ChangeKind("start-with-type", StartWithType.class));

    /** By name. Two kinds cannot share one. */
    public static final Map<String, ChangeKind> ALL = Stream.concat(
                    OWN.stream(), Plugins.parts(ChangeKind.class).stream())
            .collect(Collectors.toUnmodifiableMap(ChangeKind::name, kind -> kind));

    private ChangeKinds() {}

    /** The kind with a name, or a refusal that lists the names. */
    public static ChangeKind named(String name) {
        ChangeKind kind = ALL.get(name);
        if (kind == null) {
            throw new BadInputException("there is no kind of edit called '" + name + "'; there are "
                    + String.join(", ", new TreeSet<>(ALL.keySet())));
        }
        return kind;
    }
}
