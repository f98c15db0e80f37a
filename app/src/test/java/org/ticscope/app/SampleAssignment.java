package org.ticscope.app;

/** A short assignment in Java, which ranks by how soon the candle is reached. */
public final class SampleAssignment {
    public static final String SOLUTION = thinking("me.stepToward(me.place(\"goal\"));");
    public static final String LESSON = """
            ---
            format: 2
            ---
            # Fetch
            ```scene hall
            scenario 1
            param far 200 from 160 to 300
            map
              ......#@
            end
            thing imp at 32 32 name runner
            thing candle at $far 32 name goal
            ```
            ## Write it
            Take [the imp](thing:runner) to the candle.
            ```task
            ask Go.
            allow program runner
            check It arrives
              scenes hall
              seeds 1 to 2
              always tic < 10 or walked(runner) > 0
                if-wrong It is dawdling.
              run until distance(runner, goal) < 8 within 150
              rank-by 150 - tic
              goal distance(runner, goal) < 8
                if-wrong It is not there.
            end
            starter
              mind Runner.java
            %send
            end
            solution
              mind Runner.java
            %send
            end
            ```
            """.formatted(thinking("me.stop();"), SOLUTION);

    private SampleAssignment() {}

    public static String thinking(String statements) {
        return "import org.ticscope.mind.*;\npublic class Runner implements Mind {\npublic void think(Self me) { "
                + statements + " }\n}\n";
    }
}
