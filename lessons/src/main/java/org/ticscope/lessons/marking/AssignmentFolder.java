package org.ticscope.lessons.marking;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PageQuestion;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/**
 * The note in a student's folder that says which assignment its program is for.
 *
 * @param course its folder or zip, or "" for the built-in course
 * @param program the name of a file beside the note
 */
public record AssignmentFolder(String format, int version, String course, String lesson, String program) {
    public static final String NOTE = "assignment.json";
    private static final String FORMAT = "ticscope-assignment";
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 16;
    private static final Pattern WINDOW_LINK = Pattern.compile("(?<!!)\\[([^\\[\\]]*+)]\\((?!https:)[^()]*+\\)");
    private static final String HOW_TO = """

            ## Working in this folder

            Open it in your IDE, and edit PROGRAM. Other files that it uses can go beside it. Then, from here:

                ticscope assignment check                       # run the checks
                ticscope failed/check-1.ticscope                # see a failed one at the moment that it went wrong
                ticscope assignment submit --student YOUR_ID    # write the file to hand in

            Or open the assignment in Ticscope's window (F2), and run the checks there. Any written questions are there too.

            To stop at your IDE's breakpoints, open a failed check with `--run-code --debug-port 5005`, and attach to 127.0.0.1:5005.
            """;

    /** Writes a program, with its brief and what an IDE needs, and gives its path. It replaces no file. */
    public static Path write(Path folder, Course course, Playthrough played, MindSource program) {
        Path place = course.folder();
        var note = new AssignmentFolder(
                FORMAT,
                VERSION,
                place == null ? "" : place.toAbsolutePath().normalize().toString(),
                played.lesson().id(),
                program.name());
        return Starter.of(program)
                .writeTo(
                        folder,
                        program,
                        Map.of(
                                NOTE,
                                new String(SavedJson.write(note), StandardCharsets.UTF_8),
                                "README.md",
                                briefOf(played) + HOW_TO.replace("PROGRAM", program.name())));
    }

    public static AssignmentFolder read(Path folder) {
        Path file = folder.resolve(NOTE);
        if (!Files.exists(file)) {
            throw new BadInputException(
                    folder.toAbsolutePath().normalize() + ": this is not an assignment's folder, since it has no "
                            + NOTE + ". 'ticscope assignment start' writes one.");
        }
        AssignmentFolder note = SavedJson.read(
                file.toString(), InputFiles.read(file, MAX_BYTES), FORMAT, VERSION, AssignmentFolder.class);
        if (!note.program.matches("[^/\\\\:]+")) {
            throw new BadInputException(file + ": program: expected the name of a file in this folder.");
        }
        return note;
    }

    private static String briefOf(Playthrough played) {
        var brief = new StringBuilder("# " + played.lesson().title() + "\n");
        for (Page page : played.pages()) {
            PageQuestion question = page.question();
            Stream.of(
                            "## " + page.step().title(),
                            page.text().markdown(),
                            question == null ? "" : question.ask().markdown(),
                            question instanceof Task task
                                    ? task.checkTitles().stream()
                                            .map(title -> "- " + title)
                                            .collect(Collectors.joining("\n"))
                                    : "")
                    .filter(part -> !part.isEmpty())
                    .forEach(part -> brief.append('\n').append(part).append('\n'));
        }
        return WINDOW_LINK.matcher(brief).replaceAll("$1");
    }
}
