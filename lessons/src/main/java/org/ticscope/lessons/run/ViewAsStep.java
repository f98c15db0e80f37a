package org.ticscope.lessons.run;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.SceneText;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.view.ViewSettings;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;
import org.ticscope.sim.wad.TicCommand;

/** Writes the step that brings a scene to a moment, with the edits and driving that led there, and shows it as a view does. */
public final class ViewAsStep {
    /** Begins the comment that stands for an edit which no statement can make. */
    public static final String LEFT_OUT = "# Left out: ";

    /** Every page has these. */
    private static final Set<String> USUAL_PANELS = Set.of("lesson", "inspector", "timeline");

    private final Scenario scenario;
    private final World start;
    private final List<String> statements = new ArrayList<>();
    private int tic;

    private ViewAsStep(Frame frame) {
        scenario = frame.game().scenario() == null ? refuse() : frame.game().scenario();
        start = scenario.start();
    }

    private static Scenario refuse() {
        throw new BadInputException(
                "A lesson plays scenarios, and this is a map from a WAD. Open or paint a scene first.");
    }

    /** The text to add to the end of a lesson, with the scene itself unless the lesson has it. */
    public static String of(Frame frame, View view, @Nullable Lesson lesson) {
        var writer = new ViewAsStep(frame);
        Map<String, SceneText> scenes = lesson == null ? Map.of() : lesson.scenes();
        String text = writer.scenario.text().strip();
        Optional<String> known = scenes.keySet().stream()
                .filter(name ->
                        Objects.requireNonNull(scenes.get(name)).text().strip().equals(text))
                .findFirst();
        String name = known.orElseGet(() -> writer.sceneName(scenes.keySet()));
        String title = unused(
                "Step ",
                lesson == null
                        ? List.of()
                        : lesson.steps().stream().map(LessonStep::title).toList());
        writer.openScene(name);
        writer.replay(frame);
        writer.look(view, frame.world());
        return (known.isPresent() ? "" : "```scene " + name + "\n" + text + "\n```\n\n") + "## " + title + "\n\n```do\n"
                + String.join("\n", writer.statements) + "\n```\n\nSay here what to look at.\n";
    }

