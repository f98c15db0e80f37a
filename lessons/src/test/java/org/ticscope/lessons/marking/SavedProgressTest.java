package org.ticscope.lessons.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.CourseFiles;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;

/** Progress as students make it: in several downloads of a course, and under several ids. */
class SavedProgressTest {
    private static final String SAMPLE = Samples.text("sample.md");
    private static final String CORRECTED = SAMPLE.replace("Count the cells.", "Count the squares.");
    private static final SavedProgress ADA = SavedProgress.EMPTY.forStudent("ada");

    @TempDir
    Path downloads;

    private Course download(String folder, String text) throws IOException {
        Files.writeString(Files.createDirectories(downloads.resolve(folder)).resolve("sample.md"), text);
        return Course.open(downloads.resolve(folder));
    }

    private String anotherLesson() throws IOException {
        return Files.readString(CourseFiles.writeStarter(downloads.resolve("starter")));
    }

    private static Lesson only(Course course) {
        return course.lessons().get(0);
    }

    static SavedProgress answering(SavedProgress notebook, Course course, String step, String answer) {
        return notebook.changing(
                course,
                only(course),
                notebook.entry(course, only(course)).variant(),
                entry -> entry.with(entry.work().withAnswer(step, answer)).having(step));
    }

    private static Map<String, String> answers(SavedProgress notebook, Course course) {
        return notebook.entry(course, only(course)).work().answers();
    }

    private static Score marks(SavedProgress notebook, Course course) {
        return new Grader(course).mark("file", notebook.submission(course));
    }

    /** The sample of version 1, as it is when the course was a lecturer's folder. */
    private SavedProgress storedByVersionOne(Path folder) throws IOException {
        String course = "\"course\": \"" + folder.toString().replace("\\", "\\\\") + "\"";
        return SavedProgress.read(Files.writeString(
                downloads.resolve("progress.json"),
                Samples.text("progress.json").replace("\"course\": \"\"", course)));
    }

    @Test
    void aSecondDownloadHasTheWorkOfTheFirstAndAddsToIt() throws IOException {
        Course first = download("students", SAMPLE);
        Course second = download("students (1)", SAMPLE);
        SavedProgress notebook = answering(answering(ADA, first, "how-far", "463"), second, "turned-round", "1");
        assertThat(answers(notebook, first)).containsOnlyKeys("how-far", "turned-round");
        assertThat(marks(notebook, second).total()).isEqualTo(2);
        assertThat(marks(notebook, second).notes()).isEmpty();
        assertThat(answers(notebook.forgetting(second, only(second)), second)).isEmpty();
    }

    @Test
    void aCorrectedDownloadHasItTooAndTheLecturerIsTold() throws IOException {
        Course corrected = download("students (1)", CORRECTED);
        SavedProgress notebook = answering(
                answering(ADA, download("students", SAMPLE), "how-far", "463"), corrected, "turned-round", "1");
        assertThat(marks(notebook, corrected).total()).isEqualTo(2);
        assertThat(marks(notebook, corrected).problems()).anyMatch(note -> note.contains("different text"));
    }

    @Test
    void anotherCoursesLessonOfTheSameNameIsKeptApartEvenInTheSameFolder() throws IOException {
        String other = anotherLesson();
        Course first = download("students", SAMPLE);
        SavedProgress notebook = answering(ADA, first, "how-far", "463");
        assertThat(notebook.submission(download("physics", other)).lessons()).isEmpty();

        Course replacement = download("students", other);
        assertThat(answers(notebook, replacement)).isEmpty();
        assertThat(answers(answering(notebook, replacement, "its-first-shot", "9"), first))
                .containsOnlyKeys("how-far");
    }

    @Test
    void anIdIsTheSameInAnyCaseAndWithItsAccentsWrittenEitherWay() {
        SavedProgress notebook = answering(SavedProgress.EMPTY.forStudent("Zoë"), Samples.course(), "how-far", "463");
        assertThat(answers(notebook.forStudent(Normalizer.normalize("ZOË", Normalizer.Form.NFD)), Samples.course()))
                .containsOnlyKeys("how-far");
    }

    @Test
    void anAdaptedBuiltInLessonStartsAfresh() throws IOException {
        assertThat(answers(answering(ADA, Samples.course(), "how-far", "463"), download("adapted", CORRECTED)))
                .isEmpty();
    }

