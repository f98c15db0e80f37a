package org.ticscope.lessons.run;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.SceneText;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.scenario.Parameter;
import org.ticscope.sim.scenario.Scenario;

/** A lesson's scenes as one student gets them. */
final class Variant {
    private static final int COMPILING_COST = 200_000;

    private final Lesson lesson;
    private final String student;
    private final boolean byName;
    private final Map<List<Object>, Setting> compiled = new HashMap<>();
    private final Map<String, String> chosen = new TreeMap<>();

    /** The key is from {@link StudentIds}. An empty one leaves each parameter at its default. */
    Variant(Lesson lesson, String studentKey) {
        this(lesson, studentKey, false);
    }

    Variant(Lesson lesson, String studentKey, boolean byName) {
        this.byName = byName;
        this.lesson = lesson;
        this.student = studentKey;
    }

    private SceneText textOf(String name) {
        SceneText scene = lesson.scenes().get(name);
        if (scene == null) {
            throw new BadInputException("there is no scene '" + name + "'; this lesson has "
                    + String.join(", ", lesson.scenes().keySet()));
        }
        return scene;
    }

    /** The fixed values, and the seed's choice for each parameter that neither they nor the id choose. It is the same for all students. */
    Map<String, String> seeded(String name, Map<String, String> fixed, int seed) {
        Map<String, String> values = new HashMap<>(fixed);
        for (Parameter parameter : textOf(name).asWritten().parameters()) {
            if (!lesson.varied().contains(parameter.name())) {
                values.putIfAbsent(
                        parameter.name(),
                        parameter.pick(ByteBuffer.wrap(Lesson.digest(seed + "\n" + parameter.name()))
                                .getLong()));
            }
        }
        return values;
    }

    synchronized Setting scene(String name, Map<String, String> fixed, Budget budget) {
        SceneText scene = textOf(name);
        return compiled.computeIfAbsent(List.of(name, fixed), key -> {
            budget.spend(COMPILING_COST);
            Scenario usual = scene.asWritten();
            budget.spend(2L * usual.inputs().size() * usual.map().things.size() + 500L * usual.map().lines.length);
            Map<String, String> values = new HashMap<>();
            for (Parameter parameter : usual.parameters()) {
                if (lesson.varied().contains(parameter.name()) && !fixed.containsKey(parameter.name())) {
                    String value = student.isEmpty() ? parameter.value() : parameter.pick(selectorFor(parameter));
                    values.put(parameter.name(), value);
                    chosen.putIfAbsent(parameter.name(), value);
                }
            }
            for (String given : fixed.keySet()) {
                if (usual.parameters().stream()
                        .noneMatch(parameter -> parameter.name().equals(given))) {
                    throw new BadInputException("the scene '" + name + "' has no parameter '" + given + "'");
                }
            }
            values.putAll(fixed);
            Scenario chosenScene = values.isEmpty() ? usual : scene.compile(values);
            return new Setting(name, byName ? chosenScene.calledByName() : chosenScene);
        });
    }

    synchronized Map<String, String> chosen() {
        return new TreeMap<>(chosen);
    }

    private long selectorFor(Parameter parameter) {
        return ByteBuffer.wrap(Lesson.digest(student + "\n" + lesson.id() + "\n" + parameter.name()))
                .getLong();
    }
}
