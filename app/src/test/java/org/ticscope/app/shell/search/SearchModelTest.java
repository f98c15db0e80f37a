package org.ticscope.app.shell.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.scenario.Scenario;

class SearchModelTest extends WindowTest {
    private List<SearchModel.Match> find(String typed) {
        return fromFx(() -> new SearchModel(bench, Map.of(), bench::select).find(typed));
    }

    @Test
    void thingsTagsAndLevelTimesAreFound() {
        open(Scenario.sketch("@.|.G.i", "G = door tag 46", "| = trigger 2 46", "script wait 100"));
        assertThat(find("thing 1").get(0).title()).startsWith("Imp 2");
        assertThat(find("tag 46"))
                .extracting(match -> match.title().substring(0, 4))
                .containsExactly("Sect", "Line");
        assertThat(find("thing 999")).isEmpty();
        act(find("map01 0:02").get(0).action());
        waitUntil(() -> bench.frame().cursor().tic() == 70);
    }
}
