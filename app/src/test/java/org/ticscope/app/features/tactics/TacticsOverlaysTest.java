package org.ticscope.app.features.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.app.cli.Cli;
import org.ticscope.sim.extension.mind.MindExamples;

class TacticsOverlaysTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        flock     | imp       | flock.mind         | forces    | >velocity<
        flock     | imp       | flock.mind         | mesh      | To the player: no route
        crossfire | zombieman | pin-and-flank.mind | grid      | Tic 3: a route of length
        crossfire | zombieman | pin-and-flank.mind | cover     | >chosen<
        crossfire | zombieman | pin-and-flank.mind | influence | “exposed”, from 0 to 1
        crossfire | zombieman | pin-and-flank.mind | squad     | >“flank”<
        """)
    void eachIsRenderedWithItsWords(String scene, String who, String example, String overlay, String words)
            throws IOException {
        Path mind = Files.writeString(
                folder.resolve(example), MindExamples.named(example).text());
        assertThat(render(scene, who + "=" + mind, overlay)).contains(words);
    }

    @Test
    void drawingsNeedNoSwitch() throws IOException {
        Path mind = Files.writeString(folder.resolve("sign.py"), """
                from ticscope import Mind

                class Sign(Mind):
                    def think(self, me):
                        me.draw_text(me.position(), "a <sign>", "red")
                """);
        assertThat(render("maze", "runner=" + mind, "trails")).contains("a &#60;sign");
    }

    private String render(String scene, String mind, String overlay) throws IOException {
        Path picture = folder.resolve("picture.svg");
        String[] args = {
            "render", "--scenario", scene, "--mind", mind, "--tic", "20", "--overlay", overlay, "-o", picture.toString()
        };
        assertThat(Cli.run(args, System.out, System.err)).isZero();
        return Files.readString(picture);
    }
}
