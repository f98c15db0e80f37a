package org.ticscope.sim.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScenarioTextTest {
    private static final String TEXT =
            "scenario 1\n# Mine\nmap\n  #...\n  @2z2\nend\nthing barrel at 100 100 # loose\nscript attack z\n";

    private static ThingRewriter.Changed movedTo(int x, int y) {
        var changed = new ThingRewriter.Changed();
        changed.at = new ScenePoint(x, y);
        return changed;
    }

    @Test
    void theDrawingGrowsNorthAndEastAndNothingElseChanges() {
        assertThat(new ScenarioText(TEXT).painted(3, 1, 4, 3, '.').text())
                .isEqualTo(TEXT.replace("map\n  #...\n", "map\n  ###..\n  ###..\n  #....\n"));
    }

    @Test
    void paintingThePlayerMovesItAndPaintingOverAThingRemovesItsLine() {
        assertThat(new ScenarioText(TEXT).painted(1, 1, 1, 1, '@').text())
                .isEqualTo("scenario 1\n# Mine\nmap\n  #@..\n  22z2\nend\nscript attack z\n");
    }

    @Test
    void aTextWithNoDrawingCannotBePaintedOn() {
        assertThat(new ScenarioText("map\n x = $").painted(0, 0, 0, 0, '.').text())
                .isEqualTo("map\n x = $");
    }

    @Test
    void aMovedThingKeepsItsGroundItsCommentAndTheNameThatAScriptUses() {
        var rewriter = new ThingRewriter(Scenario.read("t", TEXT), TEXT);
        assertThat(rewriter.change(1, movedTo(200, 90))).isTrue();
        assertThat(rewriter.change(2, movedTo(140, 100))).isTrue();
        assertThat(rewriter.text()).contains("@222", "at 140 100 # loose", "thing zombieman at 200 90 name z");
        assertThat(Scenario.read("t", rewriter.text()).cast().place("z")).contains(new ScenePoint(200, 90));
    }

    @Test
    void aThingThatAParameterPlacesIsLeftAlone() {
        String text = "scenario 1\nparam gap 90 from 80 to 99\nmap\n  @..\nend\nthing imp at $gap 32\n";
        var rewriter = new ThingRewriter(Scenario.read("t", text), text);
        assertThat(rewriter.change(1, movedTo(150, 32))).isFalse();
        assertThat(rewriter.text()).isEqualTo(text);
    }
}
