package org.ticscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.app.features.lessons.ReviewPile;
import org.ticscope.app.shell.window.WindowLauncher;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.marking.SubmissionFolder;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ticscope lessons review}. */
@Command(name = "review", description = "Opens submissions in the window, each at the moment that it first went wrong.")
final class LessonsReviewCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            description = "A submission, a folder of them, or the zip that Moodle or Canvas gives.")
    String place = "";

    @Mixin
    CourseOptions taught = new CourseOptions();

    @Mixin
    RunCodeOptions code = new RunCodeOptions();

    @Override
    public Integer call() {
        Course course = taught.course();
        Path input = InputFiles.path(place);
        List<Path> secret = Stream.concat(Stream.ofNullable(course.folder()), Stream.of(input))
                .toList();
        var pile = new ReviewPile(
                input, SubmissionFolder.list(input).files(), course, taught.chosenIn(course), code.marking(secret));
        new WindowLauncher(() -> Stream.concat(Features.all().stream(), Stream.of(pile.openedAtStart()))
                        .toList())
                .open(null, List.of());
        return Cli.OK;
    }
}
