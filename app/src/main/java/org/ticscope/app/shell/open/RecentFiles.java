package org.ticscope.app.shell.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Settings;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.GameVersion;

/** What was opened lately, newest first. Each entry is a whole world, so a demo comes back with its WADs. */
record RecentFiles(Settings settings) {
    private static final int MOST = 10;
    private static final String LIST_BREAK = "\n";

    /** A world with the title that it had. */
    record Entry(String title, WorldSpec spec) {}

    List<Entry> entries() {
        return IntStream.range(0, MOST)
                .mapToObj(this::read)
                .flatMap(Optional::stream)
                .toList();
    }

    /** Built-in scenes are not files, and have a menu of their own. Another map of the same files replaces the last. */
    void add(Game game) {
        if (game.sources().isEmpty()) {
            return;
        }
        List<Entry> entries = new ArrayList<>(List.of(new Entry(game.title(), game.spec())));
        entries().stream()
                .filter(entry -> !filesOf(entry.spec()).equals(filesOf(game.spec())))
                .limit(MOST - 1)
                .forEach(entries::add);
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            String prefix = "recent." + i + ".";
            WorldSpec spec = entries.get(i).spec();
            Map.ofEntries(
                            Map.entry("title", entries.get(i).title()),
                            Map.entry("scenario", text(spec.scenario())),
                            Map.entry("iwad", text(spec.iwad())),
                            Map.entry("files", joined(spec.files())),
                            Map.entry("patches", joined(spec.patches())),
                            Map.entry("demo", text(spec.demo())),
                            Map.entry("warp", text(spec.warp())),
                            Map.entry("skill", Integer.toString(spec.skill())),
                            Map.entry("flags", joined(spec.flags())),
                            Map.entry("version", text(spec.version())))
                    .forEach((key, value) -> values.put(prefix + key, value));
        }
        settings.putAll(values);
    }

    private Optional<Entry> read(int index) {
        Function<String, @Nullable String> value = key -> {
            String text = settings.get("recent." + index + "." + key, "");
            return text.isEmpty() ? null : text;
        };
        String title = value.apply("title");
        String version = value.apply("version");
        try {
            return title == null
                    ? Optional.empty()
                    : Optional.of(new Entry(
                            title,
                            WorldSpec.EMPTY
                                    .withScenario(value.apply("scenario"))
                                    .withIwad(value.apply("iwad"))
                                    .withFiles(split(value.apply("files"))
                                            .map(Path::of)
                                            .toList())
                                    .withPatches(split(value.apply("patches"))
                                            .map(Path::of)
                                            .toList())
                                    .withDemo(value.apply("demo"))
                                    .withWarp(value.apply("warp"))
                                    .withSkill(Integer.parseInt(Objects.requireNonNullElse(value.apply("skill"), "0")))
                                    .withFlags(split(value.apply("flags"))
                                            .map(WorldSpec.Flag::valueOf)
                                            .collect(Collectors.toSet()))
                                    .withVersion(version == null ? null : GameVersion.valueOf(version))));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static List<Object> filesOf(WorldSpec spec) {
        return List.of(text(spec.scenario()), text(spec.iwad()), spec.files(), spec.patches(), text(spec.demo()));
    }

    private static String text(@Nullable Object value) {
        return value == null ? "" : value instanceof Enum<?> constant ? constant.name() : value.toString();
    }

    private static String joined(Collection<?> values) {
        return values.stream().map(RecentFiles::text).collect(Collectors.joining(LIST_BREAK));
    }

    private static Stream<String> split(@Nullable String text) {
        return text == null ? Stream.of() : text.lines();
    }
}
