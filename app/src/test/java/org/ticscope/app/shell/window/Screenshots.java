package org.ticscope.app.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import org.junit.jupiter.api.Test;
import org.ticscope.app.Freedoom;
import org.ticscope.app.cli.Cli;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenarios;

/** Remakes the pictures in screenshots/ from the real window. Its name keeps it out of the usual test run. */
class Screenshots extends WindowTest {
    private static Path file(String name) {
        Path root = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(root.resolve("sim"))) {
            root = root.getParent();
        }
        return root.resolve("screenshots").resolve(name);
    }

    private void show(WorldSpec spec, int tic) {
        open(Opened.of(GameLoader.open(spec)), 1600, 900);
        act(() -> bench.theme().paletteProperty().set(Palette.DARK));
        act(() -> bench.seek(Cursor.after(tic)));
        waitUntil(
                () -> bench.frame().branch().reached() >= bench.frame().branch().end());
    }

    private void show(String scene, int tic) {
        show(WorldSpec.ofScenario(scene), tic);
    }

    private void select(String name) {
        act(() -> bench.select(Subject.mobj(bench.game().scenario().mobj(bench.world(), name).id)));
    }

    /** Goes to a few tics after the first such thing that happened to the selection. */
    private void seekTo(Mark.Kind kind, int later) {
        Branch branch = bench.frame().branch();
        Mark mark = branch.marks().between(0, branch.end()).stream()
                .filter(each ->
                        each.kind() == kind && each.mobj() == bench.view().selectedThinker())
                .findFirst()
                .orElseThrow();
        act(() -> bench.seek(Cursor.after(mark.tic() + later)));
    }

    private void look(double x, double y, double zoom) {
        act(() -> bench.changeView(view -> view.withCamera(new Camera(x, y, zoom))));
    }

    private void set(String name, String value) {
        act(() -> bench.changeView(view -> view.withSetting(name, value)));
    }

    private void save(String name) {
        moveTo(700, 12);
        waitUntil(() -> shell.stage().getScene().getRoot().lookupAll(".field-row").stream()
                .noneMatch(row -> row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("changed"))));
        act(() -> bench.notices().shown().clear());
        snapshot(file(name + ".png"));
    }

    private void saveOverlay(String name) {
        act(() -> bench.switchOverlay(name, true));
        save("overlay-" + name);
        act(() -> bench.switchOverlay(name, false));
    }

    private void click(String control, int times) {
        for (int i = 0; i < times; i++) {
            clickOn("#" + control);
            settle();
        }
    }

    @Test
    void mainWindow() {
        show(Scenarios.DEFAULT, 0);
        select("gunner");
        seekTo(Mark.Kind.ATTACKED, -1);
        command("next-decision");
        click("step-into", 7);
        act(() -> bench.changeView(view -> view.withOverlay("trails", true).withSetting("legend", "off")));
        look(730, 410, 0.62);
        save("main-dark");
        command("light-theme");
        save("main-light");
        command("light-theme");
        act(() -> bench.changeView(view -> view.withOverlays(Set.of())));
        click("ask-odds", 1);
        save("odds");
        click("close-answer", 1);
        select("lookout");
        act(() -> bench.seek(new Cursor(205, 37)));
        click("decision-zoom", 1);
        save("decision");
    }

    @Test
    void ghosts() {
        for (var scene : Map.of("ghost-by-crusher", 4, "long-shot", 7).entrySet()) {
            show(scene.getKey(), 0);
            command("find-ghosts");
            click("ghost-next", scene.getValue());
            save(scene.getKey());
        }
        String[] film = ("render --scenario ghost-by-crusher --tic 50 --to 480 --every 3 --select 3 --overlay ghosts"
                        + " --size 760x520 --center 480,245 --zoom 0.85 --no-legend -o")
                .split(" ");
        assertThat(Cli.run(
                        Stream.concat(
                                        Stream.of(film),
                                        Stream.of(file("ghost.gif").toString()))
                                .toArray(String[]::new),
                        System.out,
                        System.err))
                .isZero();
    }

    @Test
    void workshop() {
        show(Scenarios.DEFAULT, 300);
        select("lookout");
        command("edit-type");
        save("type-editor");
        command("browse-flags");
        save("flags");
        command("new-experiment");
        click("experiment-run", 1);
        save("experiment");
    }

    @Test
    void lesson() {
        show(Scenarios.DEFAULT, 260);
        set("right-dock", "tall");
        save("course");
        click("start-lesson", 1);
        click("lesson-next", 1);
        save("lesson");
    }

    @Test
    void freedoom() {
        show(Freedoom.phase2().withSkill(4), 0);
        act(() -> bench.run(session -> {
            session.edit(new MoveMobj(1, Fixed.of(1010), Fixed.of(-90)));
            session.seek(75);
        }));
        command("sprites");
        look(900, 50, 0.85);
        act(() -> bench.select(Subject.mobj(bench.world().level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.target != null && mobj.has(Flags.COUNTKILL))
                .findFirst()
                .orElseThrow()
                .id)));
        save("freedoom-map01");
    }

    @Test
    void overlays() {
        show(Scenarios.DEFAULT, 0);
        select("lookout");
        seekTo(Mark.Kind.ATTACKED, 6);
        look(860, 330, 0.8);
        saveOverlay("states");
        set("states.mode", "full");
        act(() -> bench.showPanel("state-graph"));
        save("state-machine");
        act(() -> bench.changeView(view -> bench.panels().hiding(view, "state-graph")));
        command("fit");
        seekTo(Mark.Kind.ATTACKED, 17);
        saveOverlay("thinkers");
        act(() -> bench.seek(Cursor.after(420)));
        look(1000, 440, 0.62);
        saveOverlay("trails");
        command("fit");
        select("gunner");
        act(() -> bench.seek(Cursor.after(90)));
        saveOverlay("sound");
        seekTo(Mark.Kind.ATTACKED, 11);
        look(660, 330, 0.85);
        saveOverlay("intercepts");
        saveOverlay("blockmap");
        act(() -> bench.seek(Cursor.after(200)));
        look(900, 440, 1.1);
        saveOverlay("angles");
        command("fit");
        select("sentry");
        seekTo(Mark.Kind.WOKE, 0);
        saveOverlay("sight");
    }

    @Test
    void timeTravel() {
        show(Scenarios.DEFAULT, 900);
        act(() -> bench.run(session -> {
            session.seek(160);
            Mobj player = session.world().players[0].body();
            session.edit(new MoveMobj(player.id, player.x + Fixed.of(200), player.y));
            session.seek(520);
            session.setNotes(session.frame()
                    .notes()
                    .plus(new Bookmark(
                            "The fight goes another way", session.branch().id(), session.cursor())));
        }));
        act(() -> {
            bench.switchOverlay("branch", true);
            bench.showPanel("history");
        });
        select("gunner");
        save("time-travel");
    }

    @Test
    void aiLists() {
        show("guard-squad", 215);
        act(() -> bench.select(Subject.mobj(bench.world().level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.type == MobjType.POSSESSED)
                .findFirst()
                .orElseThrow()
                .id)));
        act(() -> bench.showPanel("ai-lists"));
        command("next-command");
        save("ai-lists");
    }

    @Test
    void movement() {
        show("race", 0);
        act(() -> {
            bench.switchOverlay("race", true);
            bench.showPanel("movement");
        });
        save("race");
        act(() -> {
            bench.switchOverlay("race", false);
            bench.switchOverlay("search", true);
        });
        set("search.nodes", "150");
        save("path-search");
    }
}
