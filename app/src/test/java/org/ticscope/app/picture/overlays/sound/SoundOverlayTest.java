package org.ticscope.app.picture.overlays.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class SoundOverlayTest {
    @Test
    void withManyOverlaysOnTheWashGivesWayDuringPlayButTheTicIsStillNamed() {
        var sources = new OverlaySources();
        var renderer =
                new Renderer(List.of(new SoundOverlay(sources)), new Renderer.Style(800, 600, Palette.DARK, "", false));
        var session = new Session(GameLoader.open(Scenario.sketch("@.12,3.z", "script wait 30, fire")));
        session.seek(40);
        View view = View.DEFAULT.withOverlays(Set.of("sound", "sight", "states", "trails"));
        String paused = renderer.svg(session, view);
        sources.setPlaying(true);
        assertThat(renderer.svg(session, view)).contains("Noise of tic 31").hasSizeLessThan(paused.length());
        sources.setPlaying(false);
        assertThat(renderer.svg(session, view)).isEqualTo(paused);
    }
}
