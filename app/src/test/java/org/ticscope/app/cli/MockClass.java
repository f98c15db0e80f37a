package org.ticscope.app.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.play.World;

/** A lecturer's course in a folder, and what a class hands in for it. */
public final class MockClass {
    public static final String WALKS = "me.stepToward(new Point(600, 32));";

    public final Path course;
    private final Path folder;

    public MockClass(Path folder, String... lessons) throws IOException {
        this.folder = folder;
        this.course = Files.createDirectories(folder.resolve("course"));
        for (String lesson : lessons) {
            try (InputStream in = MockClass.class.getResourceAsStream(lesson + ".md")) {
                Files.copy(in, course.resolve(lesson + ".md"));
            }
        }
    }

    /** Of 10 points: 2 for the distance, 2 for a health of 50 and 6 more for 100. */
    public byte[] quiz(String id, boolean knowsTheDistance, int health, long exported, String words) {
        Lesson lesson = Course.open(course).require("1");
        List<Page> pages = Playthrough.of(lesson, id).pages();
        World world = pages.get(2).stage().moment().world();
        Change change = ((Task) pages.get(2).question()).permits().get(0).changeTo(Integer.toString(health), world);
        Work work = Work.none(lesson)
                .withAnswer(
                        "how-far", knowsTheDistance ? ((Prediction) pages.get(0).question()).answerText() : "1")
                .withAnswer("how-healthy", "20")
                .withAttempt("toughen-it", new Inputs(List.of(new Edit(2, Edit.AFTER_TIC, change, "Toughen")), null))
                .withAnswer("why", words);
        return SavedJson.write(Submission.of(id, List.of(work)).exportedAt(Instant.ofEpochSecond(exported)));
    }

    public byte[] quiz(String id, boolean knowsTheDistance, int health) {
        return quiz(id, knowsTheDistance, health, 1000, "Because.");
    }

    /** A Java program whose turn is this code. */
    public byte[] walker(String id, String think) {
        return program(
                id,
                new MindSource(
                        "Walker.java",
                        "import org.ticscope.mind.*;\npublic class Walker implements Mind {\npublic void think(Self me) {\n"
                                + think + "\n}\n}\n"));
    }

    byte[] program(String id, MindSource program) {
        Work work = Work.none(Course.open(course).require("2"))
                .withAttempt(
                        "walk",
                        new Inputs(List.of(new Edit(0, Edit.AFTER_TIC, new SetMind(program), "Write it")), null));
        return SavedJson.write(Submission.of(id, List.of(work)));
    }

    public Path zip(Map<String, byte[]> files) throws IOException {
        return Files.write(folder.resolve("download.zip"), zipped(files));
    }

    static byte[] zipped(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Both outputs of marking, which must end with this status. */
    String grade(int status, Object... arguments) {
        return LessonsCommandTest.lessons(
                status,
                Stream.concat(Stream.of("grade", "--course", course), Stream.of(arguments))
                        .toArray());
    }
}
