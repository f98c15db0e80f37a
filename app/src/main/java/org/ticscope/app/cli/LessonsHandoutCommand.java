package org.ticscope.app.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.features.lessons.LessonViews;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.handout.Handout;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons handout}. */
@Command(name = "handout", description = "Writes a lesson as one HTML page with its figures.")
final class LessonsHandoutCommand extends Subcommand {
    private static final Renderer.Style FIGURE = new Renderer.Style(760, 430, Palette.LIGHT, "", false);

    @Parameters(paramLabel = "LESSON", description = "A lesson's file, or a built-in lesson's name or number.")
    String place = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write it here, instead of to standard output.")
    private @Nullable String output;

    @Option(names = "--student", paramLabel = "ID", description = "Show this student's variant.")
    String student = "";

    @Option(names = "--answers", description = "Add the answers, and the text that follows them.")
    boolean answers;

    @Override
    public Integer call() {
        Path file = claim(output);
        Course course = LessonsCommand.soundCourseAt(place);
        protect(course);
        if (course.lessons().size() != 1) {
            throw new BadInputException(place + ": a handout is of one lesson, so name its file.");
        }
        var renderer = new Renderer(Features.overlays(), FIGURE);
        String html = Handout.of(
                Playthrough.of(course.lessons().get(0), student),
                course.glossary(),
                stage -> renderer.svg(stage.sessionAt(stage.moment().cursor()), LessonViews.onPaper(stage)),
                answers);
        if (file == null) {
            out().print(html);
        } else {
            AtomicFile.write(file, html.getBytes(StandardCharsets.UTF_8));
        }
        return Cli.OK;
    }
}
