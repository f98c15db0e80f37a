package org.ticscope.app.shell.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.scenario.Scenario;

class JobsTest {
    @TempDir
    Path folder;

    @Test
    void everyJobEndsOnceAndAnErrorLeavesTheSessionRunning() {
        try (var test = new TestBench(Scenario.sketch("@.z"), folder)) {
            List<Job.Ending> endings = new ArrayList<>();
            test.bench.startJob("Done", job -> 1, one -> {}).whenEnded(endings::add);
            test.settle();
            test.bench
                    .startJob("Cancelled", job -> 1, one -> {})
                    .whenEnded(endings::add)
                    .cancel();
            test.settle();
            test.bench.startJob("Failed", job -> fail(), one -> {}).whenEnded(endings::add);
            test.settle();
            test.bench
                    .runLong("Failed there", (session, job) -> fail(), one -> {})
                    .whenEnded(endings::add);
            test.bench.query(session -> fail(), one -> {});
            test.settle();
            assertThat(endings)
                    .containsExactly(Job.Ending.DONE, Job.Ending.CANCELLED, Job.Ending.FAILED, Job.Ending.FAILED);
            assertThat(test.bench.notices().shown().toString()).contains("NoClassDefFoundError");
        }
    }

    private static int fail() {
        throw new NoClassDefFoundError("on purpose");
    }
}
