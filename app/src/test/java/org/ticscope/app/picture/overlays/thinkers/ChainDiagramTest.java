package org.ticscope.app.picture.overlays.thinkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ChainDiagramTest {
    @Test
    void aLongListShowsItsHeadCursorAndTailAndAccountsForTheRest() {
        for (int size = 1; size < 70; size++) {
            for (int centre = 0; centre < size; centre++) {
                List<Integer> boxes = ChainDiagram.boxes(size, centre, 24);
                assertThat(boxes).hasSizeLessThanOrEqualTo(24).contains(0, centre, size - 1);
                assertThat(boxes.stream().mapToInt(box -> box < 0 ? -box : 1).sum())
                        .isEqualTo(size);
                assertThat(boxes.stream().filter(box -> box >= 0).toList())
                        .isSorted()
                        .doesNotHaveDuplicates();
            }
        }
    }
}
