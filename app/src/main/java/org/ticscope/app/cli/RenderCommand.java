package org.ticscope.app.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.render.PanelPicture;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope render}. */
@Command(name = "render", description = "Draws the map or a panel as a PNG, SVG or GIF.")
final class RenderCommand extends Subcommand {
    @Mixin
    WorldOptions world = new WorldOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The picture to write. Its ending, .png, .svg or .gif, chooses the format.")
    String output = "";

    @Option(
            names = "--tic",
            paramLabel = "N",
            description = "The tic to draw, or a GIF's first. The default is 0, or where a saved file was left.")
    private @Nullable Integer tic;

    @Option(names = "--to", paramLabel = "N", description = "A GIF's last tic.")
    private @Nullable Integer to;

    @Option(
            names = "--panel",
            paramLabel = "NAME",
            description = "Draws one panel, such as state-graph, in place of the map.")
    private @Nullable String panel;

    @Mixin
    PictureOptions picture = new PictureOptions();

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Tics from one frame of a GIF to the next. The default is 2.")
    int every = 2;

    @Option(
            names = "--speed",
            paramLabel = "FACTOR",
            description = "How fast a GIF plays. The default is 1, real time.")
    double speed = 1;

    @Override
    public Integer call() {
        String format = output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        require(
                List.of("png", "svg", "gif").contains(format),
                output + ": the picture's name must end in .png, .svg or .gif.");
        require(to == null || format.equals("gif"), "--to makes a film, so the picture's name must end in .gif.");
        require(tic == null || tic >= 0, "--tic counts from 0.");
        require(
                every >= 1 && every <= 3500 && speed >= 0.05 && speed <= 100,
                "--every is 1 to 3500, and --speed 0.05 to 100.");
        Path file = outputs.claim(InputFiles.path(output));
        List<Overlay> overlays = Features.overlays();
        Renderer renderer = panel == null || panel.equals(Staging.MAP)
                ? new Renderer(overlays, picture.style())
                : new Renderer(pictureOf(panel), picture.style());
        Investigation opened = open();
        View view = picture.view(opened.view(), overlays);
        Cursor cursor = tic == null ? opened.cursor() : Cursor.after(tic);
        require(to == null || to >= cursor.tic(), "--to is before --tic.");
        Session session = opened.resume();
        session.seek(cursor);
        Halt halt = session.halt();
        require(
                halt == null || session.cursor().tic() == cursor.tic(),
                "Play cannot reach tic " + cursor.tic() + ": " + (halt == null ? "" : halt.message()));
        Subject selection = view.selection();
        require(
                to != null
                        || selection == null
                        || selection.equals(opened.view().selection())
                        || selection.existsIn(session.world()),
                "--select: there is no " + selection + " at tic " + cursor.tic() + ".");
        if (to == null) {
            picture.requireViewer(view, session.world());
        }
        View aimed = picture.aimed(view, session.world());
        renderer.cropping(session, aimed).ifPresent(err()::println);
        AtomicFile.write(file, drawn(() -> switch (format) {
            case "svg" -> renderer.svg(session, aimed).getBytes(StandardCharsets.UTF_8);
            case "png" -> renderer.png(session, aimed);
            default -> renderer.gif(session, aimed, to == null ? cursor.tic() : to, every, speed);
        }));
        return Cli.OK;
    }

    private static PanelPicture pictureOf(String name) {
        List<PanelPicture> all = Feature.picturesOf(Features.all());
        List<String> names = all.stream().map(PanelPicture::name).toList();
        require(
                names.contains(name),
                "--panel: there is no picture of \"" + name + "\". There are " + String.join(", ", names) + ".");
        return all.get(names.indexOf(name));
    }

    static void require(boolean holds, String message) {
        if (!holds) {
            throw new BadInputException(message);
        }
    }

    private Investigation open() {
        Investigation opened = world.investigation();
        protect(world, opened.game());
        return opened;
    }
}
