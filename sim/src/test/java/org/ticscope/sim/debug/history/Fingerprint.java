package org.ticscope.sim.debug.history;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import org.ticscope.sim.info.State;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Everything that a world can change, as text. It walks fields by reflection, so state added to play later is covered too. */
public final class Fingerprint {
    private final StringBuilder text = new StringBuilder();
    private final Map<Object, Integer> seen = new IdentityHashMap<>();
    private final Deque<Object> waiting = new ArrayDeque<>();

    private Fingerprint() {}

    public static String of(World world) {
        var print = new Fingerprint();
        print.text
                .append(world.tic)
                .append(' ')
                .append(world.randomIndex)
                .append(' ')
                .append(world.extensions.randomIndex)
                .append(' ')
                .append(world.phase());
        print.add(world.level);
        print.add(world.players);
        print.add(world.scratch);
        print.add(world.flow);
        while (!print.waiting.isEmpty()) {
            print.expand(print.waiting.remove());
        }
        return print.text.toString();
    }

    private void add(Object value) {
        text.append(' ');
        if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Enum<?>) {
            text.append(value);
        } else if (value instanceof Record) {
            text.append(
                    value instanceof State state
                            ? state.name() + state.tics()
                            : value.getClass().getSimpleName());
        } else if (value instanceof LevelMap map) {
            text.append(map.name);
        } else if (value instanceof Line line) {
            text.append(line.number);
        } else if (value instanceof int[][] || value instanceof World) {
            text.append("shared");
        } else {
            text.append('#').append(seen.computeIfAbsent(value, fresh -> {
                waiting.add(fresh);
                return seen.size();
            }));
        }
    }

    private void expand(Object value) {
        text.append('\n').append(value.getClass().getSimpleName());
        if (value instanceof java.util.Collection<?> items) {
            items.forEach(this::add);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
                add(java.lang.reflect.Array.get(value, i));
            }
        } else {
            for (Class<?> type = value.getClass();
                    type.getName().startsWith("org.ticscope");
                    type = type.getSuperclass()) {
                Arrays.stream(type.getDeclaredFields())
                        .filter(field ->
                                !Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers()))
                        .forEach(field -> add(read(field, value)));
            }
        }
    }

    private static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            field.setAccessible(true);
            // An unlinked thinker's place in the list is never read again, so copies do not keep it.
            return field.getName().equals("next") && owner instanceof Thinker thinker && thinker.removed
                    ? null
                    : field.get(owner);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