    @Test
    void versionOneFollowsItsCourseWhetherOrNotItsFolderIsStillThere() throws IOException {
        Course other = download("physics", anotherLesson());
        for (Path folder : new Path[] {download("students", SAMPLE).folder(), downloads.resolve("deleted")}) {
            storedByVersionOne(folder).save(downloads.resolve("migrated.json"));
            SavedProgress notebook = SavedProgress.read(downloads.resolve("migrated.json"));
            Course second = download("students (1)", SAMPLE);
            assertThat(notebook.version()).isEqualTo(3);
            assertThat(notebook.entry(second, only(second)).step()).isEqualTo("get-noticed");
            assertThat(notebook.entry(second, only(second)).done()).containsExactly("how-far");
            assertThat(marks(notebook, second).total()).isEqualTo(7);
            assertThat(marks(notebook, download("students (2)", CORRECTED)).total())
                    .isEqualTo(7);
            assertThat(notebook.submission(other).lessons()).isEmpty();
        }
    }

    @Test
    void anAttemptThatPassedOutlastsALaterOneInAnotherDownload() throws IOException {
        Course first = download("students", SAMPLE);
        Course second = download("students (1)", SAMPLE);
        Work perfect = Samples.perfectWork("ada");
        SavedProgress notebook = ADA.with(
                        ADA.blank(first, only(first)).with(perfect).having("get-noticed"))
                .with(ADA.blank(second, only(second)).with(perfect.withAttempt("get-noticed", Inputs.NONE)));
        assertThat(marks(notebook, second).total()).isEqualTo(7);
    }

    @Test
    void workUnderAnotherIdIsClaimedInItsOwnVariantAndDisplacesNothingForGood() {
        Course course = Samples.course();
        Lesson lesson = only(course);
        SavedProgress notebook =
                answering(SavedProgress.EMPTY, course, "how-far", "268").forStudent("ada");
        notebook = answering(notebook, course, "turned-round", "1");
        notebook = notebook.claiming(
                course, lesson, notebook.underOtherIds(course, lesson).get(0));

        notebook.submission(course).save(downloads.resolve("ada.submission"));
        Submission handedIn = Submission.read(downloads.resolve("ada.submission"));
        Work work = handedIn.lessons().get(0);
        assertThat(handedIn.version()).isEqualTo(2);
        assertThat(handedIn.student()).isEqualTo("ada");
        assertThat(work.answers()).containsOnlyKeys("how-far");
        assertThat(work.variantFor("ada")).isEmpty();
        assertThat(work.doneAs()).isEmpty();
        assertThat(answers(notebook.forStudent(""), course)).containsOnlyKeys("how-far");

        notebook = notebook.claiming(
                course, lesson, notebook.underOtherIds(course, lesson).get(0));
        assertThat(answers(notebook, course)).containsOnlyKeys("turned-round");
        assertThat(notebook.submission(course).version()).isEqualTo(1);
    }

    @Test
    void aDraftIsHandedInUnlessItDoesWorseOrDoesNotCount() {
        Course course = Samples.course();
        Map<String, SavedInputs> solved = Samples.perfectWork("ada").attempts();
        SavedProgress notebook = ADA.changing(
                course,
                only(course),
                "ada",
                entry -> entry.withDraft("wake-it-with-a-shot", new Draft(solved.get("wake-it-with-a-shot"), null))
                        .with(entry.work()
                                .withAttempt(
                                        "get-noticed", solved.get("get-noticed").toInputs()))
                        .withDraft("get-noticed", new Draft(SavedInputs.of(Inputs.NONE), "list 0401\nendlist\n")));
        HandIn handIn = HandIn.of(notebook, course);
        assertThat(new Grader(course).mark("file", handIn.submission()).total()).isEqualTo(2);
        assertThat(handIn.leftOut()).singleElement().asString().contains("Get noticed", "does not count");
    }

    @Test
    void theVersionTwoSamplesStillRead() throws IOException {
        Path file = downloads.resolve("progress.json");
        try (var progress = Samples.class.getResourceAsStream("version-2/progress.json");
                var submission = Samples.class.getResourceAsStream("version-2/sample.submission")) {
            Files.writeString(file, new String(progress.readAllBytes(), StandardCharsets.UTF_8));
            Course corrected = download("students (1)", CORRECTED);
            SavedProgress.Entry entry = SavedProgress.read(file).entry(corrected, only(corrected));
            assertThat(entry.variant()).isEqualTo("adda");
            assertThat(entry.drafts().get("get-noticed").lists()).isEqualTo("list 0401");
            assertThat(Submission.read("sample", submission.readAllBytes()).lessons())
                    .containsExactly(entry.work());
        }
    }
}
