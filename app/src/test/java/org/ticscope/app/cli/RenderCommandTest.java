package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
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