    private static String unused(String stem, Collection<String> taken) {
        return IntStream.iterate(taken.size() + 1, n -> n + 1)
                .mapToObj(n -> stem + n)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private String sceneName(Set<String> taken) {
        String name = scenario.title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return name.matches("[a-z].{0,23}") && !taken.contains(name) ? name : unused("scene-", taken);
    }

    private void openScene(String name) {
        String values = scenario.parameters().stream()
                .filter(parameter -> !parameter.value().equals(parameter.defaultValue()))
                .map(parameter -> parameter.name() + " = " + literal(parameter.value()))
                .collect(Collectors.joining(", "));
        statements.add("scene " + name + (values.isEmpty() ? "" : " with " + values));
    }

    private void replay(Frame frame) {
        int last = frame.cursor().ticsDone();
        Takeover driven = frame.run().inputs().takeover();
        for (Edit edit : frame.run().inputs().edits()) {
            if (edit.tic() <= last) {
                if (driven != null && driven.firstTic() <= edit.tic()) {
                    drive(driven, last);
                    driven = null;
                }
                runTo(edit.tic());
                statements.add(wordsFor(edit.change(), frame.world())
                        .orElse(LEFT_OUT + edit.text().replaceAll("\\s+", " ")));
            }
        }
        if (driven != null && driven.firstTic() <= last) {
            drive(driven, last);
        }
        runTo(last);
        if (frame.cursor().isInside()) {
            statements.add("# The view was inside the next tic. 'run until EVENT' stops there.");
        }
    }

    private void runTo(int later) {
        if (later > tic) {
            statements.add("run to " + later);
            tic = later;
        }
    }

    private void drive(Takeover driven, int last) {
        runTo(driven.firstTic() - 1);
        List<String> commands = new ArrayList<>();
        int from = driven.firstTic();
        for (int next = from + 1; next <= last + 1; next++) {
            TicCommand held = driven.at(from);
            if (next > last || !driven.at(next).equals(held)) {
                commands.add((held.equals(TicCommand.IDLE)
                                ? "wait "
                                : "input " + held.forward() + " " + held.side() + " " + (held.turn() >> 8) + " "
                                        + held.buttons() + " ")
                        + (next - from));
                from = next;
            }
        }
        statements.add("drive " + String.join(", ", commands));
    }

    private Optional<String> wordsFor(Change change, World world) {
        if (change instanceof MoveMobj move) {
            return Optional.of("move " + nameOf(Subject.mobj(move.mobj())) + " to " + point(move.x(), move.y()));
        }
        if (change instanceof SpawnMobj spawn) {
            return Optional.of("spawn " + spawn.type().doomName() + " at " + point(spawn.x(), spawn.y()) + " facing "
                    + Figures.decimal(Angle.toDegrees(spawn.angle()), 8));
        }
        if (change instanceof RemoveMobj) {
            return Optional.of("remove " + nameOf(Subject.mobj(change.mobj())));
        }
        if (change instanceof SetField set) {
            return Optional.of(plainly(set, world)
                    .orElse("edit set-field " + nameOf(set.subject()) + ", \"" + set.field() + "\", " + set.value()));
        }
        return byItsParts(change);
    }

    /** Only where the value as people read it says exactly what was set. */
    private Optional<String> plainly(SetField set, World world) {
        try {
            Field field = Fields.named(world, set.subject(), set.field());
            String shown = field.display(world, set.value());
            return field.parse(world, set.subject(), shown) == set.value() && !shown.contains("\"")
                    ? Optional.of("set " + nameOf(set.subject()) + "." + set.field() + " = " + literal(shown))
                    : Optional.empty();
        } catch (BadInputException goneOrUnreadable) {
            return Optional.empty();
        }
    }

    private Optional<String> byItsParts(Change change) {
        String kind = ChangeKinds.ALL.values().stream()
                .filter(each -> each.type() == change.getClass())
                .findFirst()
                .orElseThrow()
                .name();
        List<String> parts = new ArrayList<>();
        for (RecordComponent part : change.getClass().getRecordComponents()) {
            Object value;
            try {
                value = part.getAccessor().invoke(change);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(kind + " is not a public record", e);
            }
            if (kind.equals("set-lists")) {
                return Optional.of(
                        "lists\n" + value.toString().strip().replace("{", "\\{").indent(2) + "end");
            }
            if (value instanceof Integer number) {
                parts.add(part.getName().equals("mobj") ? nameOf(Subject.mobj(number)) : number.toString());
            } else if (value instanceof Boolean yes) {
                parts.add(yes ? "yes" : "no");
            } else if (value instanceof Enum<?>) {
                parts.add(literal(value instanceof MobjType type ? type.doomName() : value.toString()));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of("edit " + kind + " " + String.join(", ", parts));
    }

    private void look(View view, World world) {
        Subject selected = view.selection();
        boolean named = selected != null && selected.existsIn(world) && selected.kind() != Subject.Kind.SECTOR_THINKER;
        statements.add("select " + (selected != null && named ? nameOf(selected) : "none"));
        Camera camera = view.camera();
        if (camera == null) {
            statements.add("camera fit");
        } else {
            statements.add((view.follow()
                            ? "camera follows " + (selected != null && named ? nameOf(selected) : "player")
                            : "camera on point(" + Math.round(camera.x()) + ", " + Math.round(camera.y()) + ")")
                    + " zoom " + Figures.decimal(Math.max(0.02, Math.min(32, camera.zoom())), 2));
        }
        statements.add("overlays " + listed(view.overlays().stream()));
        statements.add("panels " + listed(view.activePanels().stream().filter(panel -> !USUAL_PANELS.contains(panel))));
        statements.add("show " + Staging.leader(view)
                + Staging.mapPlace(view)
                        .map(place -> place == Staging.MapPlace.BESIDE ? " beside map" : " above map")
                        .orElse(""));
        if (view.rawNumbers()) {
            statements.add("numbers raw");
        }
        view.settings().forEach((name, value) -> {
            if (ViewSettings.allows(name, value) && !name.equals("bottom-dock")) {
                statements.add("setting " + name + " " + value);
            }
        });
    }

    private static String listed(Stream<String> names) {
        String all = names.collect(Collectors.joining(" "));
        return all.isEmpty() ? "none" : all;
    }

    private String nameOf(Subject subject) {
        if (subject.kind() == Subject.Kind.LINE || subject.kind() == Subject.Kind.SECTOR) {
            return English.words(subject.kind()) + "(" + subject.number() + ")";
        }
        Mobj mobj = subject.mobjIn(start);
        if (mobj != null && mobj == start.players[0].mobj) {
            return "player";
        }
        return Optional.ofNullable(mobj)
                .flatMap(scenario.cast()::nameOf)
                .filter(name -> scenario.cast().thingNumbers(name).size() == 1)
                .orElse("mobj(" + subject.number() + ")");
    }

    private static String point(int x, int y) {
        return "point(" + Figures.decimal(Fixed.toDouble(x), 5) + ", " + Figures.decimal(Fixed.toDouble(y), 5) + ")";
    }

    private static String literal(String value) {
        return value.matches("-?\\d+(\\.\\d+)?") ? value : '"' + value + '"';
    }
}
