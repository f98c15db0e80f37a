package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.shell.workbench.Feature;

class RenderCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    private int render(String name, String... options) {
        String[] args = Stream.concat(
                        Stream.of("render", "-o", folder.resolve(name).toString()), Stream.of(options))
                .toArray(String[]::new);
        return Cli.run(args, new PrintStream(errors), new PrintStream(errors));
    }

    @Test
    void aPngShowsTheFollowedPlayerAtItsMiddle() throws IOException {
        assertThat(render(
                        "a.png",
                        "--tic",
                        "20",
                        "--size",
                        "400x331",
                        "--follow",
                        "--zoom",
                        "4",
                        "--no-legend",
                        "--theme",
                        "light"))
                .isZero();
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(image.getWidth()).isEqualTo(400);
        assertThat(image.getRGB(200, 150 + 55))
                .isEqualTo(Palette.LIGHT.of(Ink.PLAYER).argb());
    }

    @Test
    void everyPanelWithAPictureIsDrawnWithNoWindow() {
        for (PanelPicture picture : Feature.picturesOf(Features.all())) {
            assertThat(render(picture.name() + ".svg", "--tic", "60", "--select", "4", "--panel", picture.name()))
                    .isZero();
        }
        assertThat(folder.resolve("state-graph.svg"))
                .content()
                .contains(">Spawn<", " 4 is in S_")
                .doesNotContain(">Player<");
        assertThat(render("a.svg", "--panel", "graph")).isEqualTo(2);
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("no picture of \"graph\"", "state-graph");
    }

    @Test
    void theTextScaleEnlargesAllTextAndACroppedPanelSaysSo() throws IOException {
        assertThat(render("map.svg", "--select", "4", "--text-scale", "2")).isZero();
        assertThat(render(
                        "graph.svg",
                        "--select",
                        "4",
                        "--size",
                        "1000x800",
                        "--text-scale",
                        "2",
                        "--panel",
                        "state-graph"))
                .isZero();
        for (String name : List.of("map.svg", "graph.svg")) {
            assertThat(Pattern.compile("font-size=\"([\\d.]+)\"[^>]*>[^<]{3}")
                            .matcher(Files.readString(folder.resolve(name)))
                            .results()
                            .map(size -> Double.parseDouble(size.group(1))))
                    .isNotEmpty()
                    .allMatch(size -> size >= 22);
        }
        assertThat(errors.toString(StandardCharsets.UTF_8)).contains("the whole needs 1200x800 pixels");
        assertThat(render("a.svg", "--text-scale", "NaN")).isEqualTo(2);
    }

    private int[] pixels(String... options) throws IOException {
        assertThat(render(
                        "seen.png",
                        Stream.concat(Stream.of("--size", "640x400", "--no-legend"), Stream.of(options))
                                .toArray(String[]::new)))
                .isZero();
        return ImageIO.read(folder.resolve("seen.png").toFile()).getRGB(0, 0, 640, 300, null, 0, 640);
    }

    @Test
    void eyesDrawWhatThatMobjSeesInPlaceOfTheMapOrInItsCorner() throws IOException {
        int[] map = pixels();
        int[] player = pixels("--eyes", "player");
        int[] inset = pixels("--eyes", "player", "--set", "eyes.place=inset");
        long same =
                IntStream.range(0, map.length).filter(i -> map[i] == player[i]).count();
        long kept =
                IntStream.range(0, map.length).filter(i -> map[i] == inset[i]).count();
        assertThat(same).isLessThan(map.length / 4);
        assertThat(kept).isBetween(map.length / 2L, map.length * 19L / 20);

        assertThat(Arrays.equals(pixels("--eyes", "1"), player))
                .as("mobj 1 is the player")
                .isTrue();
        assertThat(Arrays.equals(pixels("--eyes", "4"), player))
                .as("a monster sees otherwise")
                .isFalse();
        assertThat(Arrays.equals(pixels("--eyes", "player", "--tic", "100"), player))
                .as("it follows the tic")
                .isFalse();
    }

    @Test
    void anSvgKeepsItsCaptionAsText() throws Exception {
        assertThat(render("a.svg", "--tic", "5", "--select", "2", "--caption", "<script>a & b</script>\u0001"))
                .isZero();
        var svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("a.svg").toFile());
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent())
                .contains("<script>a & b</script>", "tic 5", "Zombieman 2", "Spawn: idle");
    }

    @Test
    void aGifHasAFrameForEveryStepAndItsLastTic() throws IOException {
        assertThat(render("a.gif", "--tic", "10", "--to", "19", "--every", "4", "--size", "400x300"))
                .isZero();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (var in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(4);
            assertThat(reader.read(0).getRGB(1, 1))
                    .isEqualTo(Palette.DARK.of(Ink.VOID).argb());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.jpg, --tic, 1, .png",
        "a.png, --to, 9, .gif",
        "a.png, --overlay, xray, xray",
        "a.png, --select, 999, mobj 999",
        "a.png, --eyes, 999, --eyes",
        "a.png, --eyes, nobody, nobody",
        "a.png, --size, 99999x10, 8192",
        "a.png, --zoom, 0, zoom",
        "a.png, --tic, -1, from 0",
        "a.gif, --to, 999999, frames",
        "absent/a.png, --tic, 0, folder"
    })
    void badInputIsRefusedAndWritesNothing(String name, String option, String value, String word) {
        assertThat(render(name, option, value)).isEqualTo(2);
        assertThat(errors.toString()).contains(word);
        assertThat(folder).isEmptyDirectory();
    }
}
