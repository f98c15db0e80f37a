package org.ticscope.app.features.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.overlays.sight.SightSketch;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class OverlaysTest {
    private static final int TICS = 150;

    private final List<Overlay> overlays = new OverlaysFeature().overlays();
    private final Renderer renderer = new Renderer(overlays, new Renderer.Style(1200, 800, Palette.DARK, "", true));

    private static Session session(String drawing, String... statements) {
        return new Session(GameLoader.open(Scenario.sketch(drawing, statements)));
    }

    private static View showing(String overlay, int selected) {
        return View.DEFAULT.withOverlay(overlay, true).withSelection(Subject.mobj(selected));
    }

    private Sketch sketch(String name, Session session, View view) {
        return overlays.stream()
                .filter(overlay -> overlay.name().equals(name))
                .findFirst()
                .orElseThrow()
                .prepare(session, session.frame(), view);
    }

    @Test
    void eachHasItsNameHelpAndLegend() {
        assertThat(overlays)
                .extracting(Overlay::name)
                .containsExactly(
                        "states", "thinkers", "blockmap", "intercepts", "sound", "angles", "sight", "trails", "marks");
        assertThat(overlays)
                .allMatch(overlay ->
                        !overlay.help().isEmpty() && !overlay.legend().isEmpty());
    }

    @Test
    void aRunWithEveryOverlayInUseHasTheTraceOfASilentOne() throws IOException {
        List<String> scenes = List.of(Scenarios.DEFAULT, "long-shot", "stalled-walk", "ghost-by-crusher");
        for (int seed = 0; seed < scenes.size(); seed++) {
            Game game = GameLoader.open(Scenarios.builtIn(scenes.get(seed)));
            var random = new Random(seed);
            assertThat(trace(game, session -> look(session, random)))
                    .as(scenes.get(seed))
                    .isEqualTo(trace(game, session -> {}));
        }
    }

    private static String trace(Game game, Consumer<Session> betweenTics) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var writer = new TraceWriter(bytes);
        var session = new Session(game);
        for (int tic = 0; tic < TICS; tic++) {
            session.advance();
            betweenTics.accept(session);
            writer.write(session.world());
        }
        writer.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Now and then, draws and hovers over everything with a random selection and settings, between tics or inside one. */
    private void look(Session session, Random random) {
        if (random.nextInt(6) != 0) {
            return;
        }
        int tic = session.cursor().tic();
        if (random.nextInt(3) == 0) {
            session.seek(new Cursor(tic, random.nextInt(session.record(tic).size())));
        }
        Frame frame = session.frame();
        List<Mobj> mobjs = frame.world().level.thinkers.mobjs();
        Mobj mobj = mobjs.get(random.nextInt(mobjs.size()));
        View view = View.DEFAULT
                .withOverlays(overlays.stream().map(Overlay::name).collect(Collectors.toSet()))
                .withSelection(random.nextInt(4) == 0 ? null : Subject.mobj(mobj.id))
                .withSetting(
                        "sound.from",
                        List.of("", "player", "100 100", "nonsense", "-99999 5").get(random.nextInt(5)))
                .withSetting("sound.step", String.valueOf(random.nextInt(7) - 2))
                .withSetting("intercepts.trace", String.valueOf(random.nextInt(7) - 2))
                .withSetting("states.mode", random.nextBoolean() ? "full" : "grouped");
        assertThat(renderer.svg(session, view)).doesNotContain("NaN", "Infinity");
        overlays.forEach(overlay -> overlay.prepare(session, frame, view)
                .explain(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), 8, Subject.mobj(mobj.id)));
        session.seek(tic);
    }

    @Test
    void everyTypeHasBothGraphs() {
        Session session = session("@....");
        for (MobjType type : MobjType.ALL.subList(1, MobjType.ALL.size())) {
            session.edit(new SpawnMobj(type, Fixed.of(200), Fixed.of(32), 0));
            View view = showing("states", session.world().level.thinkers.lastMobjId());
            assertThat(renderer.svg(session, view)).contains("Counts since").doesNotContain("NaN");
            assertThat(renderer.svg(session, view.withSetting("states.mode", "full")))
                    .contains("Counts since")
                    .doesNotContain("NaN");
            session.undo();
        }
    }

    @Test
    void renderShowsTheDiagramsThatPanelsWould() {
        Session session = session("@.4..z", "z = zombieman facing north");
        assertThat(renderer.svg(session, showing("states", 2))).contains("sees or hears", "decides to fire");
        assertThat(renderer.svg(session, showing("states", 2).withSetting("states.mode", "full")))
                .contains("RUN8", "A_Chase");
        assertThat(renderer.svg(session, showing("states", 2).withSetting("states.inset", "off")))
                .doesNotContain("sees or hears");
        assertThat(renderer.svg(session, showing("angles", 2))).contains("faces 90.0°", "2048 of 8192");
        assertThat(renderer.svg(session, showing("sight", 2))).contains("step 32", "has a clear line");
    }

    @Test
    void anOldTraceAndFloodSayWhichTicTheyAreFrom() {
        Session session = session("@...D.z", "script wait 30, fire");
        session.seek(100);
        assertThat(renderer.svg(session, showing("intercepts", 1)))
                .containsPattern("shot, tic 3\\d \\(6\\d tics ago\\)")
                .contains("stopped by Line", "of 128 entries");
        assertThat(renderer.svg(session, showing("sound", 2)))
                .contains("Noise of tic 31", "closed", "the noise does not reach it");
    }

    @Test
    void theGridIsDrawnAsTheEngineBelievesItAfterAnOverflow() {
        var session = new Session(GameLoader.open(Scenarios.builtIn("long-shot")));
        assertThat(renderer.svg(session, showing("blockmap", 1))).doesNotContain("Overwritten");
        session.seek(session.end());
        assertThat(renderer.svg(session, showing("blockmap", 1))).contains("Overwritten");
    }

    @Test
    void eachExplainsWhatIsUnderThePointer() {
        Session session = session("@......d", "d = demon facing west", "script wait 20, fire");
        session.seek(40);
        Mobj demon = session.world().level.mobj(2);
        Map<String, String> expected = Map.of(
                "states",
                "S_SARG_",
                "thinkers",
                "turn 2 of",
                "blockmap",
                "linked only in cell",
                "intercepts",
                "stopped it",
                "sound",
                "remembers Player 1",
                "angles",
                "BAM 0x",
                "sight",
                "clear line to Player 1",
                "trails",
                "stepped here in tic");
        expected.forEach((name, words) -> assertThat(sketch(name, session, showing(name, 2))
                        .explain(Fixed.toDouble(demon.x), Fixed.toDouble(demon.y), 12, Subject.mobj(2)))
                .as(name)
                .contains(words));
    }

    @Test
    void sightKeepsItsMonsterWhileThePlayerIsSelected() {
        Session session = session("@..z...i");
        assertThat(((SightSketch) sketch("sight", session, showing("sight", 1)))
                        .check()
                        .looker())
                .as("the nearest")
                .isEqualTo(2);
        sketch("sight", session, showing("sight", 3));
        var kept = (SightSketch) sketch("sight", session, showing("sight", 1));
        assertThat(kept.check().looker()).isEqualTo(3);
        assertThat(kept.area()).isNotNull();
    }
}
