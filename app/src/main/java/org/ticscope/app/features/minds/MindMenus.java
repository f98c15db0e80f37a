package org.ticscope.app.features.minds;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.mind.MindExamples;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.text.English;

/** The choices of a mind, for the map, the inspector, the menu bar and the editor. */
record MindMenus(Workbench bench, MindDrafts drafts, MindRuns runs, MindFiles files) {
    static boolean canHaveOne(@Nullable Mobj mobj) {
        return mobj != null && mobj.isMonster();
    }

    List<Command> forMobj(@Nullable Mobj mobj) {
        return mobj == null || !canHaveOne(mobj)
                ? List.of()
                : List.of(Command.submenu("Mind", () -> choices(mobj, alone(mobj))), ofKind(mobj));
    }

    List<Command> forSelection() {
        Mobj mobj = bench.selectedMobj();
        return mobj == null || !canHaveOne(mobj)
                ? List.of()
                : Stream.concat(choices(mobj, alone(mobj)).stream(), Stream.of(ofKind(mobj)))
                        .toList();
    }

    private Command ofKind(Mobj mobj) {
        return Command.submenu("Mind of " + every(mobj.type), () -> choices(mobj, wholeKind(mobj.type)));
    }

    private List<Command> choices(Mobj mobj, BrainFile.Takers takers) {
        Seat seat = Minds.in(bench.world()).seatOf(mobj.id);
        Consumer<MindDraft> give = draft -> {
            bench.select(Subject.mobj(mobj.id));
            runs.give(draft, takers);
        };
        List<Command> choices = new ArrayList<>();
        choices.add(Command.of("Doom's own AI", () -> runs.takeBack(takers))
                .checkedWhen(() -> Brain.conductIn(bench.world(), mobj.id) == null));
        drafts.all()
                .forEach(draft -> choices.add(Command.of(draft.name, () -> give.accept(draft))
                        .checkedWhen(() -> seat != null && seat.mind.equals(draft.name))));
        choices.addAll(sources(give));
        choices.add(runs.fromStartSwitch());
        return choices;
    }

    /** Where another mind can come from. */
    List<Command> sources(Consumer<MindDraft> then) {
        return List.of(
                Command.submenu(
                        "A new one",
                        () -> NewMind.ALL.stream()
                                .map(starter -> Command.of(
                                        starter.title(),
                                        () -> files.begin(starter.unlike(name -> drafts.named(name) != null), then)))
                                .toList()),
                Command.submenu(
                        "A new folder for an IDE",
                        () -> Stream.of(Starter.values())
                                .map(starter -> Command.of(
                                        English.capital(English.words(starter)) + "…",
                                        () -> files.beginFolder(starter, then)))
                                .toList()),
                Command.submenu(
                        "An example",
                        () -> MindExamples.names().stream()
                                .map(name -> Command.of(name, () -> files.begin(MindExamples.named(name), then)))
                                .toList()),
                Command.of("From a file…", () -> files.choose(then)));
    }

    /** Whom a mind in the editor can be given to. */
    List<Command> takers(MindDraft draft) {
        World world = bench.world();
        Mobj selected = bench.selectedMobj();
        List<Command> takers = new ArrayList<>();
        if (selected != null && canHaveOne(selected)) {
            takers.add(Command.of(Subject.mobj(selected.id).title(world), () -> runs.give(draft, alone(selected))));
        }
        takers.add(Command.of(
                "A monster on the map…",
                () -> bench.pickMobj(
                        "Click the monster that gets " + draft.name,
                        id -> runs.give(draft, new BrainFile.Takers(List.of(id), null)))));
        world.level.thinkers.mobjs().stream()
                .filter(Mobj::isMonster)
                .map(mobj -> mobj.type)
                .distinct()
                .forEach(kind ->
                        takers.add(Command.of(English.capital(every(kind)), () -> runs.give(draft, wholeKind(kind)))));
        takers.add(runs.fromStartSwitch());
        return takers;
    }

    private static BrainFile.Takers alone(Mobj mobj) {
        return new BrainFile.Takers(List.of(mobj.id), null);
    }

    private static BrainFile.Takers wholeKind(MobjType kind) {
        return new BrainFile.Takers(List.of(), kind);
    }

    private static String every(MobjType kind) {
        return "every " + kind.title().toLowerCase(Locale.ROOT);
    }
}
