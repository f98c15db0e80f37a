package org.ticscope.app.features.minds;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;

/** What a new mind in some form begins as. */
record NewMind(String title, String fileName, Supplier<String> text) {
    private static final String TREE = """
            # A behaviour tree. The selector asks its choices from the top, in every tic.
            # The examples show state machines, utility scores and a planner too.
            version 1

            remember lead

            if hears(player)
              set lead = last-heard

            reactive selector
              while sees(player)
                attack player
              while lead != none
                go-to lead
                set lead = none
              stop
            """;

    static final List<NewMind> ALL = List.of(
            new NewMind("Mind file", "my-mind.mind", () -> TREE),
            new NewMind("Java", Starter.JAVA.fileName, Starter.JAVA::text),
            new NewMind("Python", Starter.PYTHON.fileName, Starter.PYTHON::text));

    /** Under the first name that is free. A Java class is named after its file. */
    MindSource unlike(Predicate<String> taken) {
        String stem = fileName.substring(0, fileName.indexOf('.'));
        String free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + number)
                .filter(each -> !taken.test(fileName.replace(stem, each)))
                .findFirst()
                .orElseThrow();
        return new MindSource(fileName.replace(stem, free), text.get().replace(stem, free));
    }
}
