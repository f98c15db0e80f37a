package org.ticscope.lessons.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Course;

class ProgressFileTest {
    private static final Course COURSE = Samples.course();
    private static final int ANSWERS = 25;

    @TempDir
    Path folder;

    /** A window in a process of its own, which starts answering when its input closes. */
    static final class OtherProcess {
        public static void main(String[] args) throws IOException {
            var progress = new ProgressFile(Path.of(args[0]));
            answer(progress, "ready");
            System.out.println();
            System.in.readAllBytes();
            answerMany(progress, "process");
        }
    }

    private static void answer(ProgressFile progress, String step) {
        progress.change(notebook -> SavedProgressTest.answering(notebook, COURSE, step, "1"));
    }

    private static void answerMany(ProgressFile progress, String name) {
        for (int i = 0; i < ANSWERS; i++) {
            answer(progress, name + i);
        }
    }

    private static Map<String, String> answersIn(Path folder, String student) {
        return new ProgressFile(folder)
                .notebook()
                .forStudent(student)
                .entry(COURSE, COURSE.lessons().get(0))
                .work()
                .answers();
    }

    @Test
    void windowsInOneProcessAndInAnotherAnswerAtOnce() throws IOException, InterruptedException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        other.getInputStream().read();
        other.getOutputStream().close();
        var second = CompletableFuture.runAsync(() -> answerMany(new ProgressFile(folder), "second"));
        answerMany(new ProgressFile(folder), "first");
        second.join();
        assertThat(other.waitFor()).isZero();
        assertThat(answersIn(folder, "")).hasSize(3 * ANSWERS + 1);
    }

    @Test
    void eachWindowKeepsItsOwnId() {
        var one = new ProgressFile(folder);
        var two = new ProgressFile(folder);
        one.setStudent("ada");
        two.setStudent("bob");
        answer(one, "hers");
        answer(two, "his");
        assertThat(answersIn(folder, "ada")).containsOnlyKeys("hers");
        assertThat(answersIn(folder, "bob")).containsOnlyKeys("his");
    }

    @Test
    void aDamagedFileIsSetAsideAndSpokenOfUntilItIsGone() throws IOException {
        answer(new ProgressFile(folder), "before");
        Files.writeString(folder.resolve("progress.json"), "{\"format\": \"ticsc");
        answer(new ProgressFile(folder), "after");
        assertThat(answersIn(folder, "")).containsOnlyKeys("before", "after");
        assertThat(folder.resolve("progress-damaged.json")).hasContent("{\"format\": \"ticsc");
        assertThat(new ProgressFile(folder).problems())
                .singleElement()
                .asString()
                .contains("progress-damaged.json");
        Files.delete(folder.resolve("progress-damaged.json"));
        assertThat(new ProgressFile(folder).problems()).isEmpty();
    }

    @Test
    void anEmptyFileWithNoSpareStopsNothing() throws IOException {
        Files.createFile(folder.resolve("progress.json"));
        answer(new ProgressFile(folder), "after");
        assertThat(answersIn(folder, "")).containsOnlyKeys("after");
    }

    @Test
    void aReadOnlyFileGoesOnInACopy() {
        answer(new ProgressFile(folder), "before");
        Path file = folder.resolve("progress.json");
        assertThat(file.toFile().setReadOnly()).isTrue();
        boolean binds = !Files.isWritable(file);
        var progress = new ProgressFile(folder);
        answer(progress, "after");
        assertThat(answersIn(folder, "")).containsOnlyKeys("before", "after");
        // Nothing is read-only to an administrator.
        assertThat(progress.problems()).hasSize(binds ? 1 : 0);
        assertThat(Files.exists(folder.resolve("progress-read-only.json"))).isEqualTo(binds);
    }

    @Test
    void whatCannotBeWrittenIsHeldAndSpokenOfUntilItCanBe() throws IOException {
        Path blocked = Files.createFile(folder.resolve("settings"));
        var progress = new ProgressFile(blocked);
        answer(progress, "one");
        assertThat(progress.problems()).singleElement().asString().contains("not being saved");
        assertThat(progress.notebook().submission(COURSE).lessons()).hasSize(1);
        Files.delete(blocked);
        answer(progress, "two");
        assertThat(progress.problems()).isEmpty();
        assertThat(answersIn(blocked, "")).containsOnlyKeys("one", "two");
    }
}
