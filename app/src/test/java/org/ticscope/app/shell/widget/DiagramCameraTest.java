package org.ticscope.app.shell.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.ticscope.app.picture.map.Box;

class DiagramCameraTest {
    private static DiagramCamera showing(double width, double height) {
        var camera = new DiagramCamera();
        camera.setPane(400, 200);
        camera.setDiagram(width, height, 1.5);
        return camera;
    }

    @Test
    void aLargeDiagramNeverShrinksBelowTheLeastScale() {
        DiagramCamera camera = showing(2000, 900);
        camera.zoomBy(0.1, 0, 0);
        assertThat(camera.scale()).isEqualTo(1.5);
    }

    @Test
    void aSmallDiagramGrowsToFit() {
        assertThat(showing(200, 50).scale()).isEqualTo(2);
    }

    @Test
    void zoomingKeepsWhatIsUnderThePointer() {
        DiagramCamera camera = showing(2000, 900);
        double before = camera.unitX(300);
        camera.zoomBy(2, 300, 100);
        assertThat(camera.scale()).isEqualTo(3);
        assertThat(camera.unitX(300)).isCloseTo(before, within(1e-9));
    }

    @Test
    void aBoxIsBroughtIntoViewAndPanningStopsAtTheEdge() {
        DiagramCamera camera = showing(2000, 900);
        camera.reveal(new Box(1000, 500, 1100, 520));
        assertThat(camera.unitX(0)).isLessThan(1000);
        assertThat(camera.unitX(400)).isGreaterThan(1100);
        assertThat(camera.unitY(200)).isGreaterThan(520);
        camera.panBy(1e6, -1e6);
        assertThat(camera.unitX(400)).isEqualTo(2000);
        assertThat(camera.top()).isZero();
    }
}
